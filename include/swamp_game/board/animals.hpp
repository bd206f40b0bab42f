#pragma once

#include "swamp/match.hpp"
#include "swamp_game/board/layout.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// How far through its depiction an action takes effect.
inline constexpr float landing = 0.66F;

/// The animals where they stand. The `picked` one is larger, and bobs.
void draw_animals(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, const swamp::Position& position,
                  std::optional<swamp::Area> picked = std::nullopt);
/// The same, with the `lifted` one at the pointer.
void draw_carrying(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, const swamp::Position& position,
                   swamp::Area lifted, ui::Point pointer);
/// The animals `amount` of the way through the move with this index.
void draw_move(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, std::size_t move, float amount);

} // namespace swamp_game
