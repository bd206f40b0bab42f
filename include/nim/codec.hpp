#pragma once

#include "core/json.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"

#include <string>
#include <string_view>

// Setups and moves as files hold them. The readers throw core::InputError, naming the cause.

namespace nim {

/// From an object's "names", which may be left out.
std::array<std::string, 2> read_names(const core::Json& json);

/// Validated.
Setup read_setup(const core::Json& json);
core::Json setup_json(const Setup& setup);

/// Whether it is legal is for the match to say.
Move read_move(const core::Json& json);
core::Json move_json(const Move& move);

/// With piles counted from 1: "2 from 1", "1 from 2 leaving 3 after", "4 from both", "split 3 from 2".
std::string move_text(const Move& move);
Move parse_move(std::string_view text);

} // namespace nim
