#include "table/player_folder.hpp"

#include "core/error.hpp"
#include "table/ids.hpp"
#include "table/players.hpp"
#include "table/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

namespace table {
namespace {

/// A folder is filled under a name that nobody reads.
constexpr std::string_view draft_ending = ".importing";

std::string draft_of(std::string_view program, const std::string& id) {
    return folder_of(program, id) + std::string(draft_ending);
}

/// An import holds this throughout, so whoever else gets it knows that any draft is abandoned.
std::unique_ptr<core::Storage::Lock> lock_imports(core::Storage& storage) {
    return storage.lock(fmt::format("{}/players", shared_folder));
}

std::set<std::string> drafted_ids(core::Storage& storage) {
    std::set<std::string> ids;
    for (const std::string_view program : programs) {
        for (const std::string& name : storage.list(fmt::format("{}/players", program))) {
            const std::string id = name.substr(0, name.find('.'));
            if (is_id(id) && name.substr(id.size()) == draft_ending) {
                ids.insert(id);
            }
        }
    }
    return ids;
}

void settle(core::Storage& storage, const std::string& id) {
    const auto has_folder = [&](std::string_view program) { return !storage.list(folder_of(program, id)).empty(); };
    // No draft is renamed until all are full.
    const bool is_whole = std::ranges::any_of(programs, has_folder);
    for (const std::string_view program : programs) {
        const std::string draft = draft_of(program, id);
        if (is_whole && !has_folder(program) && !storage.list(draft).empty()) {
            storage.rename(draft, folder_of(program, id));
        } else {
            storage.remove(draft);
        }
    }
}

} // namespace

void import_folders(core::Storage& storage, const std::string& id,
                    const std::map<std::string_view, Files>& by_program) {
    const std::unique_ptr<core::Storage::Lock> lock = lock_imports(storage);
    if (!lock) {
        throw core::FileError(tr("another copy of the game is importing a player"));
    }
    try {
        for (const auto& [program, files] : by_program) {
            for (const auto& [path, text] : files) {
                storage.write(fmt::format("{}/{}", draft_of(program, id), path), text);
            }
        }
        for (const auto& [program, files] : by_program) {
            if (!files.empty()) {
                storage.rename(draft_of(program, id), folder_of(program, id));
            }
        }
    } catch (const core::FileError&) {
        for (const std::string_view program : programs) {
            storage.remove(draft_of(program, id));
            storage.remove(folder_of(program, id));
        }
        throw;
    }
}

void settle_imports(core::Storage& storage) {
    try {
        const std::set<std::string> ids = drafted_ids(storage);
        if (ids.empty()) {
            return;
        }
        if (const std::unique_ptr<core::Storage::Lock> lock = lock_imports(storage)) {
            for (const std::string& id : ids) {
                settle(storage, id);
            }
        }
    } catch (const core::FileError&) {
        // A draft harms nothing, and the next launch tries again.
        return;
    }
}

} // namespace table
