#include "ui/dispatcher.hpp"

#include "ui/text_field.hpp"

#include <utility>

namespace ui {
namespace {

constexpr float wheel_step = 90;
/// A flung list goes on as far as it would in this time at the speed that it had.
constexpr Seconds fling_time = 0.25;
constexpr Seconds rest_time = 0.1;

} // namespace

void Dispatcher::on(const PointerDown& down, const Target& target) {
    grab_.reset();
    const Control* control = control_at(target.controls, down.at);
    if (control == nullptr || down.secondary) {
        return;
    }
    const bool by_finger = context_->device == Device::touch;
    if (Scroll* scroll = control->scroll; scroll != nullptr && (by_finger || control->field == nullptr)) {
        scroll->jump_to(scroll->shown);
        const bool on_bar = !by_finger && down.at.x > scroll->window.right() - space::small;
        grab_ = {.scroll = scroll,
                 .down = down,
                 .offset = scroll->shown,
                 .gearing = on_bar ? 1 + scroll->range / scroll->window.h : -1};
        target.scene.memory().held = control->id;
    } else {
        take_hold(*control, down, target.scene);
    }
}

void Dispatcher::on(const PointerMove& move, const Target& target) {
    if (grab_ && scroll_along(move.at, target)) {
        return;
    }
    if (const Control* held = find_control(target.controls, target.scene.memory().held)) {
        if (held->on_drag) {
            held->on_drag(move.at);
        }
        return;
    }
    // Only a click takes the focus to or from a text field, or a nudged mouse would make shortcuts of letters.
    const Control* under = control_at(target.controls, move.at);
    if (under != nullptr && under->field == nullptr && target.typing() == nullptr &&
        context_->device != Device::touch) {
        move_focus(under, target.scene);
    }
}

void Dispatcher::on(const PointerUp& up, const Target& target) {
    if (grab_ && grab_->is_scrolling) {
        if (grab_->gearing < 0 && context_->now() - grab_->moved_at < rest_time) {
            grab_->scroll->glide_to(grab_->scroll->shown + grab_->speed * static_cast<float>(fling_time),
                                    context_->now());
        }
        grab_.reset();
    }
    give_up_grab(target);
    const Control* held = find_control(target.controls, std::exchange(target.scene.memory().held, {}));
    if (held != nullptr && held->on_drop) {
        held->on_drop(up.at);
    } else if (held != nullptr && !held->on_point && held->is_at(up.at)) {
        press(held, target.scene);
    }
}

void Dispatcher::on(const PointerCancel& /*cancel*/, const Target& target) {
    grab_.reset();
    const Control* held = find_control(target.controls, std::exchange(target.scene.memory().held, {}));
    if (held != nullptr && held->on_drop) {
        held->on_drop(std::nullopt);
    }
}

void Dispatcher::on(const Wheel& wheel, const Target& target) {
    const Control* control = pointer_ ? control_at(target.controls, *pointer_) : nullptr;
    // A control that slides under the pointer must not catch the wheel.
    if (Scroll* scroll = control != nullptr ? control->scroll : target.scroll()) {
        scroll->glide_to(scroll->target - wheel_step * static_cast<float>(wheel.steps), context_->now());
    } else if (control != nullptr && control->on_adjust && wheel.steps != 0) {
        control->on_adjust(wheel.turn() > 0 ? 1 : -1);
    }
}

void Dispatcher::take_hold(const Control& control, const PointerDown& down, Scene& scene) {
    const bool had_focus = scene.memory().focus == control.id;
    move_focus(&control, scene);
    scene.memory().held = control.id;
    if (control.field != nullptr) {
        control.field->point(down, had_focus);
    } else if (control.on_point) {
        control.on_point(down.at);
    }
}

bool Dispatcher::scroll_along(Point at, const Target& target) {
    const Point way = at - grab_->down.at;
    if (!grab_->is_scrolling && distance(way, {}) < extent::slop) {
        return true;
    }
    if (!grab_->is_scrolling && std::abs(way.x) > std::abs(way.y)) {
        give_up_grab(target);
        return false;
    }
    grab_->is_scrolling = true;
    target.scene.memory().held.clear();
    const float before = grab_->scroll->shown;
    grab_->scroll->jump_to(grab_->offset + way.y * grab_->gearing);
    const Seconds taken = std::max(tick_length / 2, context_->now() - std::exchange(grab_->moved_at, context_->now()));
    grab_->speed = std::lerp(grab_->speed, (grab_->scroll->shown - before) / static_cast<float>(taken), 0.5F);
    return true;
}

void Dispatcher::give_up_grab(const Target& target) {
    const std::optional<Grab> grab = std::exchange(grab_, std::nullopt);
    if (const Control* held = find_control(target.controls, target.scene.memory().held); grab && held != nullptr) {
        take_hold(*held, grab->down, target.scene);
    }
}

} // namespace ui
