#pragma once

#include "nim/setup.hpp"
#include "ui/settings.hpp"

#include <array>
#include <optional>

namespace nim_game {

namespace action {
inline constexpr std::string_view more = "mark";
inline constexpr std::string_view fewer = "put_back";
inline constexpr std::string_view all = "mark_all";
inline constexpr std::string_view up = "organ_up";
inline constexpr std::string_view down = "organ_down";
inline constexpr std::string_view end_turn = "end_turn";
inline constexpr std::string_view restart = "restart";
inline constexpr std::string_view xray = "xray";
inline constexpr std::string_view strength = "xray_strength";
inline constexpr std::string_view pencil = "pencil";
inline constexpr std::string_view both = "both";
inline constexpr std::string_view pass = "pass";
inline constexpr std::array<std::string_view, nim::max_organs> organs{"organ_1", "organ_2", "organ_3", "organ_4",
                                                                      "organ_5", "organ_6", "organ_7"};

/// The organ whose key it is.
std::optional<std::size_t> organ_of(std::string_view action);
} // namespace action

namespace setting {
inline constexpr std::string_view heartbeat = "heartbeat";
inline constexpr std::string_view classroom = "classroom";
inline constexpr std::string_view all_levels = "all_levels";
} // namespace setting

std::vector<ui::Binding> default_bindings();
std::vector<ui::Switch> default_switches();

} // namespace nim_game
