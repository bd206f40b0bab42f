#include "core/person.hpp"

#include "core/error.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace core {

std::string tidy_name(std::string_view name, std::size_t most_letters) {
    const std::string line(trimmed(one_line(name)));
    if (line.size() > max_name_bytes || letter_count(line) > most_letters) {
        throw InputError(trn("a name has at most {count} letter", "a name has at most {count} letters", most_letters));
    }
    return line;
}

std::string required_name(std::string_view name) {
    std::string line = tidy_name(name);
    if (trimmed(plain_text(line)).empty()) {
        throw InputError(tr("a name needs at least one letter"));
    }
    return line;
}

std::string known_picture(std::string_view picture) {
    const std::string key = lower_case(trimmed(picture));
    return std::ranges::count(player_pictures, key) > 0 ? key : std::string(player_pictures.front());
}

std::string picture_art(std::string_view picture) {
    return "player/" + std::string(picture);
}

} // namespace core
