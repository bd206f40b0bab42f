#include "server/hosted_game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {
namespace {

core::Json standing_json(const HostedGame& game) {
    core::Json json = online::sheet_json(game.sheet);
    json["to_move"] = game.to_move ? core::Json(*game.to_move) : core::Json();
    json["winners"] = game.winners;
    return json;
}

} // namespace

std::optional<std::size_t> HostedGame::seat_of(std::string_view token) const {
    const auto lock = std::ranges::find_if(locks, [token](const Lock& each) { return each.opens_with(token); });
    return lock == locks.end() ? std::nullopt : std::optional(static_cast<std::size_t>(lock - locks.begin()));
}

bool HostedGame::has_been_joined() const {
    return std::ranges::any_of(locks, [](const Lock& lock) { return !lock.hash.empty(); });
}

bool HostedGame::awaits_server() const {
    if (!to_move || !has_been_joined()) {
        return false;
    }
    const online::Chair& chair = sheet.seats.at(*to_move);
    return chair.holder == online::Holder::computer || chair.resigned;
}

std::string public_json(const HostedGame& game) {
    core::Json json = standing_json(game);
    json["code"] = game.code;
    json["game"] = game.kind;
    // The setup and the moves are JSON already, and most of the bytes.
    std::string text = json.dump();
    text.back() = ',';
    text += "\"setup\":" + game.setup + ",\"moves\":[";
    for (const PlayedMove& move : game.moves) {
        text += &move == game.moves.data() ? "" : ",";
        text += move.json;
    }
    return text + "]}\n";
}

std::string stored_state(const HostedGame& game) {
    core::Json json = standing_json(game);
    for (const Lock& lock : game.locks) {
        json["locks"].push_back(lock_json(lock));
    }
    return json.dump();
}

void read_stored_state(const std::string& text, HostedGame& game) {
    const core::Json json = core::Json::parse(text);
    game.sheet = online::read_sheet(json);
    for (const core::Json& lock : json.at("locks")) {
        game.locks.push_back(read_lock(lock));
    }
    if (!json.at("to_move").is_null()) {
        game.to_move = json.at("to_move").get<std::size_t>();
    }
    json.at("winners").get_to(game.winners);
}

} // namespace server
