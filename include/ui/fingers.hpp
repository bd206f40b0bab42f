#pragma once

#include "ui/input.hpp"
#include "ui/motion.hpp"

#include <optional>
#include <vector>

namespace ui {

/// Makes a pointer of one finger, and a pinch of two.
class Fingers {
public:
    std::vector<Event> read(const Touch& touch, Seconds now);

private:
    struct Tap {
        Point at;
        Seconds time = 0;
    };

    std::vector<Event> put_down(const Touch& touch, Seconds now);

    std::vector<Touch> down_;
    bool is_pinching_ = false; ///< Until the last finger is up, so that it presses nothing as it leaves.
    std::optional<Tap> last_tap_;
};

} // namespace ui
