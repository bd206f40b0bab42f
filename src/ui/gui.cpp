#include "ui/gui.hpp"

namespace ui {
namespace {

constexpr Seconds idle_frame = 1.0 / 20;
constexpr Seconds key_press_length = 0.1;
constexpr Seconds glide_length = 0.22;
constexpr std::size_t usual_controls = 48;

} // namespace

Gui::Gui(const Context& context, const Theme& theme, Size view, GuiMemory& memory, std::optional<Point> pointer)
    : Canvas(context, theme, view), context_(&context), memory_(&memory), pointer_(pointer) {
    controls_.reserve(usual_controls);
}

Interaction Gui::control(Control control) {
    control.clip = clip();
    control.scroll = control.scroll != nullptr ? control.scroll : scroll_;
    const bool shows_focus = context_->device != Device::touch || control.field != nullptr;
    Interaction state;
    state.focused = shows_focus && control.reach != Reach::pointer && memory_->focus == control.id;
    state.hovered = pointer_ && control.is_at(*pointer_);
    state.down = (state.hovered && memory_->held == control.id) ||
                 (memory_->pressed == control.id && within(memory_->pressed_at, key_press_length));
    controls_.push_back(std::move(control));
    return state;
}

Rect Gui::control_rect(std::string_view id) const {
    const Control* control = find_control(controls_, id);
    return control == nullptr ? Rect{} : control->rect;
}

std::optional<Rect> Gui::rehearse(const std::function<void()>& draw) {
    std::vector<Control> kept = std::exchange(controls_, {});
    const bool was_rehearsing = set_rehearsing(true);
    draw();
    set_rehearsing(was_rehearsing);
    const std::vector<Control> rehearsed = std::exchange(controls_, std::move(kept));
    const Control* focused = find_control(rehearsed, memory_->focus);
    return focused == nullptr ? std::nullopt : std::optional(focused->rect);
}

void Gui::scroll_by(Scroll& scroll, const std::function<void()>& draw) {
    Scroll* outer = std::exchange(scroll_, &scroll);
    clipped(scroll.window, draw);
    scroll_ = outer;
}

float Gui::animation(Seconds start, Seconds length) {
    const float amount = context_->animation(start, length);
    if (amount < 1) {
        wake_at(now());
    }
    return amount;
}

bool Gui::within(Seconds start, Seconds length) {
    if (now() >= start + length) {
        return false;
    }
    wake_at(start + length);
    return true;
}

Rect Gui::glide(int key, const Rect& target) {
    if (is_rehearsing()) {
        return target;
    }
    Glide& glide = memory_->glides.try_emplace(key, Glide{target, target, -never}).first->second;
    const auto place = [&] { return lerp(glide.from, glide.to, ease_out(animation(glide.start, glide_length))); };
    if (glide.to != target) {
        // Starting a tick early lets the very first frame show the change.
        glide = {place(), target, now() - tick_length};
    }
    return place();
}

Seconds Gui::idle_time(Seconds rest) {
    if (context_->settings().reduced_motion) {
        return 0;
    }
    if (context_->attended) {
        wake_at(now() + std::max(idle_frame, rest));
    }
    return now();
}

bool Gui::idle_spell(Seconds length, Seconds period, Seconds lead) {
    const Seconds phase = std::fmod(now() + lead, period);
    return idle_time((phase < length ? length : period) - phase) > 0 && phase < length;
}

void Gui::wake_at(Seconds time) {
    wake_ = std::min(wake_, time);
}

} // namespace ui
