#pragma once

#include "swamp/match.hpp"

namespace swamp {

/// What a move is good for. Of those that hold, the first is given, except that an EXCHANGE that shields says so.
enum class Reason : std::uint8_t {
    wins,     ///< The plan that it begins wins in this turn.
    trades,   ///< An EXCHANGE, after which the enemy has `count` snakes.
    captures, ///< `count` enemy animals.
    stuns,
    escapes,     ///< The animal was in danger, and is not.
    shields,     ///< `count` others were, and are not.
    grows,       ///< The player then has `count` animals.
    makes_frog,  ///< The enemy has `count` flies.
    makes_snake, ///< The enemy has `count` frogs.
    stalks,      ///< It could capture from where it ends, and could not before.
    makes_way,   ///< A later action of the plan enters the area that it leaves.
    finds_room,  ///< It could double from there.
    finds_lily,  ///< It could evolve from there: for a fly, and for a frog the next.
    finds_water,
    closes_in, ///< It ends nearer to the enemy.
    stays_snake,
    towards_safety, ///< It is part of a plan that saves every animal, which only a puzzle knows.
    good_home,      ///< It has `count` areas of dirt, and `lilies` lily pads.
    rests,          ///< The plan does nothing more.
    plays_well      ///< None of these, but the search liked what came of it.
};

struct Advice {
    Move move;
    Reason reason = Reason::plays_well;
    int count = 0;
    int lilies = 0;
    bool is_risky = false; ///< The animal, or the new fly, is in danger where the plan leaves it.
};

/// The first move of a legal plan for the player to move that is a choice and does something, and what for.
Advice advice_from(const Match& match, std::span<const Move> plan);

} // namespace swamp
