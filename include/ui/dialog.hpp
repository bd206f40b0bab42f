#pragma once

#include "ui/column.hpp"

namespace ui {

/// The usual widths of a dialog. A narrower window gives it what there is.
namespace dialog_width {
inline constexpr float narrow = 480;
inline constexpr float medium = 860;
inline constexpr float broad = 1180;
} // namespace dialog_width

struct Dialog {
    Phrase title;
    std::optional<Prop> prop; ///< The theme's own, if none.
    float width = dialog_width::medium;
    std::vector<Button> buttons; ///< Along its foot, where they never scroll away.
};

// While the content is drawn, `gui.skin()` has the colours that suit the prop.

/// As tall as its content, which scrolls if the window is lower than that.
void dialog(Gui& gui, Dialog dialog, const Column::Content& content);
/// As tall as the window allows, for content that fits itself to its room.
void filled_dialog(Gui& gui, Dialog dialog, const std::function<void(Rect)>& draw);

} // namespace ui
