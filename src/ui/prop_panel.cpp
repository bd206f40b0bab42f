#include "ui/prop_panel.hpp"

#include "ui/props.hpp"

namespace ui {

void prop_panel(Gui& gui, const Rect& rect, Prop prop, const Phrase& title, const std::function<void(Rect)>& draw) {
    const Margins margins = margins_of_prop(gui);
    const Skin outer = gui.use_skin(skin_of(prop, gui.theme()));
    draw_prop(gui, prop, rect, title);
    draw({rect.x + margins.side, rect.y + margins.top, rect.w - 2 * margins.side,
          rect.h - margins.top - margins.bottom});
    gui.use_skin(outer);
}

} // namespace ui
