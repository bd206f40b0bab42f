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

std::string name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string folder_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

Phrase file_named(const std::string& stem) {
    return verbatim(name_of(stem) + ".json");
}

/// Each game's folder has one lock, which its earlier releases take too.
std::string locked_folder_of(const std::string& path) {
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

} // namespace

std::uint64_t version_of(const Json& json) {
    const std::uint64_t version = count_or(read_object(json, tr("what a fault is in", "the file")), "version", 1);
    if (version == 0) {
        throw InputError(tr("there is no version 0"));
    }
    return version;
}

std::string file_text(const Json& json) {
    std::string text = json_text(json, 2) + '\n';
    if (text.size() > max_file_bytes) {
        throw FileError(tr("it would be too large to open again"));
    }
    return text;
}

struct Store::Found {
    std::string path() const { return stem + ".json"; }

    /// None for the stand-in of a newer version's file, whose bytes say nothing of that file.
    Memo take_memo(const Document& document) {
        if (state != State::good || stem != document.path) {
            return std::nullopt;
        }
        return std::move(bytes);
    }

    std::string stem;
    State state = State::absent;
    Memo bytes{};
    Json json = Json::object(); ///< Empty unless the file is good, and was parsed.
    Phrase fault{};
};

bool Store::load(const Document& document, const Reader& read, Memo* memo) {
    Found found = memo == nullptr ? find(document, read) : find(document, read, *memo);
    if (found.state == State::damaged) {
        found = clear_damage(document, read, std::move(found));
    }
    if (memo != nullptr) {
        *memo = found.take_memo(document);
    }
    return found.state == State::good;
}

bool Store::update(const Document& document, const Reader& check, const Editor& edit, Memo* memo) {
    try {
        const std::unique_ptr<Storage::Lock> lock = storage_->lock(locked_folder_of(document.path));
        if (!lock) {
            tell(tr("Another copy of the game is keeping {file} from being saved.")
                     .with("file", file_named(document.path)));
            return false;
        }
        Found found = find(document, check);
        if (found.state == State::unreadable || (found.state == State::damaged && !set_aside(found))) {
            return false;
        }
        Json edited = found.json;
        edit(edited);
        if (edited != found.json) {
            edited["version"] = document.version;
            storage_->write(found.path(), found.bytes.emplace(file_text(edited)));
            found.state = State::good;
        }
        if (memo != nullptr) {
            *memo = found.take_memo(document);
        }
        return true;
    } catch (const FileError& error) {
        // A full disk is one trouble, however many files meet it.
        if (!std::exchange(told_unsaved_, true)) {
            // Translators: {cause} is a clause such as "the disk is full".
            tell(tr("{file} cannot be saved: {cause}. You can play on.")
                     .with("file", file_named(document.path))
                     .with("cause", error.cause()));
        }
        return false;
    }
}

std::vector<std::string> Store::list(const std::string& folder) {
    try {
        return storage_->list(folder);
    } catch (const FileError& error) {
        tell(tr("The folder {folder} cannot be opened: {cause}.")
                 .with("folder", verbatim(folder))
                 .with("cause", error.cause()));
        return {};
    }
}

bool Store::remove(const std::string& path) {
    try {
        storage_->remove(path);
        return true;
    } catch (const FileError& error) {
        tell(tr("{file} cannot be deleted: {cause}.")
                 .with("file", verbatim(name_of(path)))
                 .with("cause", error.cause()));
        return false;
    }
}

void Store::tell(Phrase notice) {
    if (told_.insert(notice.english()).second) {
        notices_.push_back(std::move(notice));
    }
}

Store::Found Store::find(const Document& document, const Reader& read, const Memo& known) {
    Found found = examine(document.path, document.version, read, known);
    if (found.state == State::newer) {
        found = examine(fmt::format("{}.v{}", document.path, document.version), document.version, read, std::nullopt);
        tell(tr("{file} is from a newer version and is kept. This version uses {other}.")
                 .with("file", file_named(document.path))
                 .with("other", file_named(found.stem)));
    }
    if (found.state == State::newer) {
        found.state = State::damaged;
        found.fault = tr("its version is wrong");
    }
    if (found.state == State::unreadable) {
        tell(tr("{file} cannot be opened. It is kept, and nothing is saved over it.")
                 .with("file", file_named(found.stem)));
    }
    return found;
}

Store::Found Store::examine(std::string stem, int version, const Reader& read, const Memo& known) {
    Found found{.stem = std::move(stem)};
    try {
        found.bytes = storage_->read(found.path());
        found.state = found.bytes ? State::good : State::absent;
        if (found.bytes && found.bytes != known) {
            ++parse_count_;
            Json parsed = parse_json(*found.bytes);
            if (std::cmp_greater(version_of(parsed), version)) {
                found.state = State::newer;
            } else {
                read(parsed);
                found.json = std::move(parsed);
            }
        }
    } catch (const InputError& error) {
        found.state = State::damaged;
        found.fault = error.cause();
    } catch (const FileError&) {
        found.state = State::unreadable;
    }
    return found;
}

Store::Found Store::clear_damage(const Document& document, const Reader& read, Found found) {
    try {
        if (const std::unique_ptr<Storage::Lock> lock = storage_->lock(locked_folder_of(document.path))) {
            // Another copy may just have put a good file in its place.
            Found again = find(document, read);
            if (again.state == State::damaged) {
                set_aside(again);
            }
            return again;
        }
        tell_stuck_damage(found);
    } catch (const FileError&) {
        tell_stuck_damage(found);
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
        // Translators: {cause} is a clause such as "line 3 is not valid JSON".
        tell(tr("{file} is damaged: {cause}. It is kept as {other}.")
                 .with("file", file_named(found.stem))
                 .with("cause", found.fault)
                 .with("other", verbatim(name_of(kept))));
        return true;
    } catch (const FileError&) {
        tell_stuck_damage(found);
        return false;
    }
}

void Store::tell_stuck_damage(const Found& found) {
    tell(tr("{file} is damaged: {cause}. It is kept, and nothing is saved over it.")
             .with("file", file_named(found.stem))
             .with("cause", found.fault));
}

} // namespace core
