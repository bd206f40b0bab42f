#include "nim_game/progress.hpp"

#include "nim/shift/shift.hpp"

#include "fuzz.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace {

nim_game::Progress read(std::string_view bytes) {
    return nim_game::read_progress(core::parse_json(bytes));
}

/// A deed that is read can be written and read again, and is done exactly when the shift allows it.
void try_shift(const nim_game::SavedShift& saved) {
    nim::Shift shift({.seed = saved.seed, .grade = std::clamp(saved.grade, 1, nim::top_grade)});
    for (const std::string& text : saved.deeds) {
        if (const auto deed = accepted([&] { return nim::parse_deed(text); })) {
            require(nim::parse_deed(nim::deed_text(*deed)) == *deed);
            const bool is_allowed = shift.allows(*deed);
            const auto done = accepted([&] {
                shift.perform(*deed);
                return true;
            });
            require(done.has_value() == is_allowed);
        }
    }
}

} // namespace

// Progress that opens can be written over its own file without loss.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto progress = accepted([&] { return read({data, size}); })) {
        core::Json json = core::parse_json({data, size});
        nim_game::write_progress(*progress, json);
        require(read(json.dump()) == *progress);
        if (const auto& open = progress->shift.open) {
            try_shift(*open);
        }
    }
    return 0;
}
