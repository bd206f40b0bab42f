#pragma once

#include <string_view>

// The first word of each place that a reloaded page comes back to.
namespace nim_game::bookmark {

inline constexpr std::string_view work = "work";           ///< And its id.
inline constexpr std::string_view live_class = "class";    ///< And its code.
inline constexpr std::string_view projector = "projector"; ///< And any lesson's topic and slide.

} // namespace nim_game::bookmark
