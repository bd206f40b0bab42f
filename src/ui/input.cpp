#include "ui/input.hpp"

#include <algorithm>
#include <array>

namespace ui {

bool is_key_name(std::string_view name) {
    constexpr std::array<std::string_view, 27> words{"Enter", "Esc",   "Tab",  "Space", "Backspace", "Up",   "Down",
                                                     "Left",  "Right", "Home", "End",   "PgUp",      "PgDn", "Ins",
                                                     "Del",   "F1",    "F2",   "F3",    "F4",        "F5",   "F6",
                                                     "F7",    "F8",    "F9",   "F10",   "F11",       "F12"};
    if (name.size() == 1) {
        return name[0] > ' ' && name[0] <= '~' && (name[0] < 'a' || name[0] > 'z');
    }
    return std::ranges::find(words, name) != words.end();
}

std::string KeyPress::chord() const {
    return std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + key;
}

std::string_view name_of(PadButton button) {
    constexpr std::array<std::string_view, 16> names{"Up", "Down", "Left", "Right", "A",    "B",     "X",  "Y",
                                                     "LB", "RB",   "LT",   "RT",    "Back", "Start", "LS", "RS"};
    return names.at(static_cast<std::size_t>(button));
}

int page_step(const Event& event) {
    if (const KeyPress* key = std::get_if<KeyPress>(&event)) {
        return int{key->key == "PgDn"} - int{key->key == "PgUp"};
    }
    if (const PadPress* pad = std::get_if<PadPress>(&event)) {
        return int{pad->button == PadButton::rb} - int{pad->button == PadButton::lb};
    }
    return 0;
}

} // namespace ui
