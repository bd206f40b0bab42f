#include "ui/clipboard.hpp"

namespace ui {

bool copy_text(Context& context, const std::string& text) {
    const bool copied = context.devices.clipboard.set_text(text);
    context.notices.flash(copied ? tr("Copied") : tr("The clipboard is not available."));
    context.play(copied ? "select" : "refuse");
    return copied;
}

bool is_copy_key(const KeyPress& press) {
    return press.chord() == "Ctrl+C" || press.chord() == "Ctrl+Ins";
}

bool is_paste_key(const KeyPress& press) {
    return press.chord() == "Ctrl+V" || (press.shift && press.chord() == "Ins");
}

} // namespace ui
