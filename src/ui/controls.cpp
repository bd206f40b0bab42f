#include "ui/controls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ui {
namespace {

/// Turns the screen so that the direction points down.
Rect facing_down(const Rect& rect, Direction direction) {
    switch (direction) {
    case Direction::up: return {rect.x, -rect.bottom(), rect.w, rect.h};
    case Direction::right: return {rect.y, rect.x, rect.h, rect.w};
    case Direction::left: return {rect.y, -rect.right(), rect.h, rect.w};
    default: return rect;
    }
}

/// What is in line wins over what is nearer but aside.
float remoteness(const Rect& from, const Rect& to) {
    const float ahead = to.y - from.bottom();
    if (ahead < -std::min(from.h, to.h) / 2) {
        return std::numeric_limits<float>::infinity();
    }
    const float aside = std::max({0.0F, to.x - from.right(), from.x - to.right()});
    return std::max(ahead, 0.0F) + aside * 3 + std::abs(to.centre().x - from.centre().x) / 10;
}

/// Where it would be once it has been scrolled to.
Rect in_sight(const Control& control) {
    Rect rect = control.rect;
    if (control.scroll != nullptr) {
        rect.y = std::max(control.scroll->window.y, std::min(rect.y, control.scroll->window.bottom() - rect.h));
    }
    return rect;
}

bool is_out_of_the_way(const Control& from, const Control& to, Direction direction) {
    constexpr float half_a_screen = 360;
    return to.reach == Reach::corner && (direction == Direction::left || direction == Direction::right) &&
           std::abs(to.rect.y - from.rect.y) > half_a_screen;
}

/// A scrolled control's rectangle may lie anywhere, so the focus leaves its area only when nothing is left there,
/// and comes in only where there is something to see.
const Control* nearest(const std::vector<const Control*>& stops, const Control& from, Direction direction,
                       bool stays_in_area) {
    const Control* best = nullptr;
    float least = std::numeric_limits<float>::infinity();
    for (const Control* stop : stops) {
        const float score = remoteness(facing_down(stays_in_area ? from.rect : in_sight(from), direction),
                                       facing_down(stays_in_area ? stop->rect : in_sight(*stop), direction));
        const bool is_in_area = from.scroll != nullptr && stop->scroll == from.scroll;
        const bool is_in_sight = !stop->clip || overlap(*stop->clip, stop->rect);
        const bool is_open = stays_in_area ? is_in_area : !is_in_area && is_in_sight;
        if (is_open && stop != &from && score < least && !is_out_of_the_way(from, *stop, direction)) {
            best = stop;
            least = score;
        }
    }
    return best;
}

} // namespace

const Control* find_control(const std::vector<Control>& controls, std::string_view id) {
    const auto found = std::ranges::find(controls, id, &Control::id);
    return found == controls.end() ? nullptr : &*found;
}

const Control* control_at(const std::vector<Control>& controls, Point point) {
    const auto found = std::find_if(controls.rbegin(), controls.rend(),
                                    [point](const Control& control) { return control.is_at(point); });
    return found == controls.rend() ? nullptr : &*found;
}

const Control* neighbour(const std::vector<Control>& controls, std::string_view from, Direction direction) {
    std::vector<const Control*> stops;
    for (const Control& control : controls) {
        if (control.reach != Reach::pointer) {
            stops.push_back(&control);
        }
    }
    const auto current = std::ranges::find(stops, from, &Control::id);
    if (current == stops.end()) {
        return stops.empty() ? nullptr : stops.front();
    }
    const bool vertical = direction == Direction::up || direction == Direction::down;
    const bool tab = direction == Direction::next || direction == Direction::previous;
    if (!tab && (!vertical || (*current)->reach != Reach::list)) {
        const Control* found = (*current)->scroll != nullptr ? nearest(stops, **current, direction, true) : nullptr;
        if (found == nullptr) {
            found = nearest(stops, **current, direction, false);
        }
        if (found != nullptr || !vertical) {
            return found;
        }
        return direction == Direction::down ? stops.front() : stops.back();
    }
    const bool forwards = direction == Direction::down || direction == Direction::next;
    const std::size_t index = static_cast<std::size_t>(current - stops.begin());
    return stops[(index + (forwards ? 1 : stops.size() - 1)) % stops.size()];
}

} // namespace ui
