#pragma once

#include "core/json.hpp"
#include "nim/match.hpp"

#include <atomic>
#include <string>
#include <string_view>

namespace nim {

enum class Mode {
    quick,
    custom,
    level,
    practice,
    warm_up,
    exam,
    task, ///< Of an assignment.
    shift ///< Never on a table: it only marks a board of a shift for its review.
};

std::string_view key_of(Mode mode);

/// Nim as a table plays it; table/game.hpp has the contract.
struct Game {
    using Setup = nim::Setup;
    using Move = nim::Move;
    using Match = nim::Match;

    /// Where a game was started, which decides what a win earns and what comes next.
    struct Origin {
        Mode mode = Mode::custom;
        std::string level; ///< The level's id, for a level, its bonus and warm-up boards, and a task of it.
        bool aids = true;
        bool has_bags = false; ///< With the aids off, the X-ray's bags are still allowed.
        std::string work{};    ///< For a task: the id of the player's work on its assignment, and which task it is.
        std::size_t task = 0;
        std::array<std::size_t, 2> score{}; ///< Between two at one screen: each side's wins before this game.

        bool operator==(const Origin&) const = default;
    };

    struct Effort {};

    static constexpr std::string_view key = "drnim";
    static constexpr std::string_view api_name = "nim";
    static constexpr bool answers_at_once = true;

    static std::size_t seat_count(const Match& /*match*/) { return 2; }
    static bool is_computer(const Match& match, std::size_t seat);
    static std::size_t seat_to_move(const Match& match, std::size_t move_count);
    static std::size_t seat_of(const Setup& setup, Side side);
    static bool is_over(const Match& match) { return match.winner().has_value(); }
    static std::vector<std::size_t> winners(const Match& match);
    static std::vector<std::vector<std::size_t>> sides_in_play(const Match& /*match*/) { return {{0}, {1}}; }
    static std::optional<Move> resignation(const Match& /*match*/) { return std::nullopt; }
    static Setup rematch_of(const Match& match);
    static Setup seen_from(Setup setup, const core::Viewpoint& viewpoint);
    static std::vector<Move> plan(const Match& match, const Effort& effort, const std::atomic<bool>& cancelled);
    static Effort read_effort(const core::Json& /*json*/) { return {}; }
    static core::Json effort_json(const Effort& effort);

    static Setup read_setup(const core::Json& json);
    static core::Json setup_json(const Setup& setup);
    static Move read_move(const Match& match, const core::Json& json);
    static core::Json move_json(const Match& match, const Move& move);
    static Origin read_origin(const core::Json& game);
    static void write_origin(const Origin& origin, core::Json& game);

    static std::string setup_text(const Setup& setup);
    static Setup parse_setup(std::string_view text);
    static std::string move_text(const Match& match, const Move& move);
    static Move parse_move(const Match& match, std::string_view text);
};

} // namespace nim
