#pragma once

#include "core/json.hpp"
#include "swamp/match.hpp"

namespace swamp {

/// What a lesson asks for: an action by a kind of animal, or a win.
struct Goal {
    Kind kind = Kind::fly;
    Verb verb = Verb::move;
    int captures = 0;             ///< At least so many by that action.
    Ending ending = Ending::none; ///< If set, the goal is to win so in this turn, by any actions.
};

/// A step of the tutorial: a set position in which the first player is to move.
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
};

enum class Verdict : std::uint8_t { open, solved, missed };

/// The object of assets/swamp/text/lessons.json. Throws core::InputError.
std::vector<Lesson> read_lessons(const core::Json& json);
/// How a match that began from the lesson's position stands.
Verdict judge(const Lesson& lesson, const Match& match);

} // namespace swamp
