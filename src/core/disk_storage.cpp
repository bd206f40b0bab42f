#include "core/disk_storage.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/system.hpp"

#include <chrono>
#include <thread>

namespace core {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct FileLock : Storage::Lock {
    explicit FileLock(const fs::path& path) : file(path, system::File::Use::lock) {}

    system::File file;
};

template <typename Work>
auto with_plain_failures(const Work& work) {
    try {
        return work();
    } catch (const std::system_error& error) {
        throw FileError(plain_cause(error.code()));
    }
}

/// The system says only "File exists" or "Not a directory", and not of what.
void refuse_file_in_the_way(fs::path folder) {
    std::error_code ignored;
    while (folder.has_relative_path() && !fs::exists(folder, ignored)) {
        folder = folder.parent_path();
    }
    if (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored)) {
        throw FileError(tr("{path} is a file, where a folder is needed").with("path", verbatim(utf8_of(folder))));
    }
}

} // namespace

std::optional<std::string> DiskStorage::read(const std::string& path) {
    return with_plain_failures([&]() -> std::optional<std::string> {
        const fs::path file = root_ / path_from_utf8(path);
        if (root_.empty() || !fs::exists(file)) {
            return std::nullopt;
        }
        if (!fs::is_regular_file(file)) {
            throw InputError(tr("it is not a file"));
        }
        if (fs::file_size(file) > max_file_bytes) {
            throw InputError(tr("it is too large"));
        }
        return read_file(file);
    });
}

std::vector<std::string> DiskStorage::list(const std::string& folder) {
    return with_plain_failures([&] {
        std::vector<std::string> names;
        const fs::path path = root_ / path_from_utf8(folder);
        if (!root_.empty() && fs::is_directory(path)) {
            for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
                names.push_back(utf8_of(entry.path().filename()));
            }
        }
        return names;
    });
}

void DiskStorage::write(const std::string& path, std::string_view bytes) {
    with_plain_failures([&] { write_file(prepared(path), bytes); });
}

void DiskStorage::rename(const std::string& from, const std::string& to) {
    with_plain_failures([&] { system::replace(prepared(from), prepared(to)); });
}

void DiskStorage::remove(const std::string& path) {
    with_plain_failures([&] {
        if (const fs::path file = root_ / path_from_utf8(path);
            !root_.empty() && fs::exists(fs::symlink_status(file))) {
            fs::remove_all(file);
        }
    });
}

// The wait is bounded, as a suspended copy may never let go.
std::unique_ptr<Storage::Lock> DiskStorage::lock(const std::string& folder) {
    return with_plain_failures([&]() -> std::unique_ptr<Lock> {
        std::unique_ptr<FileLock> lock =
            std::make_unique<FileLock>(prepared(folder.empty() ? ".lock" : folder + "/.lock"));
        const std::chrono::steady_clock::time_point end =
            std::chrono::steady_clock::now() + (lock_is_stuck_ ? 20ms : 2s);
        while (!lock->file.try_lock()) {
            if (std::chrono::steady_clock::now() > end) {
                lock_is_stuck_ = true;
                return nullptr;
            }
            std::this_thread::sleep_for(1ms);
        }
        lock_is_stuck_ = false;
        return lock;
    });
}

fs::path DiskStorage::prepared(const std::string& path) const {
    if (root_.empty()) {
        throw FileError(tr("there is no folder for it"));
    }
    fs::path file = root_ / path_from_utf8(path);
    refuse_file_in_the_way(file.parent_path());
    fs::create_directories(file.parent_path());
    return file;
}

} // namespace core
