#include "core/store.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace core {
namespace {

enum class State { absent, good, newer, damaged, unreadable };

std::string name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string folder_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

/// Each game's folder has one lock, which its earlier releases take too.
std::string locked_folder_of(const std::string& path) {
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

} // namespace

std::uint64_t version_of(const Json& json) {
    const std::uint64_t version = count_or(read_object(json, "the file"), "version", 1);
    if (version == 0) {
        throw InputError("there is no version 0");
    }
    return version;
}

std::string file_text(const Json& json) {
    std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (text.size() > max_file_bytes) {
        throw FileError("it would be too large to open again");
    }
    return text;
}

struct Store::Found {
    Found(Storage& storage, std::string stem_of_file, int version, const Reader& read) : stem(std::move(stem_of_file)) {
        try {
            if (const std::optional<std::string> bytes = storage.read(path())) {
                Json parsed = parse_json(*bytes);
                state = std::cmp_greater(version_of(parsed), version) ? State::newer : State::good;
                if (state == State::good) {
                    read(parsed);
                    json = std::move(parsed);
                }
            }
        } catch (const InputError& error) {
            state = State::damaged;
            fault = error.what();
        } catch (const FileError&) {
            state = State::unreadable;
        }
    }

    std::string path() const { return stem + ".json"; }

    std::string stem;
    State state = State::absent;
    Json json = Json::object(); ///< Empty unless the file is good.
    std::string fault;
};

bool Store::load(const Document& document, const Reader& read) {
    const Found found = find(document, read);
    if (found.state != State::damaged) {
        return found.state == State::good;
    }
    try {
        if (const std::unique_ptr<Storage::Lock> lock = storage_->lock(locked_folder_of(document.path))) {
            // Another copy may just have put a good file in its place.
            const Found again = find(document, read);
            if (again.state == State::damaged) {
                set_aside(again);
            }
            return again.state == State::good;
        }
        tell_stuck_damage(found);
    } catch (const FileError&) {
        tell_stuck_damage(found);
    }
    return false;
}

bool Store::update(const Document& document, const Reader& check, const Editor& edit) {
    try {
        const std::unique_ptr<Storage::Lock> lock = storage_->lock(locked_folder_of(document.path));
        if (!lock) {
            tell(fmt::format("Another copy of the game is keeping {}.json from being saved.", name_of(document.path)));
            return false;
        }
        const Found found = find(document, check);
        if (found.state == State::unreadable || (found.state == State::damaged && !set_aside(found))) {
            return false;
        }
        Json edited = found.json;
        edit(edited);
        if (edited != found.json) {
            edited["version"] = document.version;
            storage_->write(found.path(), file_text(edited));
        }
        return true;
    } catch (const FileError& error) {
        // A full disk is one trouble, however many files meet it.
        if (!std::exchange(told_unsaved_, true)) {
            tell(fmt::format("{}.json cannot be saved: {}. You can play on.", name_of(document.path), error.cause()));
        }
        return false;
    }
}

std::vector<std::string> Store::list(const std::string& folder) {
    try {
        return storage_->list(folder);
    } catch (const FileError& error) {
        tell(fmt::format("The folder {} cannot be opened: {}.", folder, error.cause()));
        return {};
    }
}

bool Store::remove(const std::string& path) {
    try {
        storage_->remove(path);
        return true;
    } catch (const FileError& error) {
        tell(fmt::format("{} cannot be deleted: {}.", name_of(path), error.cause()));
        return false;
    }
}

void Store::tell(const std::string& notice) {
    if (told_.insert(notice).second) {
        notices_.push_back(notice);
    }
}

std::vector<std::string> Store::take_notices() {
    return std::exchange(notices_, {});
}

Store::Found Store::find(const Document& document, const Reader& read) {
    Found found(*storage_, document.path, document.version, read);
    if (found.state == State::newer) {
        found = Found(*storage_, fmt::format("{}.v{}", document.path, document.version), document.version, read);
        tell(fmt::format("{}.json is from a newer version and is kept. This version uses {}.", name_of(document.path),
                         name_of(found.path())));
    }
    if (found.state == State::newer) {
        found.state = State::damaged;
        found.fault = "its version is wrong";
    }
    if (found.state == State::unreadable) {
        tell(fmt::format("{} cannot be opened. It is kept, and nothing is saved over it.", name_of(found.path())));
    }
    return found;
}

bool Store::set_aside(const Found& found) {
    try {
        const std::vector<std::string> taken = storage_->list(folder_of(found.stem));
        std::string kept;
        for (int number = 1; kept.empty() || std::ranges::count(taken, name_of(kept)) > 0; ++number) {
            kept = fmt::format("{}.damaged-{}.json", found.stem, number);
        }
        storage_->rename(found.path(), kept);
        tell(fmt::format("{} is damaged: {}. It is kept as {}.", name_of(found.path()), found.fault, name_of(kept)));
        return true;
    } catch (const FileError&) {
        tell_stuck_damage(found);
        return false;
    }
}

void Store::tell_stuck_damage(const Found& found) {
    tell(fmt::format("{} is damaged: {}. It is kept, and nothing is saved over it.", name_of(found.path()),
                     found.fault));
}

} // namespace core
