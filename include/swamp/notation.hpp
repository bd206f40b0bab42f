#pragma once

#include "core/json.hpp"
#include "swamp/match.hpp"

// Positions and actions as JSON. The readers take names in any letter case and pass over keys that they do not know.
// They throw core::InputError, naming the cause.

namespace swamp {

struct Situation {
    Board board;
    State state;
};

/// `"format":{"board":37,"ending":"feast","start":"fair","teams":false}` in a position or a setup. Any part may be
/// left out, and Classic is not written.
Format read_format(const core::Json& holder);
void write_format(const Format& format, core::Json& holder);

/// `{"tiles":[[7,0],…],"players":2,"to_move":0,"animals":[…]}`, with optional "round", "quiet_rounds", "round_changed",
/// "captures" and "format". It need not be reachable, and is never over as it is read: the next action or end of turn
/// decides.
Situation read_position(const core::Json& json);
/// With every optional key, and "winners" if the game is over.
core::Json position_json(const Board& board, const State& state);
/// `[{"area":"A0","owner":0,"kind":"fly","spent":false},…]`, by area.
core::Json animals_json(const Board& board, const State& state);

/// The two halves of `read_position`.
Board read_board(const core::Json& position);
State read_state(const Board& board, const core::Json& position);

/// `{"from":"A0","action":"displace","path":["A1","B0"],"pushes":[null,"B2"]}`. Only a DISPLACE has "pushes".
core::Json action_json(const Board& board, const Action& action);

} // namespace swamp
