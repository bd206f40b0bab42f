#pragma once

#include "nim/position.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/gui.hpp"

namespace nim_game {

/// The places whose vessels are in each state. The rest have drained away.
struct VesselStates {
    nim::Counts full;
    nim::Counts pointed_at;
    nim::Counts marked;
    bool is_on_film = false;
    bool is_alive = false; ///< Each heartbeat runs out to its tips.
};

/// All of a tree but its drops.
void draw_vessels(ui::Gui& gui, const TreeLayout& layout, const VesselStates& states);
/// Across the vessel that is to be cut.
void draw_scissors(ui::Canvas& canvas, const TreeLayout& layout, nim::Count place);

} // namespace nim_game
