#pragma once

#include "ui/gui.hpp"

namespace ui {

/// A prop that is a part of a screen. `draw` is given the room on it, while `gui.skin()` has its colours.
void prop_panel(Gui& gui, const Rect& rect, Prop prop, const Phrase& title, const std::function<void(Rect)>& draw);

} // namespace ui
