#include "core/store.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/system.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <optional>
#include <thread>
#include <utility>

namespace core {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

enum class State { absent, good, newer, damaged, unreadable };

/// Shuts other copies of the game out of a folder. The wait is bounded, as a suspended copy may never let go.
class FolderLock {
public:
    /// Throws std::system_error if the folder cannot be written.
    FolderLock(const fs::path& folder, bool was_stuck) : file_(folder / ".lock", system::File::Use::lock) {
        const std::chrono::steady_clock::time_point end = std::chrono::steady_clock::now() + (was_stuck ? 20ms : 2s);
        while (!file_.try_lock()) {
            if (std::chrono::steady_clock::now() > end) {
                return;
            }
            std::this_thread::sleep_for(1ms);
        }
        held_ = true;
    }

    bool held() const { return held_; }

private:
    system::File file_;
    bool held_ = false;
};

std::string name_of(const fs::path& path) {
    return utf8_of(path.filename());
}

State examine_json(const Json& json, int version, const Store::Reader& read) {
    const std::uint64_t found = whole_number(json.at("version"));
    if (found == 0) {
        throw InputError("there is no version 0");
    }
    if (std::cmp_greater(found, version)) {
        return State::newer;
    }
    read(json);
    return State::good;
}

/// Sets `json` only if the file is good, and `fault` only if it is damaged.
State examine(const fs::path& path, int version, const Store::Reader& read, Json& json, std::string& fault) {
    try {
        if (!fs::exists(path)) {
            return State::absent;
        }
        if (!fs::is_regular_file(path) || fs::file_size(path) > max_file_bytes) {
            throw InputError(fs::is_regular_file(path) ? "it is too large" : "it is not a file");
        }
        Json found = parse_json(read_file(path));
        const State state = examine_json(found, version, read);
        if (state == State::good) {
            json = std::move(found);
        }
        return state;
    } catch (const InputError& error) {
        fault = error.what();
        return State::damaged;
    } catch (const Json::exception&) {
        fault = "an entry is missing or of the wrong kind";
        return State::damaged;
    } catch (const std::exception&) {
        return State::unreadable;
    }
}

fs::path free_name_beside(const fs::path& path) {
    for (int number = 1;; ++number) {
        fs::path candidate = fs::path(path).replace_extension(fmt::format("damaged-{}.json", number));
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(candidate, ignored))) {
            return candidate;
        }
    }
}

void write_json(const fs::path& path, const Json& json) {
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (text.size() > max_file_bytes) {
        throw FileError("it would be too large to open again");
    }
    write_file(path, text);
}

} // namespace

struct Store::Found {
    fs::path path;
    State state = State::absent; ///< Absent too once a damaged file is out of the way.
    Json json = Json::object();
};

Store::Store(fs::path folder) : folder_(std::move(folder)) {}

bool Store::load(const FileFormat& format, const Reader& read) {
    if (folder_.empty()) {
        return false;
    }
    std::optional<FolderLock> lock;
    try {
        lock_is_stuck_ = !lock.emplace(folder_, lock_is_stuck_).held();
    } catch (const std::system_error&) {
        // Files are replaced whole, so a folder that cannot be locked can still be read.
        return find(format, read, false).state == State::good;
    }
    return find(format, read, lock->held()).state == State::good;
}

bool Store::update(const FileFormat& format, const Reader& check, const Editor& edit) {
    try {
        if (folder_.empty()) {
            throw FileError("there is no folder for it");
        }
        fs::create_directories(folder_);
        const FolderLock lock(folder_, lock_is_stuck_);
        lock_is_stuck_ = !lock.held();
        if (lock_is_stuck_) {
            tell(fmt::format("Another copy of the game is keeping {}.json from being saved.", format.name));
            return false;
        }
        Found found = find(format, check, true);
        if (found.state != State::good && found.state != State::absent) {
            return false;
        }
        edit(found.json);
        found.json["version"] = format.version;
        write_json(found.path, found.json);
        return true;
    } catch (const FileError& error) {
        tell_unsaved(format, error.cause());
    } catch (const std::system_error& error) {
        tell_unsaved(format, error.code().message());
    } catch (const std::exception& error) {
        tell_unsaved(format, error.what());
    }
    return false;
}

std::vector<std::string> Store::take_notices() {
    return std::exchange(notices_, {});
}

Store::Found Store::find(const FileFormat& format, const Reader& read, bool locked) {
    Found found{.path = folder_ / fmt::format("{}.json", format.name)};
    std::string fault = "its version is wrong";
    found.state = examine(found.path, format.version, read, found.json, fault);
    if (found.state == State::newer) {
        found.path.replace_extension(fmt::format("v{}.json", format.version));
        tell(fmt::format("{}.json is from a newer version and is kept. This version uses {}.", format.name,
                         name_of(found.path)));
        found.state = examine(found.path, format.version, read, found.json, fault);
    }
    if (found.state == State::unreadable) {
        tell(fmt::format("{} cannot be opened. It is kept, and nothing is saved over it.", name_of(found.path)));
    }
    if ((found.state == State::damaged || found.state == State::newer) && set_aside(found.path, fault, locked)) {
        found.state = State::absent;
    }
    return found;
}

bool Store::set_aside(const fs::path& path, std::string_view fault, bool locked) {
    // Without the lock, another copy may just have put a good file in its place.
    if (locked) {
        const fs::path kept = free_name_beside(path);
        std::error_code error;
        fs::rename(path, kept, error);
        if (!error) {
            tell(fmt::format("{} is damaged: {}. It is kept as {}.", name_of(path), fault, name_of(kept)));
            return true;
        }
    }
    tell(fmt::format("{} is damaged: {}. It is kept, and nothing is saved over it.", name_of(path), fault));
    return false;
}

void Store::tell(const std::string& notice) {
    if (told_.insert(notice).second) {
        notices_.push_back(notice);
    }
}

// A full disk is one trouble, however many files meet it.
void Store::tell_unsaved(const FileFormat& format, std::string_view cause) {
    if (!std::exchange(told_unsaved_, true)) {
        tell(fmt::format("{}.json cannot be saved ({}). You can play on.", format.name, cause));
    }
}

} // namespace core
