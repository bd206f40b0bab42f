#include "core/json.hpp"

#include "core/decoder.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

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
using Complaint = Phrase (&)(std::string_view before);

Phrase fault_by_line(std::string_view before) {
    return tr("line {number} is not valid JSON").with("number", std::count(before.begin(), before.end(), '\n') + 1);
}

Phrase fault_by_column(std::string_view before) {
    return verbatim(fmt::format("it is not valid JSON at column {}", before.size() + 1));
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
        throw InputError(tr("a number is too large"));
    }
}

/// A key that is there in lower case too is left as it is, since that one is meant.
void fold_keys(Json& value) {
    if (!value.is_structured()) {
        return;
    }
    std::vector<std::string> keys;
    for (auto item = value.begin(); item != value.end(); ++item) {
        fold_keys(*item);
        if (value.is_object()) {
            keys.push_back(item.key());
        }
    }
    for (const std::string& key : keys) {
        if (const std::string folded = lower_case(trimmed(key)); folded != key && !value.contains(folded)) {
            value[folded] = std::move(value[key]);
            value.erase(key);
        }
    }
}

Json parse_bytes(std::string_view bytes, std::size_t most_bytes, Complaint complaint) {
    if (bytes.size() > most_bytes) {
        throw InputError(trn("it is larger than {count} byte", "it is larger than {count} bytes", most_bytes));
    }
    const std::string text = decode_text(bytes);
    // nlohmann takes a zero byte for the end, and would pass over whatever follows it.
    if (text.find('\0') != std::string::npos) {
        throw InputError(tr("it is not text"));
    }
    Json json = parse_text(text, complaint);
    if (!nests_within(json, max_json_depth)) {
        throw InputError(
            trn("it is nested more than {count} deep", "it is nested more than {count} deep", max_json_depth));
    }
    fold_keys(json);
    return json;
}

} // namespace

Json parse_json(std::string_view bytes, std::size_t most_bytes) {
    return parse_bytes(bytes, most_bytes, fault_by_line);
}

Json parse_json_line(std::string_view line) {
    return parse_bytes(line, max_file_bytes, fault_by_column);
}

Json read_json(const std::filesystem::path& path) {
    try {
        return parse_json(read_file(path));
    } catch (const InputError& error) {
        throw FileError(fmt::format("cannot read {}: {}", utf8_of(path), error.what()), error.cause());
    }
}

void read_json(const std::filesystem::path& path, const std::function<void(const Json&)>& read) {
    const Json json = read_json(path);
    try {
        read(json);
    } catch (const std::exception& error) {
        throw FileError(verbatim(fmt::format("{} is damaged: {}", utf8_of(path), error.what())));
    }
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace core
