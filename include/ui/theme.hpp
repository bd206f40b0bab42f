#pragma once

#include "ui/color.hpp"

#include <string>

namespace ui {

/// The colours in which one game's panels differ from another's.
struct Skin {
    Color panel = palette::panel;
    Color raised = palette::raised;
    Color soft = palette::soft;
    Color plate{0xc81e46}; ///< Behind the heading of a dialog.
};

/// Other pictures, words and colours for the same screens.
struct Theme {
    std::string name; ///< Of its folders in the game's art and in assets/lang; empty for the usual one.
    Skin skin;
};

} // namespace ui
