#pragma once

#include "core/store.hpp"
#include "table/shelves.hpp"

#include <map>

namespace table {

/// One player's games of one program, a file each. It knows no game's rules.
class Library {
public:
    struct Summary {
        Shelf shelf = Shelf::unplayed;
        std::int64_t saved_at = 0;
    };
    /// Checks a game's file whole. Throws core::InputError.
    using Inspector = Summary (*)(const core::Json&);

    /// Takes in the folder's game.json of version 1, if that is new to it. `store` must outlive the library.
    Library(core::Store& store, std::string folder, Inspector inspect);

    /// The games that Continue tries, in order. Some may be gone, or have ended.
    std::vector<std::string> to_continue();
    /// The one that was most recently started or moved in; empty if there is none.
    std::string last();

    struct Listing {
        std::vector<std::string> unfinished; ///< In the order of `to_continue`.
        std::vector<std::string> finished;   ///< The latest first.
    };
    Listing list();

    /// Hands over a game as it is on disk now. False if there is none, or it cannot be used.
    bool peek(const std::string& id, const core::Store::Reader& read);
    /// The same, for a game that may then be saved.
    bool open(const std::string& id, const core::Store::Reader& read);

    /// Returns the game's id, which is a new one if another copy has changed the game since this one opened or saved
    /// it: both are kept. A game that cannot be written stays here, and is tried again with every later save.
    std::string save(const std::string& id, core::Json game, Shelf shelf, bool to_front);
    /// The game will not be saved again until it is opened.
    void close(const std::string& id);
    void erase(const std::string& id);

private:
    struct Draft {
        std::string id;
        std::shared_ptr<const core::Json> game;
        Shelf shelf = Shelf::unplayed;
        bool to_front = false;
    };
    enum class Written { yes, no, changed_elsewhere };

    core::Document document_of(const std::string& id) const;
    std::vector<std::string> ids_on_disk();
    core::Document shelves_document() const;
    /// As they are on disk now.
    const Shelves& stored_shelves();
    void rebuild_shelves();
    Shelves shelves();
    bool shelve(const std::string& id, Shelf shelf, bool to_front);
    bool change_shelves(const std::function<void(Shelves&)>& edit);
    bool rewrite_shelves(const std::function<void(Shelves&)>& edit);
    Written write(const Draft& draft);
    /// Under a new id if need be.
    bool store(Draft& draft);
    void migrate();

    core::Store* store_;
    std::string folder_;
    Inspector inspect_;
    Shelves stored_; ///< As last read or written.
    core::Store::Memo stored_bytes_;
    std::map<std::string, std::uint64_t> seen_; ///< The fingerprint of each game as this copy last opened or saved it.
    std::vector<Draft> unsaved_;                ///< Oldest first.
};

} // namespace table
