#include "nim_game/solve.hpp"

#include "fuzz.hpp"

#include <array>
#include <sstream>

namespace {

/// Counts what is written, and fails like a full disk before a huge answer can slow the search.
class SmallDisk : public std::streambuf {
protected:
    std::streamsize xsputn(const char* /*bytes*/, std::streamsize count) override {
        written_ += count;
        return written_ < 200'000 ? count : 0;
    }

private:
    std::streamsize written_ = 0;
};

const std::array<nim::Variant, 12> variants{{{},
                                             {.misere = true},
                                             {.max_take = 3},
                                             {.misere = true, .max_take = 1},
                                             {.misere = true, .max_take = UINT64_MAX},
                                             {.kind = nim::RuleKind::staircase},
                                             {.kind = nim::RuleKind::wythoff},
                                             {.kind = nim::RuleKind::kayles},
                                             {.kind = nim::RuleKind::fibonacci},
                                             nim::variant_with({{nim::Ailment::subtract, {2, 5}}}),
                                             nim::variant_with({{nim::Ailment::octal, {4, 1, 6}}}),
                                             nim::variant_with({{nim::Ailment::grundy}, {}, {nim::Ailment::dawson}})}};

bool has_complaint(const std::string& messages) {
    std::istringstream lines(messages);
    for (std::string line; std::getline(lines, line);) {
        // A complaint may quote anything, but only after the line's number.
        if (line.compare(line.find(':', line.find("line ")), 11, ": warning: ") != 0) {
            return true;
        }
    }
    return false;
}

} // namespace

// The first byte picks the options. Whatever follows, failure is reported exactly when there is a complaint.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const std::size_t choice = static_cast<unsigned char>(data[0]);
    const nim_game::SolveOptions options{.variant = variants.at(choice / 2 % variants.size()), .json = choice % 2 == 0};
    std::istringstream in(std::string(data + 1, size - 1));
    SmallDisk disk;
    std::ostream out(&disk);
    std::ostringstream err;
    try {
        const bool all_good = nim_game::solve_lines(options, {{in, out, err}, "drnim"});
        require(all_good != has_complaint(err.str()));
    } catch (const core::FileError&) {
        require(out.bad());
    }
    return 0;
}
