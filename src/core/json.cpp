#include "core/json.hpp"

#include "core/decoder.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace core {
namespace {

/// Parsing uses no recursion, but copying and printing do, and would run out of stack.
bool nests_within(const Json& value, int depth) {
    if (!value.is_structured()) {
        return true;
    }
    return depth > 0 &&
           std::all_of(value.begin(), value.end(), [depth](const Json& item) { return nests_within(item, depth - 1); });
}

/// Says where the JSON goes wrong, given the text before the fault.
using Complaint = std::string (&)(std::string_view before);

std::string fault_by_line(std::string_view before) {
    return fmt::format("line {} is not valid JSON", std::count(before.begin(), before.end(), '\n') + 1);
}

std::string fault_by_column(std::string_view before) {
    return fmt::format("it is not valid JSON at column {}", before.size() + 1);
}

Json parse_text(const std::string& text, Complaint complaint) {
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        // Text pasted from a page is often indented with no-break spaces.
        Json plain = Json::parse(plain_text(text), nullptr, false);
        if (!plain.is_discarded()) {
            return plain;
        }
        throw InputError(complaint(std::string_view(text).substr(0, error.byte - 1)));
    } catch (const Json::out_of_range&) {
        throw InputError("a number is too large");
    }
}

/// Tools that keep every number as a double write 3 as 3.0.
bool is_whole(const Json& value) {
    if (!value.is_number()) {
        return false;
    }
    const double number = value.get<double>();
    return number >= 0 && (value.is_number_integer() || (number < 0x1p64 && number == std::floor(number)));
}

Json parse_bytes(std::string_view bytes, Complaint complaint) {
    if (bytes.size() > max_file_bytes) {
        throw InputError(fmt::format("it is larger than {} bytes", max_file_bytes));
    }
    const std::string text = decode_text(bytes);
    // nlohmann takes a zero byte for the end, and would pass over whatever follows it.
    if (text.find('\0') != std::string::npos) {
        throw InputError("it is not text");
    }
    Json json = parse_text(text, complaint);
    if (!nests_within(json, max_json_depth)) {
        throw InputError(fmt::format("it is nested more than {} deep", max_json_depth));
    }
    return json;
}

} // namespace

Json parse_json(std::string_view bytes) {
    return parse_bytes(bytes, fault_by_line);
}

Json parse_json_line(std::string_view line) {
    return parse_bytes(line, fault_by_column);
}

Json read_json(const std::filesystem::path& path) {
    try {
        return parse_json(read_file(path));
    } catch (const InputError& error) {
        throw FileError(fmt::format("cannot read {}: {}", utf8_of(path), error.what()), error.what());
    }
}

void read_json(const std::filesystem::path& path, const std::function<void(const Json&)>& read) {
    const Json json = read_json(path);
    try {
        read(json);
    } catch (const std::exception& error) {
        throw FileError(fmt::format("{} is damaged: {}", utf8_of(path), error.what()));
    }
}

std::uint64_t whole_number(const Json& value, std::uint64_t most) {
    if (!is_whole(value) || value.get<std::uint64_t>() > most) {
        throw InputError(fmt::format("expected a whole number from 0 to {}", most));
    }
    return value.get<std::uint64_t>();
}

const Json& as_array(const Json& value) {
    if (!value.is_array()) {
        throw InputError("expected a list");
    }
    return value;
}

const Json& as_object(const Json& value) {
    if (!value.is_object()) {
        throw InputError("expected an object");
    }
    return value;
}

} // namespace core
