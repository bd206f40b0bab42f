#include "table/library.hpp"

#include "table/ids.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace table {
namespace {

using core::Json;

constexpr int format_version = 1;

std::uint64_t fingerprint(const Json& json) {
    return fingerprint_of(core::json_text(json));
}

} // namespace

Library::Library(core::Store& store, std::string folder, Inspector inspect)
    : store_(&store), folder_(std::move(folder)), inspect_(inspect) {
    migrate();
}

std::vector<std::string> Library::to_continue() {
    const Shelves now = shelves();
    std::vector<std::string> ids = now.of(Shelf::played);
    ids.insert(ids.end(), now.of(Shelf::unplayed).begin(), now.of(Shelf::unplayed).end());
    return ids;
}

std::string Library::last() {
    return shelves().last;
}

Library::Listing Library::list() {
    const std::vector<std::string> on_disk = ids_on_disk();
    std::set<std::string, std::greater<>> unplaced(on_disk.begin(), on_disk.end());
    for (const Draft& draft : unsaved_) {
        unplaced.insert(draft.id);
    }
    const Shelves now = shelves();
    Listing listing;
    for (const Shelf shelf : {Shelf::played, Shelf::unplayed, Shelf::finished}) {
        for (const std::string& id : now.of(shelf)) {
            if (unplaced.erase(id) > 0) {
                (shelf == Shelf::finished ? listing.finished : listing.unfinished).push_back(id);
            }
        }
    }
    listing.finished.insert(listing.finished.end(), unplaced.begin(), unplaced.end());
    return listing;
}

bool Library::peek(const std::string& id, const core::Store::Reader& read) {
    if (const auto draft = std::ranges::find(unsaved_, id, &Draft::id); draft != unsaved_.end()) {
        read(*draft->game);
        return true;
    }
    return store_->load(document_of(id), read);
}

bool Library::open(const std::string& id, const core::Store::Reader& read) {
    const bool is_on_disk = std::ranges::count(unsaved_, id, &Draft::id) == 0;
    return peek(id, [&](const Json& json) {
        read(json);
        if (is_on_disk) {
            seen_[id] = fingerprint(json);
        }
    });
}

std::string Library::save(const std::string& id, Json game, Shelf shelf, bool to_front) {
    game["version"] = format_version;
    Draft draft{id, std::make_shared<const Json>(std::move(game)), shelf, to_front};
    for (Draft& earlier : std::exchange(unsaved_, {})) {
        if (earlier.id == id) {
            draft.to_front = draft.to_front || earlier.to_front;
        } else if (!store(earlier)) {
            unsaved_.push_back(std::move(earlier));
        }
    }
    if (!store(draft)) {
        unsaved_.push_back(draft);
    }
    return draft.id;
}

void Library::close(const std::string& id) {
    if (std::ranges::count(unsaved_, id, &Draft::id) == 0) {
        seen_.erase(id);
    }
}

void Library::erase(const std::string& id) {
    std::erase_if(unsaved_, [&id](const Draft& draft) { return draft.id == id; });
    if (store_->remove(document_of(id).path + ".json")) {
        close(id);
        change_shelves([&id](Shelves& shelves) { shelves.remove(id); });
    }
}

core::Document Library::document_of(const std::string& id) const {
    return {fmt::format("{}/games/{}", folder_, id), format_version};
}

std::vector<std::string> Library::ids_on_disk() {
    std::vector<std::string> ids;
    for (const std::string& name : store_->list(folder_ + "/games")) {
        if (std::optional<std::string> id = id_of_file(name)) {
            ids.push_back(std::move(*id));
        }
    }
    return ids;
}

core::Document Library::shelves_document() const {
    return {folder_ + "/games", format_version};
}

const Shelves& Library::stored_shelves() {
    const auto read = [this](const Json& json) { stored_ = read_shelves(json); };
    if (!store_->load(shelves_document(), read, &stored_bytes_)) {
        rebuild_shelves();
    }
    return stored_;
}

