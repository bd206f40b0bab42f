#pragma once

#include "ui/description.hpp"
#include "ui/keymap.hpp"

namespace ui {

namespace action {
inline constexpr std::string_view speak = "speak";
} // namespace action

/// Every button of a gamepad has a use. While a voice is on this one loses its own, and asks for each reading in turn.
inline constexpr PadButton reading_button = PadButton::back;

std::string_view action_of(Reading reading);
std::optional<Reading> reading_of(std::string_view action);
/// Those that every game has.
std::vector<Binding> speech_bindings();

} // namespace ui
