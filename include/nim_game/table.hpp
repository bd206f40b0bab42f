#pragma once

#include "nim/game.hpp"
#include "table/table.hpp"

extern template class table::Table<nim::Game>;

namespace nim_game {

using nim::Mode;
using Origin = nim::Game::Origin;
using Record = table::Record<nim::Game>;
using Table = table::Table<nim::Game>;

} // namespace nim_game
