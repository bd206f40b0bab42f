#include "core/fields.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace core {
namespace {

/// `complaint` has the placeholders {what} and {value}.
[[noreturn]] void refuse(const Json& value, const Phrase& what, Phrase complaint) {
    throw InputError(std::move(complaint).with("what", what).with("value", shown(value)));
}

Phrase out_of_range(Phrase least, Phrase most) {
    // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
    return tr("{what} must be a whole number from {least} to {most}, not {value}")
        .with("least", std::move(least))
        .with("most", std::move(most));
}

const Json* optional_field(const Json& object, std::string_view key) {
    static const Phrase an_entry = tr("what a fault is in", "an entry");
    return find_field(object, key, an_entry);
}

} // namespace

const Json* find_field(const Json& object, std::string_view key, const Phrase& what) {
    const auto found = read_object(object, what).find(std::string(key));
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& field(const Json& object, std::string_view key, const Phrase& what) {
    const Json* value = find_field(object, key, what);
    if (value == nullptr) {
        // Translators: {what} is a phrase such as "the setup".
        throw InputError(tr("{what} has no {key}").with("what", what).with("key", quoted_key(key)));
    }
    return *value;
}

const Json& read_list(const Json& value, const Phrase& what) {
    if (!value.is_array()) {
        // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
        refuse(value, what, tr("{what} must be a list, not {value}"));
    }
    return value;
}

const Json& read_object(const Json& value, const Phrase& what) {
    if (!value.is_object()) {
        // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
        refuse(value, what, tr("{what} must be an object, not {value}"));
    }
    return value;
}

std::string read_text(const Json& value, const Phrase& what) {
    if (!value.is_string()) {
        // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
        refuse(value, what, tr("{what} must be text, not {value}"));
    }
    return value.get<std::string>();
}

bool read_flag(const Json& value, const Phrase& what) {
    if (!value.is_boolean()) {
        // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
        refuse(value, what, tr("{what} must be true or false, not {value}"));
    }
    return value.get<bool>();
}

int read_number(const Json& value, const Phrase& what, int least, int most) {
    // Through a double, since some tools write 3 as 3.0.
    const double number = value.is_number() ? value.get<double>() : 0;
    if (!value.is_number() || number < least || number > most || number != std::floor(number)) {
        refuse(value, what, out_of_range(numeral(least), numeral(most)));
    }
    return static_cast<int>(number);
}

std::uint64_t read_count(const Json& value, const Phrase& what, std::uint64_t most) {
    const double number = value.is_number() ? value.get<double>() : -1;
    const bool is_whole =
        number >= 0 && (value.is_number_integer() || (number < 0x1p64 && number == std::floor(number)));
    if (!is_whole || value.get<std::uint64_t>() > most) {
        if (most != UINT64_MAX) {
            refuse(value, what, out_of_range(numeral(0), numeral(most)));
        }
        // Translators: {what} is a key of a file, or a phrase such as "the setup"; {value} is what stands there.
        refuse(value, what, tr("{what} must be a whole number, not {value}"));
    }
    return value.get<std::uint64_t>();
}

bool flag_or(const Json& object, std::string_view key, bool fallback) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? fallback : read_flag(*value, quoted_key(key));
}

std::string text_or(const Json& object, std::string_view key, std::string_view fallback) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? std::string(fallback) : read_text(*value, quoted_key(key));
}

std::uint64_t count_or(const Json& object, std::string_view key, std::uint64_t fallback, std::uint64_t most) {
    const Json* value = optional_field(object, key);
    return value == nullptr ? fallback : read_count(*value, quoted_key(key), most);
}

const Json& list_or_none(const Json& object, std::string_view key) {
    static const Json none = Json::array();
    const Json* value = optional_field(object, key);
    return value == nullptr ? none : read_list(*value, quoted_key(key));
}

const Json& object_or_none(const Json& object, std::string_view key) {
    static const Json none = Json::object();
    const Json* value = optional_field(object, key);
    return value == nullptr ? none : read_object(*value, quoted_key(key));
}

std::vector<std::string> texts_or_none(const Json& object, std::string_view key) {
    const Phrase what = each_of(key);
    std::vector<std::string> texts;
    for (const Json& text : list_or_none(object, key)) {
        texts.push_back(read_text(text, what));
    }
    return texts;
}

std::size_t read_key(const Json& value, const Phrase& what, std::span<const std::string_view> keys) {
    const std::string key = value.is_string() ? lower_case(trimmed(value.get<std::string>())) : std::string();
    const auto found = std::ranges::find(keys, std::string_view(key));
    if (found == keys.end()) {
        // Translators: {what} is a key of a file, which stays in English, as {keys} do.
        refuse(value, what,
               tr("unknown {what} {value}: expected one of {keys}")
                   .with("keys", verbatim(fmt::format("{}", fmt::join(keys, ", ")))));
    }
    return static_cast<std::size_t>(found - keys.begin());
}

Phrase shown(const Json& value) {
    if (value.is_array()) {
        return tr("a value in a file", "a list");
    }
    if (value.is_object()) {
        return tr("a value in a file", "an object");
    }
    return verbatim(value.is_string() ? in_quotes(value.get<std::string>()) : value.dump());
}

Phrase quoted_key(std::string_view key) {
    return verbatim('"' + std::string(key) + '"');
}

Phrase each_of(std::string_view key) {
    return tr("what a fault is in", "each of {key}").with("key", quoted_key(key));
}

} // namespace core
