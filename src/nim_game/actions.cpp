#include "nim_game/actions.hpp"

#include <algorithm>
#include <iterator>

namespace nim_game {

std::optional<std::size_t> action::organ_of(std::string_view action) {
    const std::size_t organ = static_cast<std::size_t>(std::ranges::find(organs, action) - organs.begin());
    return organ < organs.size() ? std::optional(organ) : std::nullopt;
}

std::vector<ui::Binding> default_bindings() {
    using ui::PadButton;
    std::vector<ui::Binding> bindings{
        {action::more, tr("Mark one more"), "Left", "", PadButton::left, true},
        {action::fewer, tr("Put one back"), "Backspace", "Right", PadButton::right, true},
        {action::all, tr("Mark all"), "Home", "", PadButton::rb},
        {action::up, tr("Organ above"), "Up", "", PadButton::up, true},
        {action::down, tr("Organ below"), "Down", "", PadButton::down, true},
        {action::both, tr("Both organs"), "B", "", PadButton::rt},
        {action::end_turn, tr("End turn"), "Enter", "Space", PadButton::a},
        {ui::action::undo, tr("Undo"), "U", "Ctrl+Z", PadButton::lb},
        {ui::action::redo, tr("Redo"), "Y", "Ctrl+Y"},
        {action::restart, tr("Restart"), "R", "", PadButton::back},
        {ui::action::hint, tr("Hint"), "H", "", PadButton::y},
        {action::xray, tr("X-ray"), "X", "", PadButton::x},
        {action::strength, tr("X-ray strength"), "S", "", PadButton::rs},
        {action::pencil, tr("Write on the grid"), "G", "", PadButton::ls},
        {action::pass, tr("I go second"), "P", "", PadButton::lt},
    };
    std::ranges::move(ui::common_bindings(), std::back_inserter(bindings));
    for (std::size_t organ = 0; organ < action::organs.size(); ++organ) {
        bindings.push_back({.action = action::organs.at(organ),
                            .label = tr("Mark in organ {number}").with("number", organ + 1),
                            .key = std::to_string(organ + 1),
                            .repeats = true});
    }
    return bindings;
}

std::vector<ui::Switch> default_switches() {
    return {{setting::heartbeat, tr("Heartbeat sound"), true},
            {setting::classroom, tr("Classroom theme")},
            {setting::all_levels, tr("Open all levels")}};
}

} // namespace nim_game
