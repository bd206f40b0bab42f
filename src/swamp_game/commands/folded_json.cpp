#include "swamp_game/commands/folded_json.hpp"

#include "core/text.hpp"

namespace swamp_game {
namespace {

bool starts_position(std::string_view line) {
    const std::string plain = core::lower_case(core::plain_text(line));
    return core::trimmed(plain).starts_with('{') && plain.find("\"tiles\"") != std::string::npos;
}

} // namespace

bool FoldedJson::starts_with(std::string_view line) {
    open_brackets_ = 0;
    count_brackets(line);
    return open_brackets_ > 0;
}

bool FoldedJson::continues_with(std::string_view line) {
    if (open_brackets_ <= 0 || starts_position(line)) {
        open_brackets_ = 0;
        return false;
    }
    count_brackets(line);
    return true;
}

void FoldedJson::count_brackets(std::string_view line) {
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        if (byte == '\\') {
            ++at;
        } else if (byte == '"') {
            in_string = !in_string;
        } else if (!in_string && (byte == '{' || byte == '[')) {
            ++open_brackets_;
        } else if (!in_string && (byte == '}' || byte == ']')) {
            --open_brackets_;
        }
    }
}

} // namespace swamp_game
