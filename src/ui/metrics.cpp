#include "ui/metrics.hpp"

#include <algorithm>

namespace ui {

Size view_of_window(Size points) {
    // Below this, the wide form's text would be too small to read.
    constexpr Size least_wide_window{1000, 560};
    Size least = least_wide_view;
    if (points.h > points.w) {
        least = least_tall_view;
    } else if (points.w < least_wide_window.w || points.h < least_wide_window.h) {
        least = least_low_view;
    }
    const float units_per_point = std::max(least.w / points.w, least.h / points.h);
    return {std::max(least.w, points.w * units_per_point), std::max(least.h, points.h * units_per_point)};
}

Form form_of_view(Size view) {
    if (view.h > view.w) {
        return Form::tall;
    }
    return view.w < least_wide_view.w || view.h < least_wide_view.h ? Form::low : Form::wide;
}

} // namespace ui
