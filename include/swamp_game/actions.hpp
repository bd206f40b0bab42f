#pragma once

#include "ui/settings.hpp"

#include <array>

namespace swamp_game {

namespace action {
inline constexpr std::string_view next = "next_animal";
inline constexpr std::string_view end_turn = "end_turn";
inline constexpr std::string_view finish = "finish_turn";
inline constexpr std::string_view moves = "moves";
inline constexpr std::string_view threats = "threats";
inline constexpr std::string_view rules = "rules";
inline constexpr std::string_view facts = "facts";
inline constexpr std::string_view zoom_in = "zoom_in";
inline constexpr std::string_view zoom_out = "zoom_out";
/// The rows of an animal's card.
inline constexpr std::array<std::string_view, 4> verbs{"action_1", "action_2", "action_3", "action_4"};
} // namespace action

namespace setting {
inline constexpr std::string_view snake_warning = "snake_warning";
} // namespace setting

std::vector<ui::Binding> default_bindings();
std::vector<ui::Switch> default_switches();

} // namespace swamp_game
