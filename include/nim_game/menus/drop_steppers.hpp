#pragma once

#include "nim/rule.hpp"
#include "ui/gui.hpp"

#include <functional>
#include <optional>

namespace nim_game {

/// A board to be edited: each organ's drops in a tube, to tap or drag along, between a minus and a plus.
class DropSteppers {
public:
    void draw(ui::Gui& gui, const ui::Rect& row, const nim::Rule& rule, const nim::Counts& piles, std::size_t organ,
              const std::function<void(nim::Count)>& set);

private:
    /// How many places the tubes had when a drag began, so that they hold still under it.
    std::optional<nim::Count> held_places_;
};

/// The sketch of an organ that the board could have.
void draw_missing_organ(ui::Gui& gui, const ui::Rect& row, const nim::Rule& rule, std::size_t organ);

} // namespace nim_game
