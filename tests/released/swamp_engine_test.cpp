#include "core/files.hpp"
#include "swamp/computer.hpp"
#include "swamp/notation.hpp"

#include "released/digest.hpp"
#include "support/catch.hpp"
#include "swamp/move_text.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sstream>

using swamp::Strength;

namespace {

swamp::Situation situation_in(const std::string& file, int line_number) {
    std::istringstream lines(core::read_file(file));
    std::string line;
    while (line_number-- > 0) {
        REQUIRE(std::getline(lines, line));
    }
    return swamp::read_position(core::parse_json(line));
}

swamp::Situation real_game(int line_number) {
    return situation_in("tests/samples/v1/swamp/positions.jsonl", line_number);
}

swamp::Situation set_piece(int line_number) {
    return situation_in("tests/released/positions.jsonl", line_number);
}

/// How many ways there are to play `depth` actions, across the ends of turns.
std::uint64_t count_paths(const swamp::Board& board, swamp::State state, int depth) {
    if (depth == 0) {
        return 1;
    }
    while (!state.is_over() && state.ready().empty()) {
        swamp::end_turn(state);
    }
    std::uint64_t paths = 0;
    for (const swamp::Area from : state.is_over() ? swamp::AreaSet() : state.ready()) {
        for (const swamp::Action& action : swamp::distinct_actions(board, state, from)) {
            swamp::State after = state;
            swamp::apply(board, after, action);
            paths += count_paths(board, after, depth - 1);
        }
    }
    return paths;
}

std::string counts_to_depth(const swamp::Situation& situation, int deepest) {
    std::vector<std::uint64_t> counts;
    for (int depth = 1; depth <= deepest; ++depth) {
        counts.push_back(count_paths(situation.board, situation.state, depth));
    }
    return fmt::format("{}", fmt::join(counts, " "));
}

std::string tiles_of(std::uint64_t seed) {
    const swamp::Board board = swamp::Board::shuffled(seed);
    std::vector<std::string> tiles;
    for (const swamp::Tile& tile : board.tiles()) {
        tiles.push_back(fmt::format("{}/{}", tile.number, tile.turn));
    }
    return fmt::format("{}", fmt::join(tiles, " "));
}

/// The seats in the order of play.
std::string lot_of(std::uint64_t seed, std::size_t players) {
    const swamp::Match match({.seed = seed, .seats = std::vector<std::optional<Strength>>(players)});
    std::string seats;
    for (std::size_t player = 0; player < players; ++player) {
        seats += std::to_string(index_of(match.seat_of(static_cast<swamp::Player>(player))));
    }
    return seats;
}

/// In which the signatures were taken.
core::Json pinned_form(const swamp::Board& board, const swamp::Move& move) {
    if (const auto* taken = std::get_if<swamp::TakeHome>(&move)) {
        return {{"home", swamp::home_text(board, taken->home)}};
    }
    if (const auto* placed = std::get_if<swamp::PlaceFly>(&move)) {
        return {{"fly", board.name_of(placed->area)}};
    }
    return swamp::action_json(board, std::get<swamp::Action>(move));
}

/// Every move of a game between equals, from the choice of homes on.
std::string signature_of_game(Strength strength, std::size_t players) {
    swamp::Match match({.seed = players, .seats = std::vector<std::optional<Strength>>(players, strength)});
    Digest digest;
    for (std::uint64_t turn = 0; !match.state().is_over(); ++turn) {
        for (const swamp::Move& move : swamp::plan(match, strength, {.work = 20, .threads = 1}, turn)) {
            digest.add(pinned_form(match.board(), move).dump());
            match.play(move);
        }
    }
    return fmt::format("{} rounds, {}", match.state().round, digest.hex());
}

std::string signature_of_search(const swamp::Situation& situation) {
    Digest digest;
    for (const std::uint64_t work : {1U, 30U, 300U, 1000U}) {
        for (const swamp::Action& action :
             swamp::think(situation.board, situation.state, Strength::hard, {.work = work, .threads = 2}, work)) {
            digest.add(swamp::action_json(situation.board, action).dump());
        }
    }
    return digest.hex();
}

} // namespace

TEST_CASE("positions have the released numbers of moves") {
    CHECK(counts_to_depth(real_game(1), 3) == "127 11003 727250");
    CHECK(counts_to_depth(real_game(2), 3) == "21 352 4410");
    CHECK(counts_to_depth(set_piece(1), 4) == "50 598 8918 159198");
    CHECK(counts_to_depth(set_piece(2), 3) == "97 3145 32241");
    CHECK(counts_to_depth(set_piece(3), 4) == "22 136 1650 21352");
}

TEST_CASE("a seed gives the released tiles and lot") {
    CHECK(tiles_of(7) == "15/0 9/5 17/1 2/0 12/4 18/5 4/3 16/0 3/0 6/3 13/0 7/4 5/4 1/3 11/1 14/4 10/5 8/0 19/5");
    CHECK(lot_of(7, 4) == "3102");
    Digest tiles;
    Digest lots;
    for (std::uint64_t step = 0; step < 200; ++step) {
        for (const std::uint64_t seed : {step, UINT64_MAX - step}) {
            tiles.add(tiles_of(seed));
            lots.add(lot_of(seed, 2) + lot_of(seed, 3) + lot_of(seed, 4));
        }
    }
    CHECK(tiles.hex() == "de4058380bd1c3a3");
    CHECK(lots.hex() == "d5be64ed752b57c1");
}

TEST_CASE("Hard searches as released under a work budget") {
    CHECK(signature_of_search(real_game(1)) == "51aad30b5c546c91");
    CHECK(signature_of_search(real_game(2)) == "32fe5ae7e4474ec1");
    CHECK(signature_of_search(set_piece(2)) == "309c321c06ae8075");
}

TEST_CASE("the computers set up and play as released") {
    CHECK(signature_of_game(Strength::easy, 2) == "27 rounds, ee3c2267c4c985bf");
    CHECK(signature_of_game(Strength::easy, 4) == "100 rounds, 0b83f54a27f3619c");
    CHECK(signature_of_game(Strength::medium, 2) == "11 rounds, 2a98dbf672f8adb6");
    CHECK(signature_of_game(Strength::medium, 3) == "13 rounds, 4f0538a269e33bd5");
    CHECK(signature_of_game(Strength::hard, 2) == "9 rounds, 2eeefb6b3021b15a");
    CHECK(signature_of_game(Strength::hard, 3) == "11 rounds, 9add8a02b572e7e7");
    CHECK(signature_of_game(Strength::hard, 4) == "12 rounds, 70250e5d82300c78");
}
