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
    /// What lies over them: a chip for what would happen on each destination.
    void draw_chips(ui::Gui& gui) const;
    /// A button for each action that ends on the area that the picker asks about, all within `window`.
    void draw_question(ui::Gui& gui, const ui::Rect& window,
                       const std::function<void(const swamp::Action&)>& on_pick) const;
    /// What to do next, in words.
    Phrase prompt(ui::Device device) const;
};

/// The id of the button for an action.
std::string option_id(const swamp::Action& option);

} // namespace swamp_game
