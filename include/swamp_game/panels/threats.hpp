#pragma once

#include "swamp/match.hpp"
#include "swamp/threats.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// The worst threats in words, under the numbers that they have on the board, as many as there is room for.
void draw_threat_list(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match,
                      std::span<const swamp::Threat> all);

} // namespace swamp_game
