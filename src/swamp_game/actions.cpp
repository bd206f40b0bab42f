#include "swamp_game/actions.hpp"

namespace swamp_game {

std::vector<ui::Binding> default_bindings() {
    using ui::PadButton;
    return {
        {action::next, tr("Next animal"), "N", "", PadButton::rb, true},
        {action::verbs[0], tr("First action"), "1"},
        {action::verbs[1], tr("Second action"), "2"},
        {action::verbs[2], tr("Third action"), "3"},
        {action::verbs[3], tr("Fourth action"), "4"},
        {action::end_turn, tr("End turn"), "E", "", PadButton::x},
        {action::finish, tr("Finish my turn"), "G"},
        {action::moves, tr("List of moves"), "L"},
        {action::undo, tr("Undo"), "U", "Ctrl+Z", PadButton::lb, true},
        {action::redo, tr("Redo"), "Y", "Ctrl+Y", PadButton::lt, true},
        {action::hint, tr("Hint"), "H", "", PadButton::y},
        {action::threats, tr("Show threats"), "T", "", PadButton::rt},
        {action::rules, tr("Rule book"), "R", "F1", PadButton::back},
        {action::facts, tr("Nature facts"), "F"},
        {action::zoom_in, tr("Zoom in"), "+", "=", PadButton::rs},
        {action::zoom_out, tr("Zoom out"), "-", "", PadButton::ls},
        {ui::action::react, tr("React, in an online game"), "C", "", PadButton::lt},
        {ui::action::mute, tr("Mute"), "M"},
        {ui::action::fullscreen, tr("Full screen"), "F11", "Alt+Enter"},
    };
}

std::vector<ui::Switch> default_switches() {
    return {{setting::snake_warning, tr("Warn before a snake waits"), true}};
}

} // namespace swamp_game
