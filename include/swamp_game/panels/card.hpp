#pragma once

#include "swamp/match.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// An animal and its four actions.
struct Card {
    swamp::Seat seat{};
    swamp::Kind kind = swamp::Kind::fly;
    std::string_view pose = "ready";
    std::optional<swamp::Verb> lit;
    /// With these the actions are controls, and those not offered are dimmed.
    std::function<bool(swamp::Verb)> offers;
    std::function<void(swamp::Verb)> on_press;
};

/// Of the animal on an area.
Card card_of(const swamp::Match& match, const swamp::Position& position, swamp::Area area);
/// Of the animal that makes the move with this index, or else of one of that player's.
Card card_of_move(const swamp::Match& match, std::size_t move);
/// Of the animal that made the last move, as it is now.
Card card_after_move(const swamp::Match& match);
/// The id of an action's row.
std::string verb_id(swamp::Verb verb);
void draw_card(ui::Gui& gui, const ui::Rect& rect, const Card& card);

} // namespace swamp_game