// If their file is lost or damaged, the games themselves say where they belong.
void Library::rebuild_shelves() {
    std::map<std::pair<std::int64_t, std::string>, Shelf> by_time;
    for (const std::string& id : ids_on_disk()) {
        store_->load(document_of(id), [&](const Json& json) {
            const Summary summary = inspect_(json);
            by_time[{summary.saved_at, id}] = summary.shelf;
        });
    }
    stored_ = {};
    for (const auto& [key, shelf] : by_time) {
        stored_.put(key.second, shelf, true);
    }
    if (!by_time.empty()) {
        rewrite_shelves([](Shelves& /*shelves*/) {});
    }
}

Shelves Library::shelves() {
    Shelves now = stored_shelves();
    for (const Draft& draft : unsaved_) {
        now.put(draft.id, draft.shelf, draft.to_front);
    }
    return now;
}

// Nearly every save finds its game in place, and so costs the same however many there are.
bool Library::shelve(const std::string& id, Shelf shelf, bool to_front) {
    return stored_shelves().has_in_place(id, shelf, to_front) ||
           rewrite_shelves([&](Shelves& shelves) { shelves.put(id, shelf, to_front); });
}

bool Library::change_shelves(const std::function<void(Shelves&)>& edit) {
    Shelves edited = stored_shelves();
    edit(edited);
    return edited == stored_ || rewrite_shelves(edit);
}

bool Library::rewrite_shelves(const std::function<void(Shelves&)>& edit) {
    Shelves next = stored_;
    const auto read = [&next](const Json& json) { next = read_shelves(json); };
    const auto write = [&](Json& json) {
        edit(next);
        write_shelves(next, json);
    };
    if (!store_->update(shelves_document(), read, write, &stored_bytes_)) {
        return false;
    }
    stored_ = std::move(next);
    return true;
}

Library::Written Library::write(const Draft& draft) {
    bool changed_elsewhere = false;
    const auto check = [&](const Json& found) {
        const auto seen = seen_.find(draft.id);
        // What this copy wrote need not be replayed again for every move.
        if (seen == seen_.end() || seen->second != fingerprint(found)) {
            inspect_(found);
            changed_elsewhere = found != *draft.game;
        }
    };
    const auto replace = [&](Json& json) {
        if (!changed_elsewhere) {
            json = *draft.game;
        }
    };
    if (!store_->update(document_of(draft.id), check, replace)) {
        return Written::no;
    }
    if (changed_elsewhere) {
        return Written::changed_elsewhere;
    }
    seen_[draft.id] = fingerprint(*draft.game);
    return Written::yes;
}

// An unfinished game is shelved before it is written, and a finished one after, so that a kill between the two never
// hides a game from Continue.
bool Library::store(Draft& draft) {
    const bool shelved = draft.shelf == Shelf::finished || shelve(draft.id, draft.shelf, draft.to_front);
    const Written written = write(draft);
    if (written == Written::changed_elsewhere) {
        store_->tell(tr("This game was also played in another window. Both are kept in My games."));
        const std::string other = std::exchange(draft.id, fresh_id());
        Shelf shelf = draft.shelf;
        if (store_->load(document_of(other), [&](const Json& json) { shelf = inspect_(json).shelf; })) {
            shelve(other, shelf, false);
        }
        return store(draft);
    }
    return written == Written::yes && shelved &&
           (draft.shelf != Shelf::finished || shelve(draft.id, draft.shelf, draft.to_front));
}

// The old file is only read, and the game's id comes from its content. So the work can be cut short and done again,
// and a game that the old release has played on since is taken in beside the first.
void Library::migrate() {
    const core::Document old_game{folder_ + "/game", format_version};
    const auto id_of = [](const Json& json) { return fmt::format("0-{:016x}", fingerprint(json)); };
    std::string id;
    if (!store_->load(old_game, [&](const Json& json) { id = id_of(json); }) || id == stored_shelves().migrated) {
        return;
    }
    std::optional<Draft> found;
    store_->load(old_game, [&](const Json& json) {
        found = {id_of(json), std::make_shared<const Json>(json), inspect_(json).shelf, true};
    });
    if (!found) {
        return;
    }
    if (!store_->load(document_of(found->id), inspect_)) {
        save(found->id, *found->game, found->shelf, true);
    }
    if (unsaved_.empty()) {
        change_shelves([&found](Shelves& shelves) { shelves.migrated = found->id; });
    }
}

} // namespace table
