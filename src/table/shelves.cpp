#include "table/shelves.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "table/ids.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace table {
namespace {

constexpr std::array<const char*, 3> shelf_keys{"played", "unplayed", "finished"};
constexpr std::size_t most_finished = 100;

void check_id(const std::string& id) {
    if (!is_id(id)) {
        throw core::InputError(tr("{text} is not the name of a game").with("text", verbatim(core::in_quotes(id))));
    }
}

} // namespace

void Shelves::put(const std::string& id, Shelf shelf, bool to_front) {
    if (has_in_place(id, shelf, to_front)) {
        return;
    }
    if (to_front) {
        last = id;
    }
    for (std::vector<std::string>& row : ids) {
        std::erase(row, id);
    }
    std::vector<std::string>& row = ids.at(static_cast<std::size_t>(shelf));
    row.insert(row.begin(), id);
    if (shelf == Shelf::finished && row.size() > most_finished) {
        row.resize(most_finished);
    }
}

bool Shelves::has_in_place(const std::string& id, Shelf shelf, bool to_front) const {
    const std::vector<std::string>& row = of(shelf);
    if (to_front) {
        return last == id && !row.empty() && row.front() == id;
    }
    return std::ranges::find(row, id) != row.end();
}

void Shelves::remove(const std::string& id) {
    for (std::vector<std::string>& row : ids) {
        std::erase(row, id);
    }
    if (last == id) {
        last.clear();
    }
}

Shelves read_shelves(const core::Json& json) {
    Shelves shelves{.last = core::text_or(json, "last", ""), .migrated = core::text_or(json, "migrated", "")};
    for (std::size_t shelf = 0; shelf < shelf_keys.size(); ++shelf) {
        shelves.ids.at(shelf) = core::texts_or_none(json, shelf_keys.at(shelf));
        std::ranges::for_each(shelves.ids.at(shelf), check_id);
    }
    if (!shelves.last.empty()) {
        check_id(shelves.last);
    }
    return shelves;
}

void write_shelves(const Shelves& shelves, core::Json& json) {
    for (std::size_t shelf = 0; shelf < shelf_keys.size(); ++shelf) {
        json[shelf_keys.at(shelf)] = shelves.ids.at(shelf);
    }
    json["last"] = shelves.last;
    json["migrated"] = shelves.migrated;
}

} // namespace table
