#pragma once

#include "ui/geometry.hpp"

// Layout is in units, not pixels. A window shows at least the least view of its form, and more along one side.

namespace ui {

/// The shapes of window that a screen has an arrangement for.
enum class Form {
    wide, ///< A desktop, a projector, a tablet on its side.
    low,  ///< A phone on its side, or a small window: the wide arrangement with less in it.
    tall  ///< A phone or a tablet, upright.
};

inline constexpr Size least_wide_view{1280, 720};
inline constexpr Size least_low_view{960, 540};
inline constexpr Size least_tall_view{540, 960};

/// The units that a window of this many points shows. On a HiDPI screen a point is several pixels.
Size view_of_window(Size points);
Form form_of_view(Size view);

/// Sizes of type. In the low and tall forms no text is smaller than `body`, which is 14 points on a phone.
namespace type {
inline constexpr float note = 16;
inline constexpr float body = 20;
inline constexpr float label = 25;
inline constexpr float title = 34;
inline constexpr float display = 42;
} // namespace type

namespace space {
inline constexpr float hair = 4;
inline constexpr float small = 8;
inline constexpr float medium = 14;
inline constexpr float large = 24;
inline constexpr float huge = 40;
} // namespace space

namespace radius {
inline constexpr float small = 8;
inline constexpr float control = 16;
inline constexpr float panel = 26;
} // namespace radius

/// Widths of ink.
namespace line {
inline constexpr float fine = 2;
inline constexpr float thin = 3;
inline constexpr float usual = 4;
inline constexpr float thick = 6;
} // namespace line

namespace extent {
inline constexpr float control = 62; ///< The least side of a thing to press: 44 points on a phone.
inline constexpr float big_control = 80;
inline constexpr float icon = 34;
inline constexpr float slop = 12; ///< A pointer that has moved less than this has not been dragged.
} // namespace extent

} // namespace ui
