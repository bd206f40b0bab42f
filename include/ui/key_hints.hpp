#pragma once

#include "core/phrase.hpp"
#include "ui/input.hpp"

namespace ui {

/// A key or a gamepad's button, as the player knows it.
struct KeyHint {
    Phrase name;
    std::string_view symbol; ///< An icon, where the button bears a shape and no letters.

    bool empty() const { return name.empty(); }
};

KeyHint hint_of_key(std::string_view key);
KeyHint hint_of_button(PadButton button, PadFamily family);

} // namespace ui
