#pragma once

#include "swamp_game/board/layout.hpp"
#include "swamp_game/board/picker.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// Shows on the board what a picker offers.
struct Choices {
    const BoardLayout& layout;
    const swamp::Match& match;
    const Picker& picker;
    std::optional<swamp::Area> attended; ///< Under the pointer or the focus.

    /// What lies under the animals: the lit areas.
    void draw_lights(ui::Gui& gui) const;
    /// What lies over them: a sign on each animal that has a chance, or for what would happen on each destination.
    void draw_chips(ui::Gui& gui) const;
    /// What to do next, in words.
    Phrase prompt(ui::Device device) const;
};

} // namespace swamp_game
