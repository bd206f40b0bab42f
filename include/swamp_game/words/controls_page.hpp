#pragma once

#include "swamp_game/content.hpp"
#include "ui/context.hpp"

namespace swamp_game {

/// The rule book's last page: how to play with the device in hand, and its keys as they are bound.
RulePage controls_page(const ui::Context& context);

} // namespace swamp_game
