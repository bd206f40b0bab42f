#pragma once

#include "swamp/match.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/board/layout.hpp"

// Nothing here fills an area, so that its terrain keeps its colour.

namespace swamp_game {

/// So many of the worst threats are numbered.
inline constexpr std::size_t ranked_threats = 3;

void light_area(ui::Canvas& canvas, const BoardLayout& layout, swamp::Area area, ui::Color color);
void light_home(ui::Canvas& canvas, const BoardLayout& layout, swamp::Home home, ui::Color color);
/// A small sign at the shoulder of whoever stands on an area.
void draw_sign(ui::Canvas& canvas, const BoardLayout& layout, swamp::Area area, std::string art);
/// The way that an action takes, and the ways of the flies that it pushes.
void draw_path(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Action& action, ui::Color color);
/// Where some moves, made one after another from `state`, go and what they do there.
void draw_plan(ui::Canvas& canvas, const BoardLayout& layout, const swamp::State& state,
               std::span<const swamp::Move> moves, ui::Color color);
/// Each animal that the player to move has lost since their last move, crossed out.
void draw_losses(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Match& match);
void draw_prey(ui::Canvas& canvas, const BoardLayout& layout, swamp::AreaSet prey);
/// Gives the worst attackers a number and arrows.
void draw_threats(ui::Canvas& canvas, const BoardLayout& layout, std::span<const swamp::Threat> threats);
/// The number of a threat, on a disc.
void draw_threat_number(ui::Canvas& canvas, ui::Point centre, std::size_t number);

} // namespace swamp_game
