#pragma once

#include "core/json.hpp"
#include "swamp/advice.hpp"
#include "swamp/match.hpp"

#include <span>

// The tutorial, the strategy lessons and the puzzles; docs/swamp-puzzles.md has their goals and files.

namespace swamp {

inline constexpr int hardest_grade = 4;

enum class Aim : std::uint8_t {
    action, ///< Make an action with a kind of animal.
    win,    ///< Win in this turn.
    save,   ///< End this turn so that the enemy can capture nothing in its next.
    home    ///< Take a good home.
};

/// What a lesson asks for. Each field after the aim serves one aim.
struct Goal {
    Aim aim = Aim::action;
    Kind kind = Kind::fly;
    Verb verb = Verb::move;
    int captures = 0;             ///< At least so many by that action.
    Ending ending = Ending::none; ///< How to win; none is any way.
    std::vector<Home> homes;      ///< The right ones.
    bool may_exchange = false;    ///< Otherwise an EXCHANGE misses a `save`, since it gives up a snake.
};

/// The game that a position comes from.
struct Source {
    Setup setup;
    std::size_t move_count = 0;
};

/// A position with a goal. A puzzle has no texts: the screen words it.
struct Lesson {
    std::string id;
    std::string title;
    std::string text;   ///< The rule.
    std::string task;   ///< What to do now.
    std::string praise; ///< Once it is done.
    Board board;
    State state;
    Goal goal;
    std::vector<Move> solution;
    int grade = 0;                ///< 1 to `hardest_grade` for a puzzle.
    std::optional<Source> source; ///< Of a puzzle, or of a lesson on homes.
};

enum class Verdict : std::uint8_t { open, solved, missed };

/// The object of lessons.json or strategy.json in assets/swamp/text. Throws core::InputError.
std::vector<Lesson> read_lessons(const core::Json& json);
/// The object of puzzles.json there, easiest first. Throws core::InputError.
std::vector<Lesson> read_puzzles(const core::Json& json);

/// The opening, between two people. The learner is to move and sits in the first seat.
Match match_of(const Lesson& lesson);
/// How a match that began as `match_of` stands. A puzzle stays open until the turn ends or an animal is given up.
Verdict judge(const Lesson& lesson, const Match& match);
/// For a missed `save` whose turn has just ended, the fewest enemy actions of which the last captures. Otherwise
/// empty, also if the only fault was an EXCHANGE.
std::vector<Action> refutation(const Lesson& lesson, const Match& match);

/// Whether its solution wins by the number of animals.
bool is_won_on_areas(const Lesson& lesson);
/// How many of the learner's moves follow the one solution that is kept. Its last is always left to make.
std::size_t moves_on_track(const Lesson& lesson, std::span<const Move> made);
/// What comes next, in a match that has kept to the solution.
Advice advice_on(const Lesson& lesson, const Match& match);

} // namespace swamp
