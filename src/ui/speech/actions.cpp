#include "ui/speech/actions.hpp"

#include <algorithm>
#include <array>

namespace ui {
namespace {

constexpr std::array<std::string_view, 5> reading_actions{"read_screen", "read_board", "read_last_move", "read_detail",
                                                          "read_keys"};

} // namespace

std::string_view action_of(Reading reading) {
    return reading_actions.at(static_cast<std::size_t>(reading));
}

std::optional<Reading> reading_of(std::string_view action) {
    const std::ptrdiff_t index = std::ranges::find(reading_actions, action) - reading_actions.begin();
    return index == std::ssize(reading_actions) ? std::nullopt : std::optional(static_cast<Reading>(index));
}

std::vector<Binding> speech_bindings() {
    return {{action_of(Reading::board), tr("Read the board"), "D"},
            {action_of(Reading::last_move), tr("Read the last move"), "V"},
            // Translators: the X-ray's columns, or in Swamp an area and its neighbours.
            {action_of(Reading::detail), tr("Read the details"), "A"},
            {action_of(Reading::screen), tr("Read the screen"), "F3"},
            {action_of(Reading::keys), tr("Read the keys"), "F4"},
            {action::speak, tr("Speech on or off"), "F2"}};
}

} // namespace ui
