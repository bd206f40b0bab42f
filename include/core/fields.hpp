#pragma once

#include "core/json.hpp"
#include "core/phrase.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

// The parts of a JSON object. Each throws InputError, in which `what` stands for the value.

namespace core {

/// Null if the key is missing or its value is null.
const Json* find_field(const Json& object, std::string_view key, const Phrase& what);
const Json& field(const Json& object, std::string_view key, const Phrase& what);

const Json& read_list(const Json& value, const Phrase& what);
const Json& read_object(const Json& value, const Phrase& what);
std::string read_text(const Json& value, const Phrase& what);
bool read_flag(const Json& value, const Phrase& what);
int read_number(const Json& value, const Phrase& what, int least, int most);
std::uint64_t read_count(const Json& value, const Phrase& what, std::uint64_t most = UINT64_MAX);

/// The value under a key that may be left out.
bool flag_or(const Json& object, std::string_view key, bool fallback);
std::string text_or(const Json& object, std::string_view key, std::string_view fallback);
std::uint64_t count_or(const Json& object, std::string_view key, std::uint64_t fallback,
                       std::uint64_t most = UINT64_MAX);
/// Empty if it is left out.
const Json& list_or_none(const Json& object, std::string_view key);
const Json& object_or_none(const Json& object, std::string_view key);
std::vector<std::string> texts_or_none(const Json& object, std::string_view key);

/// The place of a name among `keys`, in any letter case.
std::size_t read_key(const Json& value, const Phrase& what, std::span<const std::string_view> keys);

/// The one of `choices` whose `key_of` the value is.
template <typename Choice, std::size_t Count>
Choice read_choice(const Json& value, const Phrase& what, const std::array<Choice, Count>& choices) {
    std::array<std::string_view, Count> keys;
    for (std::size_t index = 0; index < Count; ++index) {
        keys[index] = key_of(choices[index]);
    }
    return choices[read_key(value, what, keys)];
}

/// A value as a message shows it.
Phrase shown(const Json& value);
/// The `what` of the value under a key: the key in quotes.
Phrase quoted_key(std::string_view key);
/// The `what` of the entries of the list under a key.
Phrase each_of(std::string_view key);

/// An object whose keys must be there.
struct Fields {
    const Json& json;
    Phrase what;

    bool has(std::string_view key) const { return find_field(json, key, what) != nullptr; }
    const Json& at(std::string_view key) const { return field(json, key, what); }
    const Json& list(std::string_view key) const { return read_list(at(key), quoted_key(key)); }
    std::string text(std::string_view key) const { return read_text(at(key), quoted_key(key)); }
    bool flag(std::string_view key) const { return read_flag(at(key), quoted_key(key)); }
    std::uint64_t count(std::string_view key) const { return read_count(at(key), quoted_key(key)); }
    int number(std::string_view key, int least, int most) const {
        return read_number(at(key), quoted_key(key), least, most);
    }
    template <typename Choice, std::size_t Count>
    Choice choice(std::string_view key, const std::array<Choice, Count>& choices) const {
        return read_choice(at(key), verbatim(std::string(key)), choices);
    }
};

} // namespace core
