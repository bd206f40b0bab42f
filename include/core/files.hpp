#pragma once

#include "core/phrase.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace core {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20U;

/// Paths cross the program as UTF-8, which narrow file calls on Windows do not take.
std::filesystem::path path_from_utf8(std::string_view text);
std::string utf8_of(const std::filesystem::path& path);

/// What went wrong, in words that a player can act on: "the disk is full".
Phrase plain_cause(const std::error_code& code);

/// The bytes of a regular file. Throws FileError, also past `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit = max_file_bytes);

/// Replaces a file whole or not at all: a temporary file, a sync, a rename. Throws FileError.
/// The temporary name is always the same, so that kills leave no heap of them; writers that may meet need a lock.
void write_file(const std::filesystem::path& path, std::string_view bytes);

struct FolderEntry {
    std::filesystem::path path;
    bool is_folder = false;
};

/// All that is not hidden: files first, each kind by name. Throws FileError.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);
/// "STEM.json", or "STEM-2.json" and so on if that is taken.
std::filesystem::path free_name(const std::filesystem::path& folder, std::string_view stem, std::string_view ending);

} // namespace core
