#pragma once

#include "swamp_game/presets.hpp"
#include "ui/widgets.hpp"

namespace swamp_game {

inline constexpr ui::Skin skin{.panel = {0x14332a}, .raised = {0x22503f}, .soft = {0xcde9cf}, .plate = {0x2a7631}};
inline constexpr ui::Size logo_shape{640, 220};

/// Light enough to carry dark text.
ui::Color color_of(swamp::Seat seat);
/// `pose` is "ready", "blink", "spent" or, for a fly, "stunned".
std::string token_art(swamp::Seat seat, swamp::Kind kind, std::string_view pose = "ready");
/// "ready", "spent" or "stunned", for the animal on an area.
std::string_view pose_of(const swamp::Position& position, swamp::Area area);
std::string badge_art(swamp::Seat seat);
std::string preset_art(Preset preset);
std::string verb_art(swamp::Verb verb);
std::string portrait_art(std::optional<swamp::Strength> level);

/// The view of the menus, with fireflies.
void draw_bayou(ui::Gui& gui);
/// The water under a board.
void draw_pond(ui::Gui& gui);
/// One of the three large animals. When it is "idle" it blinks now and then.
void draw_hero(ui::Gui& gui, const ui::Rect& rect, swamp::Kind kind, std::string_view pose = "idle");
/// Whether eyes are shut just now; each `phase` has its own rhythm.
bool blinks(ui::Gui& gui, std::size_t phase);
void draw_panel(ui::Canvas& canvas, const ui::Rect& rect, ui::Stroke edge = {ui::palette::ink, 4});

} // namespace swamp_game
