#include "core/fields.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace core {
namespace {

[[noreturn]] void refuse(const Json& value, std::string_view what, std::string_view expected) {
    throw InputError(fmt::format("{} must be {}, not {}", what, expected, shown(value)));
}

std::string key_in_quotes(std::string_view key) {
    return fmt::format("\"{}\"", key);
}

const Json* optional_field(const Json& object, std::string_view key) {
    return find_field(object, key, "an entry");
}

} // namespace

const Json* find_field(const Json& object, std::string_view key, std::string_view what) {
    const auto found = read_object(object, what).find(std::string(key));
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& field(const Json& object, std::string_view key, std::string_view what) {
    const Json* value = find_field(object, key, what);
    if (value == nullptr) {
        throw InputError(fmt::format("{} has no \"{}\"", what, key));
    }
    return *value;
}

const Json& read_list(const Json& value, std::string_view what) {
    if (!value.is_array()) {
        refuse(value, what, "a list");
    }
    return value;
}

const Json& read_object(const Json& value, std::string_view what) {
    if (!value.is_object()) {
        refuse(value, what, "an object");
    }
    return value;
}

std::string read_text(const Json& value, std::string_view what) {
    if (!value.is_string()) {
        refuse(value, what, "text");
    }
    return value.get<std::string>();
}

bool read_flag(const Json& value, std::string_view what) {
    if (!value.is_boolean()) {
        refuse(value, what, "true or false");
    }
    return value.get<bool>();
}

int read_number(const Json& value, std::string_view what, int least, int most) {
    // Through a double, since some tools write 3 as 3.0.
    const double number = value.is_number() ? value.get<double>() : 0;
    if (!value.is_number() || number < least || number > most || number != std::floor(number)) {
        refuse(value, what, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(number);
}

std::uint64_t read_count(const Json& value, std::string_view what, std::uint64_t most) {
    const double number = value.is_number() ? value.get<double>() : -1;
    const bool is_whole =
        number >= 0 && (value.is_number_integer() || (number < 0x1p64 && number == std::floor(number)));
    if (!is_whole || value.get<std::uint64_t>() > most) {
        refuse(value, what, most == UINT64_MAX ? "a whole number" : fmt::format("a whole number from 0 to {}", most));
    }
    return value.get<std::uint64_t>();
}

bool flag_or(const Json& object, std::string_view key, bool fallback) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? fallback : read_flag(*value, key_in_quotes(key));
}

std::string text_or(const Json& object, std::string_view key, std::string_view fallback) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? std::string(fallback) : read_text(*value, key_in_quotes(key));
}

std::uint64_t count_or(const Json& object, std::string_view key, std::uint64_t fallback, std::uint64_t most) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? fallback : read_count(*value, key_in_quotes(key), most);
}

const Json& list_or_none(const Json& object, std::string_view key) {
    static const Json none = Json::array();
    const Json* value = optional_field(object, key);
    return value == nullptr ? none : read_list(*value, key_in_quotes(key));
}

const Json& object_or_none(const Json& object, std::string_view key) {
    static const Json none = Json::object();
    const Json* value = optional_field(object, key);
    return value == nullptr ? none : read_object(*value, key_in_quotes(key));
}

std::vector<std::string> texts_or_none(const Json& object, std::string_view key) {
    const std::string what = "each of " + key_in_quotes(key);
    std::vector<std::string> texts;
    for (const Json& text : list_or_none(object, key)) {
        texts.push_back(read_text(text, what));
    }
    return texts;
}

std::size_t read_key(const Json& value, std::string_view what, std::span<const std::string_view> keys) {
    const std::string key = value.is_string() ? lower_case(trimmed(value.get<std::string>())) : std::string();
    const auto found = std::ranges::find(keys, std::string_view(key));
    if (found == keys.end()) {
        throw InputError(fmt::format("unknown {} {}: expected one of {}", what, shown(value), fmt::join(keys, ", ")));
    }
    return static_cast<std::size_t>(found - keys.begin());
}

std::string shown(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_string() ? in_quotes(value.get<std::string>()) : value.dump();
}

} // namespace core
