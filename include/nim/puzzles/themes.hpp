#pragma once

#include "nim/setup.hpp"

#include <array>

namespace nim {

enum class Theme { any, nim, poison, cap, pipes, bypass, clots, prescriptions, cells, doses, trees, mixed };

inline constexpr std::array all_themes{Theme::any,   Theme::nim,    Theme::poison, Theme::cap,
                                       Theme::pipes, Theme::bypass, Theme::clots,  Theme::prescriptions,
                                       Theme::cells, Theme::doses,  Theme::trees,  Theme::mixed};

/// Its name in saved progress.
std::string_view key_of(Theme theme);

/// Those that `any` may stand for at a difficulty. An easy puzzle has no rule that a newcomer would not know.
std::vector<Theme> themes_for(int difficulty);

inline constexpr Count theme_sizes = 10;

/// A board of a theme other than `any`, larger for a larger `size`, which is below `theme_sizes`. It may allow no move.
Setup draw_themed_board(Theme theme, Count size, core::Random& random);

} // namespace nim
