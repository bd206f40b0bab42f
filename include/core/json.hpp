#pragma once

#include "core/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace core {

using Json = nlohmann::json;

inline constexpr int max_json_depth = 32;

/// Parses JSON as people type it and editors save it (byte-order mark, UTF-16, CRLF). Keys come back in lower case, as
/// all of ours are. Throws InputError, also on deep nesting and past `most_bytes`.
Json parse_json(std::string_view bytes, std::size_t most_bytes = max_file_bytes);
/// The same for one line of many, where a fault is placed by its column.
Json parse_json_line(std::string_view line);

/// With U+FFFD for bytes that are not UTF-8, on which `dump` would throw. Without an indent it is one line.
std::string json_text(const Json& json, int indent = -1);

/// Reads and parses a JSON file. Throws FileError, whatever is wrong.
Json read_json(const std::filesystem::path& path);
/// Hands the file to `read`, and makes a FileError of whatever that throws.
void read_json(const std::filesystem::path& path, const std::function<void(const Json&)>& read);

} // namespace core
