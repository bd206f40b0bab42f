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

} // namespace

const Json* find_field(const Json& object, std::string_view key, std::string_view what) {
    if (!object.is_object()) {
        refuse(object, what, "an object");
    }
    const auto found = object.find(std::string(key));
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

std::size_t read_key(const Json& value, std::string_view what, std::span<const std::string_view> keys) {
    const std::string key = value.is_string() ? lower_case(value.get<std::string>()) : std::string();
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
