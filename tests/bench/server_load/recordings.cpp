#include "recordings.hpp"

#include "server/sitting.hpp"
#include "swamp/game.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace load {
namespace {

using core::Json;

Recording record(const std::string& kind, const Json& setup, const Json& moves) {
    Recording recording{server::new_game("", kind, setup, false)};
    server::HostedGame& game = recording.game;
    const std::unique_ptr<server::Referee> referee = server::make_referee(kind, setup);
    server::Sitting sitting(game, *referee);
    for (std::string& token : recording.tokens) {
        token = sitting.sit("Player", "", server::fresh_claim()).token;
    }
    for (const Json& move : moves) {
        sitting.move(referee->to_move(game.sheet).value(), game.moves.size(), Json::array({move}));
        recording.move_list += (recording.move_list.empty() ? "" : ",") + game.moves.back().json;
        recording.move_ends.push_back(recording.move_list.size());
    }
    return recording;
}

/// A drop at a time, so that it outlasts the run.
Recording record_nim() {
    constexpr std::size_t piles = 4;
    constexpr std::size_t drops = 20;
    Json moves = Json::array();
    for (std::size_t ply = 0; ply < piles * drops; ++ply) {
        moves.push_back({{"pile", ply % piles}, {"take", 1}});
    }
    return record("nim", {{"piles", std::vector(piles, drops)}, {"opponent", "human"}}, moves);
}

Recording record_swamp(std::uint64_t seed) {
    swamp::Match match({.seed = seed, .seats = {std::nullopt, std::nullopt}});
    Json moves = Json::array();
    while (!swamp::Game::is_over(match)) {
        for (const swamp::Move& move : swamp::plan(match, swamp::Strength::medium, {}, seed)) {
            moves.push_back(swamp::Game::move_json(match, move));
            match.play(move);
        }
    }
    return record("swamp", swamp::Game::setup_json(match.setup()), moves);
}

} // namespace

std::size_t Recording::moves_shown_in(std::string_view answer) const {
    constexpr std::string_view key = "\"moves\":[";
    const std::size_t start = answer.find(key);
    if (start == std::string_view::npos) {
        return 0;
    }
    const auto same = std::ranges::mismatch(move_list, answer.substr(start + key.size())).in1 - move_list.begin();
    return static_cast<std::size_t>(std::ranges::upper_bound(move_ends, static_cast<std::size_t>(same)) -
                                    move_ends.begin());
}

std::vector<Recording> record_games() {
    constexpr std::size_t wanted = 62;
    constexpr std::size_t moves_to_outlast_the_run = 100;
    std::vector<Recording> recordings;
    for (std::uint64_t seed = 0; recordings.size() < wanted; ++seed) {
        if (Recording swamp = record_swamp(seed); swamp.game.moves.size() >= moves_to_outlast_the_run) {
            recordings.push_back(record_nim());
            recordings.push_back(std::move(swamp));
        }
    }
    return recordings;
}

} // namespace load
