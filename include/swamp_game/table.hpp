#pragma once

#include "swamp/game.hpp"
#include "table/table.hpp"

extern template class table::Table<swamp::Game>;

namespace swamp_game {

using Origin = swamp::Game::Origin;
using Record = table::Record<swamp::Game>;
using Table = table::Table<swamp::Game>;

} // namespace swamp_game
