#pragma once

#include "core/json.hpp"
#include "core/storage.hpp"

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace core {

/// One of the player's files: a JSON object with a format version under "version".
struct Document {
    std::string path; ///< Without ".json".
    int version = 1;
};

/// The player's files. Nothing here throws: trouble becomes a notice, and play goes on.
class Store {
public:
    /// Takes a file's object; throws InputError if it is damaged. It may run under the lock, so it uses no store.
    using Reader = std::function<void(const Json&)>;
    /// Changes a file's object, which is empty if there is no file yet.
    using Editor = std::function<void(Json&)>;

    /// `storage` must outlive this.
    explicit Store(Storage& storage) : storage_(&storage) {}

    /// Hands the file to `read`; false if there is none or it cannot be used. A damaged file is kept under a new
    /// name. One from a newer version stays in place, and this version uses a file of its own beside it.
    bool load(const Document& document, const Reader& read);

    /// Loads, edits and replaces the file under a lock, so that two copies of the game lose nothing of each other's.
    /// `check` guards what is on disk now, as `read` does in `load`. False if a change could not be written.
    bool update(const Document& document, const Reader& check, const Editor& edit);

    /// The names in a folder.
    std::vector<std::string> list(const std::string& folder);
    /// A file, named with its ending, or a folder. False if it is still there.
    bool remove(const std::string& path);

    /// Each trouble is told once.
    void tell(const std::string& notice);
    /// What the player has not yet been told.
    std::vector<std::string> take_notices();

private:
    struct Found;

    Found find(const Document& document, const Reader& read);
    bool set_aside(const Found& found);
    void tell_stuck_damage(const Found& found);

    Storage* storage_;
    std::vector<std::string> notices_;
    std::set<std::string> told_;
    bool told_unsaved_ = false;
};

/// The version of a file's object, which is 1 if it names none. Throws InputError.
std::uint64_t version_of(const Json& json);
/// As the store writes it. Throws FileError if it could not be read again.
std::string file_text(const Json& json);

} // namespace core
