#pragma once

#include "swamp_game/roster.hpp"
#include "ui/gui.hpp"

#include <functional>

namespace swamp_game {

/// Which player comes at this place, if partners are to be side by side.
constexpr std::size_t with_partners_together(const swamp::Format& format, std::size_t place) {
    return format.teams ? place / 2 + place % 2 * 2 : place;
}

/// The round, the stalemate clock and the players, as they stand after `shown` moves. A small screen, or a
/// large table, shows little more than their counts, and is a button for the rest.
void draw_scores(ui::Gui& gui, const ui::Rect& room, const swamp::Match& match, const Roster& roster, std::size_t shown,
                 std::function<void()> show_more);

} // namespace swamp_game
