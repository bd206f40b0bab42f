#include "table/players.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "table/ids.hpp"
#include "table/player_folder.hpp"
#include "table/programs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace table {
namespace {

using core::Json;

core::Document choice_document() {
    return {fmt::format("{}/players", shared_folder)};
}

core::Document document_of(const std::string& id) {
    return {fmt::format("{}/{}", folder_of(shared_folder, id), identity_stem)};
}

std::string_view stem_of(std::string_view name) {
    return name.substr(0, name.find('.'));
}

} // namespace

std::string folder_of(std::string_view program, const std::string& player) {
    return player == first_player ? std::string(program) : fmt::format("{}/players/{}", program, player);
}

Player read_player(const Json& json, std::string id) {
    return {.id = std::move(id),
            .name = core::tidy_name(core::text_or(json, "name", "")),
            .picture = core::known_picture(core::text_or(json, "picture", ""))};
}

void write_player(const Player& player, Json& json) {
    json["name"] = player.name;
    json["picture"] = player.picture;
}

Players::Players(core::Store& store) : store_(&store) {
    settle_imports(store.storage());
    std::string chosen;
    store.load(choice_document(), [&chosen](const Json& json) { chosen = core::text_or(json, "current", ""); });
    const std::vector<std::string> known = ids();
    current_ = load(std::ranges::count(known, chosen) > 0 ? chosen : known.front());
}

std::vector<Player> Players::all() {
    std::vector<Player> players;
    for (const std::string& id : ids()) {
        players.push_back(load(id));
        // Another copy may have renamed them.
        if (id == current_.id) {
            current_ = players.back();
        }
    }
    return players;
}

void Players::choose(const std::string& id) {
    current_ = load(id);
    store_->update(
        choice_document(), [](const Json& /*json*/) {}, [&id](Json& json) { json["current"] = id; });
}

std::optional<Player> Players::add(std::string_view name, std::string_view picture) {
    const Player player{.id = fresh_id(), .name = checked_name(name, ""), .picture = core::known_picture(picture)};
    make_room();
    return save(player) ? std::optional(player) : std::nullopt;
}

void Players::change(const std::string& id, std::string_view name, std::string_view picture) {
    const Player player{.id = id, .name = checked_name(name, id), .picture = core::known_picture(picture)};
    if (save(player) && id == current_.id) {
        current_ = player;
    }
}

bool Players::reset(const std::string& id) {
    // With no files left they would be gone.
    return save(load(id)) && remove_files(id, earned_stems);
}

bool Players::erase(const std::string& id) {
    bool is_gone = true;
    if (id == first_player) {
        is_gone = remove_files(id, player_stems);
    } else {
        for (const std::string_view program : programs) {
            is_gone = store_->remove(folder_of(program, id)) && is_gone;
        }
    }
    if (id == current_.id) {
        choose(ids().front());
    }
    return is_gone;
}

std::string Players::make_room_for(const std::string& wanted) {
    make_room();
    const std::vector<std::size_t> bounds = core::letter_bounds(wanted);
    std::string name = wanted;
    for (int number = 2; !wanted.empty() && is_taken(name, ""); ++number) {
        const std::string ending = fmt::format(" {}", number);
        name = wanted.substr(0, bounds[std::min(bounds.size() - 1, core::max_name_letters - ending.size())]) + ending;
    }
    return name;
}

std::vector<std::string> Players::ids() {
    std::set<std::string> found;
    for (const std::string_view program : programs) {
        for (const std::string& name : store_->list(std::string(program))) {
            if (std::ranges::count(player_stems, stem_of(name)) > 0) {
                found.emplace(first_player);
            }
        }
        for (const std::string& name : store_->list(fmt::format("{}/players", program))) {
            if (is_id(name)) {
                found.insert(name);
            }
        }
    }
    if (found.empty()) {
        found.emplace(first_player);
    }
    return {found.begin(), found.end()};
}

Player Players::load(const std::string& id) {
    Player player{.id = id};
    store_->load(document_of(id), [&](const Json& json) { player = read_player(json, id); });
    return player;
}

bool Players::save(const Player& player) {
    const auto check = [&player](const Json& json) { read_player(json, player.id); };
    return store_->update(document_of(player.id), check, [&player](Json& json) { write_player(player, json); });
}

std::string Players::checked_name(std::string_view name, const std::string& id) {
    std::string line = core::required_name(name);
    if (is_taken(line, id)) {
        throw core::InputError(tr("someone is called {name} already").with("name", verbatim(line)));
    }
    return line;
}

bool Players::is_taken(const std::string& name, const std::string& but) {
    return std::ranges::any_of(all(), [&](const Player& player) {
        return player.id != but && core::lower_case(player.name) == core::lower_case(name);
    });
}

void Players::make_room() {
    const std::vector<std::string> known = ids();
    if (known.size() >= max_players) {
        throw core::InputError(
            trn("there is room for {count} player", "there is room for {count} players", max_players));
    }
    // A first player with no files yet would vanish once there is another.
    save(load(known.front()));
}

bool Players::remove_files(const std::string& id, std::span<const std::string_view> stems) {
    bool are_gone = true;
    for (const std::string_view stem : stems) {
        for (const std::string_view program : programs) {
            const std::string folder = folder_of(program, id);
            for (const std::string& name : store_->list(folder)) {
                if (stem_of(name) == stem) {
                    are_gone = store_->remove(fmt::format("{}/{}", folder, name)) && are_gone;
                }
            }
        }
    }
    return are_gone;
}

} // namespace table
