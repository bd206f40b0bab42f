#pragma once

#include "ui/geometry.hpp"

namespace nim_game {

// The view boxes of pictures that several menus show.
inline constexpr ui::Size logo_size{620, 220};
inline constexpr ui::Size trophy_size{160, 180};

} // namespace nim_game
