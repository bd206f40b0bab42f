#pragma once

#include "core/json.hpp"
#include "swamp/computer.hpp"

namespace swamp {

/// Swamp as a table plays it; table/game.hpp has the contract.
struct Game {
    using Setup = swamp::Setup;
    using Move = swamp::Move;
    using Match = swamp::Match;
    using Effort = swamp::Effort;

    /// Both are empty for a guest, and for a computer's seat.
    struct Person {
        std::string name;
        std::string picture;

        bool operator==(const Person&) const = default;
    };

    /// What was agreed at the table, which the rules know nothing of.
    struct Origin {
        std::vector<Person> people{}; ///< By seat. Those past its end are guests.
        bool aids = true;

        bool operator==(const Origin&) const = default;
    };

    static constexpr std::string_view key = "swamp";
    static constexpr std::string_view api_name = key;
    static constexpr bool answers_at_once = false;

    static std::size_t seat_count(const Match& match) { return match.setup().seats.size(); }
    static bool is_computer(const Match& match, std::size_t seat) { return match.setup().seats.at(seat).has_value(); }
    static std::size_t seat_to_move(const Match& match, std::size_t move_count) {
        return index_of(match.seat_of(match.position_at(move_count).state.to_move));
    }
    static bool is_over(const Match& match) { return match.position().phase == Phase::over; }
    static std::vector<std::size_t> winners(const Match& match);
    static std::vector<std::vector<std::size_t>> sides_in_play(const Match& match);
    static std::optional<Move> resignation(const Match& match);
    static Setup rematch_of(const Match& match);
    static Setup seen_from(Setup setup, const core::Viewpoint& viewpoint);
    /// For a person's seat, this is what Hard would do: a hint.
    static std::vector<Move> plan(const Match& match, Effort effort, const std::atomic<bool>& cancelled);
    static Effort read_effort(const core::Json& json);
    static core::Json effort_json(const Effort& effort);

    static Setup read_setup(const core::Json& json);
    static core::Json setup_json(const Setup& setup);
    /// A move is kept as its text.
    static Move read_move(const Match& match, const core::Json& json);
    static core::Json move_json(const Match& match, const Move& move);
    static Origin read_origin(const core::Json& game);
    static void write_origin(const Origin& origin, core::Json& game);

    static std::string setup_text(const Setup& setup);
    static Setup parse_setup(std::string_view text);
    static std::string move_text(const Match& match, const Move& move);
    static Move parse_move(const Match& match, std::string_view text);
};

} // namespace swamp
