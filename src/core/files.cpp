#include "core/files.hpp"

#include "core/error.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace core {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, Phrase cause) {
    const std::string message = fmt::format("cannot {} {}: {}", verb, utf8_of(path), cause.english());
    throw FileError(message, std::move(cause));
}

/// Stops soon after `limit`, since a file's stated size may be out of date.
std::string read_past(const fs::path& path, std::size_t limit) {
    const system::File file(path, system::File::Use::read);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::min<std::uintmax_t>(fs::file_size(path), limit)));
    std::array<char, 16384> buffer{};
    while (bytes.size() <= limit) {
        const std::size_t count = file.read(buffer);
        if (count == 0) {
            break;
        }
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

void write_new(const fs::path& path, std::string_view bytes) {
    fs::remove(path);
    const system::File file(path, system::File::Use::create);
    file.write(bytes);
    file.sync();
}

/// People who sync their files keep links to them, which a rename would cut.
fs::path followed(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
    return error ? path : target;
}

} // namespace

fs::path path_from_utf8(std::string_view text) {
    return {std::u8string(text.begin(), text.end())};
}

std::string utf8_of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Phrase plain_cause(const std::error_code& code) {
    if (code == std::errc::no_space_on_device) {
        return tr("the disk is full");
    }
    if (code == std::errc::read_only_file_system) {
        return tr("the disk is read-only");
    }
    if (code == std::errc::permission_denied || code == std::errc::operation_not_permitted) {
        return tr("you have no permission for that place");
    }
    return verbatim(code.message());
}

std::string read_file(const fs::path& path, std::size_t limit) {
    try {
        // Opening a named pipe would wait for ever.
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            fail("read", path, tr("it is not a regular file"));
        }
        std::string bytes = read_past(path, limit);
        if (bytes.size() > limit) {
            fail("read", path, trn("it is larger than {count} byte", "it is larger than {count} bytes", limit));
        }
        return bytes;
    } catch (const std::system_error& error) {
        fail("read", path, plain_cause(error.code()));
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    const fs::path target = followed(path);
    const fs::path temporary = fs::path(target).concat(".tmp");
    try {
        write_new(temporary, bytes);
        system::replace(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        fail("write", path, plain_cause(error.code()));
    }
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::multimap<std::pair<bool, std::string>, fs::path> sorted;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            std::error_code ignored;
            if (const std::string name = utf8_of(entry.path().filename()); !name.starts_with('.')) {
                sorted.emplace(std::pair(entry.is_directory(ignored), lower_case(name)), entry.path());
            }
        }
    } catch (const std::system_error& error) {
        fail("open", folder, plain_cause(error.code()));
    }
    std::vector<FolderEntry> entries;
    for (const auto& [key, path] : sorted) {
        entries.push_back({path, key.first});
    }
    return entries;
}

fs::path free_name(const fs::path& folder, std::string_view stem, std::string_view ending) {
    fs::path path = folder / path_from_utf8(fmt::format("{}{}", stem, ending));
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(path, ignored)); ++number) {
        path = folder / path_from_utf8(fmt::format("{}-{}{}", stem, number, ending));
    }
    return path;
}

} // namespace core
