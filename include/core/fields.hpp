#pragma once

#include "core/json.hpp"

#include <array>
#include <span>
#include <string>

// The parts of a JSON object. Each throws InputError, in which `what` stands for the value.

namespace core {

/// Null if the key is missing or its value is null.
const Json* find_field(const Json& object, std::string_view key, std::string_view what);
const Json& field(const Json& object, std::string_view key, std::string_view what);

const Json& read_list(const Json& value, std::string_view what);
std::string read_text(const Json& value, std::string_view what);
bool read_flag(const Json& value, std::string_view what);
int read_number(const Json& value, std::string_view what, int least, int most);

/// The place of a name among `keys`, in any letter case.
std::size_t read_key(const Json& value, std::string_view what, std::span<const std::string_view> keys);

/// The one of `choices` whose `key_of` the value is.
template <typename Choice, std::size_t Count>
Choice read_choice(const Json& value, std::string_view what, const std::array<Choice, Count>& choices) {
    std::array<std::string_view, Count> keys;
    for (std::size_t index = 0; index < Count; ++index) {
        keys[index] = key_of(choices[index]);
    }
    return choices[read_key(value, what, keys)];
}

/// A value as a message shows it.
std::string shown(const Json& value);

} // namespace core
