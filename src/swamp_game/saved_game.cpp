#include "swamp_game/saved_game.hpp"

#include "swamp/move_text.hpp"
#include "swamp/seats.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace swamp_game {
namespace {

using core::Json;

constexpr core::FileFormat game_file{.name = "game", .version = 1};

swamp::Setup read_setup(const Json& json) {
    swamp::Seats seats;
    for (const Json& seat : core::as_array(json.at("seats"))) {
        seats.push_back(swamp::seat_named(seat.get<std::string>()));
    }
    return {.seed = core::whole_number(json.at("seed")), .seats = std::move(seats)};
}

Json setup_json(const swamp::Setup& setup) {
    Json seats = Json::array();
    for (const std::optional<swamp::Strength> seat : setup.seats) {
        seats.push_back(swamp::seat_key(seat));
    }
    return {{"seed", setup.seed}, {"seats", std::move(seats)}};
}

/// Whether `found` is the beginning of `game`, which is known to be legal.
bool is_start_of(const Json& found, const Json& game) {
    const Json& moves = core::as_array(found.at("moves"));
    const Json& all_moves = game.at("moves");
    return read_setup(found.at("setup")) == read_setup(game.at("setup")) && moves.size() <= all_moves.size() &&
           std::equal(moves.begin(), moves.end(), all_moves.begin());
}

} // namespace

swamp::Match read_game(const Json& json) {
    swamp::Match match(read_setup(json.at("setup")));
    for (const Json& move : core::as_array(json.at("moves"))) {
        match.play(swamp::parse_move(match.board(), move.get<std::string>()));
    }
    return match;
}

Json game_json(const swamp::Match& match) {
    Json moves = Json::array();
    for (const swamp::Move& move : match.moves()) {
        moves.push_back(swamp::move_text(match.board(), move));
    }
    return {{"setup", setup_json(match.setup())}, {"moves", std::move(moves)}};
}

std::optional<swamp::Match> load_game(core::Store& store) {
    std::optional<swamp::Match> match;
    store.load(game_file, [&match](const Json& json) { match = read_game(json); });
    return match;
}

void save_game(core::Store& store, const swamp::Match& match) {
    Json game = game_json(match);
    // What is on disk is nearly always this game one action ago, and need not be replayed for every action.
    const auto check = [&game](const Json& found) {
        if (!is_start_of(found, game)) {
            read_game(found);
        }
    };
    store.update(game_file, check, [&game](Json& json) { json = std::move(game); });
}

} // namespace swamp_game
