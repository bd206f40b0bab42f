#include "nim/game.hpp"

#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "nim/opponents.hpp"
#include "nim/setup_line.hpp"

#include <nlohmann/json.hpp>

namespace nim {

std::string_view key_of(Mode mode) {
    constexpr std::array<std::string_view, 8> keys{"quick",   "custom", "level", "practice",
                                                   "warm-up", "exam",   "task",  "shift"};
    return keys.at(static_cast<std::size_t>(mode));
}

bool Game::is_computer(const Match& match, std::size_t seat) {
    return seat == seat_of(match.setup(), Side::opponent) && match.is_computer(Side::opponent);
}

std::size_t Game::seat_to_move(const Match& match, std::size_t move_count) {
    return seat_of(match.setup(), match.mover_at(move_count));
}

std::size_t Game::seat_of(const Setup& setup, Side side) {
    return static_cast<std::size_t>(setup.viewpoint.seat == 1 ? other(side) : side);
}

std::vector<std::size_t> Game::winners(const Match& match) {
    const std::optional<Side> winner = match.winner();
    return winner ? std::vector{seat_of(match.setup(), *winner)} : std::vector<std::size_t>();
}

Setup Game::rematch_of(const Match& match) {
    Setup setup = match.setup();
    setup.starter = other(setup.starter);
    return setup;
}

Setup Game::seen_from(Setup setup, const core::Viewpoint& viewpoint) {
    const std::size_t first = seat_of(setup, setup.starter);
    setup.viewpoint = viewpoint;
    // Far from each other, people go by the nicknames of their seats.
    setup.names = viewpoint.is_distant ? Setup().names : setup.names;
    setup.starter = seat_of(setup, Side::player) == first ? Side::player : Side::opponent;
    return setup;
}

std::vector<Move> Game::plan(const Match& match, const Effort& /*effort*/, const std::atomic<bool>& /*cancelled*/) {
    return {reply(match)};
}

core::Json Game::effort_json(const Effort& /*effort*/) {
    return nullptr;
}

Setup Game::read_setup(const core::Json& json) {
    return nim::read_setup(json);
}

core::Json Game::setup_json(const Setup& setup) {
    return nim::setup_json(seen_from(setup, {}));
}

Move Game::read_move(const Match& /*match*/, const core::Json& json) {
    return nim::read_move(json);
}

core::Json Game::move_json(const Match& /*match*/, const Move& move) {
    return nim::move_json(move);
}

Game::Origin Game::read_origin(const core::Json& game) {
    constexpr std::array modes{Mode::quick,   Mode::custom, Mode::level, Mode::practice,
                               Mode::warm_up, Mode::exam,   Mode::task};
    constexpr std::uint64_t most_tasks = 99;
    constexpr std::uint64_t most_wins = 1'000'000;
    const core::Json* mode = core::find_field(game, "mode", tr("what a fault is in", "the game"));
    const core::Json& score = core::object_or_none(game, "score");
    const auto wins_of = [&score](Side side) {
        return static_cast<std::size_t>(core::count_or(score, key_of(side), 0, most_wins));
    };
    return {.mode = mode == nullptr ? Mode::quick : core::read_choice(*mode, verbatim("mode"), modes),
            .level = core::text_or(game, "level", ""),
            .aids = core::flag_or(game, "aids", true),
            .has_bags = core::flag_or(game, "bags", false),
            .work = core::text_or(game, "work", ""),
            .task = static_cast<std::size_t>(core::count_or(game, "task", 0, most_tasks)),
            .score = {wins_of(Side::player), wins_of(Side::opponent)}};
}

void Game::write_origin(const Origin& origin, core::Json& game) {
    game["mode"] = key_of(origin.mode);
    game["level"] = origin.level;
    if (!origin.aids) {
        game["aids"] = false;
    }
    if (origin.mode == Mode::task) {
        game["bags"] = origin.has_bags;
        game["work"] = origin.work;
        game["task"] = origin.task;
    }
    if (origin.score != Origin().score) {
        game["score"] = {{key_of(Side::player), origin.score[0]}, {key_of(Side::opponent), origin.score[1]}};
    }
}

std::string Game::setup_text(const Setup& setup) {
    return setup_line(seen_from(setup, {}));
}

Setup Game::parse_setup(std::string_view text) {
    return parse_setup_line(text);
}

std::string Game::move_text(const Match& /*match*/, const Move& move) {
    return nim::move_text(move);
}

Move Game::parse_move(const Match& /*match*/, std::string_view text) {
    return nim::parse_move(text);
}

} // namespace nim
