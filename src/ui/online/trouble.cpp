#include "ui/online/trouble.hpp"

namespace ui {

void Trouble::tell(Context& context, Phrase what) {
    what_ = std::move(what);
    context.refuse_aloud(what_);
}

void Trouble::write(Column& column, bool is_asking, const Phrase& advice) const {
    constexpr Seconds look_interval = 0.05;
    Gui& gui = column.gui();
    if (is_asking) {
        gui.wake_at(gui.now() + look_interval);
        column.text(tr("Asking the server..."), paragraph(type::body, gui.skin().soft));
    } else if (exists()) {
        column.text(what_, paragraph(type::body, gui.skin().accent));
    } else if (!advice.empty()) {
        column.text(advice, paragraph(type::body, gui.skin().soft));
    }
}

} // namespace ui
