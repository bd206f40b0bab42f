#include "nim_game/actions.hpp"

#include <fmt/format.h>

namespace nim_game {

std::vector<ui::Binding> default_bindings() {
    using ui::PadButton;
    std::vector<ui::Binding> bindings{
        {action::more, "Mark one more", "Left", "", PadButton::left, true},
        {action::fewer, "Put one back", "Backspace", "Right", PadButton::right, true},
        {action::all, "Mark all", "Home", "", PadButton::rb},
        {action::up, "Organ above", "Up", "", PadButton::up, true},
        {action::down, "Organ below", "Down", "", PadButton::down, true},
        {action::both, "Both organs", "B", "", PadButton::rt},
        {action::end_turn, "End turn", "Enter", "Space", PadButton::a},
        {action::undo, "Undo", "U", "Ctrl+Z", PadButton::lb},
        {action::redo, "Redo", "Y", "Ctrl+Y"},
        {action::restart, "Restart", "R", "", PadButton::back},
        {action::hint, "Hint", "H", "", PadButton::y},
        {action::xray, "X-ray", "X", "", PadButton::x},
        {action::pass, "Let him start", "P", "", PadButton::lt},
        {ui::action::mute, "Mute", "M"},
        {ui::action::fullscreen, "Full screen", "F11", "Alt+Enter"},
    };
    for (std::size_t organ = 0; organ < action::organs.size(); ++organ) {
        bindings.push_back({.action = action::organs.at(organ),
                            .label = fmt::format("Mark in organ {}", organ + 1),
                            .key = std::to_string(organ + 1),
                            .repeats = true});
    }
    return bindings;
}

std::vector<ui::Switch> default_switches() {
    return {{setting::heartbeat, "Heartbeat sound", true},
            {setting::classroom, "Classroom theme"},
            {setting::all_levels, "Open all levels"}};
}

} // namespace nim_game
