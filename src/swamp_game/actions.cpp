#include "swamp_game/actions.hpp"

#include <algorithm>
#include <iterator>

namespace swamp_game {

std::vector<ui::Binding> default_bindings() {
    using ui::PadButton;
    std::vector<ui::Binding> bindings{
        {action::next, tr("Next animal"), "N", "", PadButton::rb, true},
        {action::verbs[0], tr("First action"), "1"},
        {action::verbs[1], tr("Second action"), "2"},
        {action::verbs[2], tr("Third action"), "3"},
        {action::verbs[3], tr("Fourth action"), "4"},
        {action::end_turn, tr("End turn"), "E", "", PadButton::x},
        {action::finish, tr("Finish my turn"), "G"},
        {action::moves, tr("List of moves"), "L"},
        {ui::action::undo, tr("Undo"), "U", "Ctrl+Z", PadButton::lb, true},
        {ui::action::redo, tr("Redo"), "Y", "Ctrl+Y", PadButton::lt, true},
        {ui::action::hint, tr("Hint"), "H", "", PadButton::y},
        {action::threats, tr("Show threats"), "T", "", PadButton::rt},
        {action::rules, tr("Rule book"), "R", "F1", PadButton::back},
        {action::facts, tr("Nature facts"), "F"},
        {action::zoom_in, tr("Zoom in"), "+", "=", PadButton::rs},
        {action::zoom_out, tr("Zoom out"), "-", "", PadButton::ls},
    };
    std::ranges::move(ui::common_bindings(), std::back_inserter(bindings));
    return bindings;
}

std::vector<ui::Switch> default_switches() {
    return {{setting::snake_warning, tr("Warn before a snake waits"), true}};
}

} // namespace swamp_game
