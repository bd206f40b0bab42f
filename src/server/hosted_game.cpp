#include "server/hosted_game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {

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
    core::Json json = online::sheet_json(game.sheet);
    json["code"] = game.code;
    json["game"] = game.kind;
    json["to_move"] = game.to_move ? core::Json(*game.to_move) : core::Json();
    json["winners"] = game.winners;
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

} // namespace server
