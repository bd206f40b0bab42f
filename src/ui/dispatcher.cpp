#include "ui/dispatcher.hpp"

#include "ui/speech/actions.hpp"
#include "ui/text_field.hpp"

#include <array>
#include <utility>

namespace ui {
namespace {

constexpr std::array<std::pair<std::string_view, Direction>, 4> arrows{
    {{"Up", Direction::up}, {"Down", Direction::down}, {"Left", Direction::left}, {"Right", Direction::right}}};

/// Arrow keys and the gamepad's directions have the same names.
std::optional<Direction> direction_named(std::string_view name) {
    for (const auto& [arrow, direction] : arrows) {
        if (arrow == name) {
            return direction;
        }
    }
    return std::nullopt;
}

/// Whether a step of the focus goes its way without leaving the scrolling area, or jumping over it.
bool passes_by(const Scroll& scroll, const Control& from, const Control& to, int direction) {
    const Point start = from.rect.centre();
    const Point end = to.rect.centre();
    const Rect way = Rect::around(lerp(start, end, 0.5F), {std::abs(end.x - start.x), std::abs(end.y - start.y)});
    return from.scroll != &scroll && (end.y - start.y) * static_cast<float>(direction) > 0 &&
           !overlap(way, scroll.window);
}

} // namespace

TextField* Dispatcher::Target::typing() const {
    const Control* focused = find_control(controls, scene.memory().focus);
    return focused == nullptr ? nullptr : focused->field;
}

const Control* Dispatcher::Target::with_field() const {
    const auto found = std::ranges::find_if(controls, &Control::field);
    return found == controls.end() ? nullptr : &*found;
}

Scroll* Dispatcher::Target::scroll() const {
    const auto found = std::ranges::find(controls, Role::scroll_area, &Control::role);
    return found == controls.end() ? nullptr : found->scroll;
}

void Dispatcher::dispatch(const Event& event, Device pointing, Scene& scene, const std::vector<Control>& controls) {
    if (admits(event, pointing, scene) && !scene.intercept(event)) {
        std::visit([&](const auto& kind) { this->on(kind, Target{scene, controls}); }, event);
    }
    // A finger that has left hovers over nothing.
    if (pointing == Device::touch && !std::holds_alternative<PointerDown>(event) &&
        !std::holds_alternative<PointerMove>(event)) {
        pointer_.reset();
    }
}

void Dispatcher::forget_held() {
    held_phase_.reset();
    grab_.reset();
}

std::optional<Point> Dispatcher::pointer() const {
    return context_->device == Device::pointer || context_->device == Device::touch ? pointer_ : std::nullopt;
}

bool Dispatcher::admits(const Event& event, Device pointing, const Scene& scene) {
    const KeyPress* key = std::get_if<KeyPress>(&event);
    const PadPress* pad = std::get_if<PadPress>(&event);
    if (std::holds_alternative<TextInput>(event) || std::holds_alternative<Composition>(event) ||
        std::holds_alternative<TextReplacement>(event) || std::holds_alternative<FileDrop>(event) ||
        std::holds_alternative<ControlUse>(event)) {
        return true;
    }
    if (key != nullptr || pad != nullptr) {
        context_->device = key != nullptr ? Device::keyboard : Device::pad;
        context_->pad_family = pad != nullptr ? pad->family : context_->pad_family;
        if (!(key != nullptr ? key->repeat : pad->repeat)) {
            held_phase_ = scene.phase();
        }
        return held_phase_ == scene.phase();
    }
    if (const PointerMove* move = std::get_if<PointerMove>(&event)) {
        // A window that opens under a resting pointer reports it, which must not take the focus.
        const std::optional<Point> before = std::exchange(pointer_, move->at);
        if (!before || *before == move->at) {
            return false;
        }
    } else if (const PointerDown* down = std::get_if<PointerDown>(&event)) {
        pointer_ = down->at;
        if (down->repeat && held_phase_ != scene.phase()) {
            return false;
        }
        held_phase_ = scene.phase();
    }
    context_->device = pointing;
    return true;
}

void Dispatcher::on(const KeyPress& press, const Target& target) {
    if (TextField* field = target.typing()) {
        if (field->press(press)) {
            return;
        }
    } else if (const Control* control = target.with_field(); control != nullptr && control->field->catch_key(press)) {
        return;
    }
    const std::string chord = press.chord();
    const bool menu = target.scene.is_menu();
    const std::optional<Direction> direction = direction_named(chord);
    if (menu && direction) {
        navigate(*direction, target);
    } else if (menu && chord == "Tab") {
        navigate(press.shift ? Direction::previous : Direction::next, target);
    } else if ((chord == "PgUp" || chord == "PgDn") && turn_page(chord == "PgUp" ? -1 : 1, target)) {
        return;
    } else if (chord == "Esc" || (menu && (chord == "Enter" || chord == "Space"))) {
        if (!press.repeat) {
            perform(chord == "Esc" ? action::back : action::confirm, target);
        }
    } else if (const Binding* binding = context_->preferences.keymap().find(press)) {
        if (!press.repeat || binding->repeats) {
            perform(binding->action, target);
        }
    }
}

void Dispatcher::on(const PadPress& press, const Target& target) {
    const bool menu = target.scene.is_menu();
    const std::optional<Direction> direction = direction_named(name_of(press.button));
    if (press.button == PadButton::start && target.scene.pause()) {
        return;
    }
    const int page = page_step(press);
    const auto is_offered = [&target](std::string_view action) {
        return std::ranges::count(target.controls, action, &Control::action) > 0;
    };
    const Binding* binding = context_->preferences.keymap().find(press.button, is_offered);
    const bool is_taken = binding != nullptr && is_offered(binding->action);
    if (menu && page != 0 && !is_taken && turn_page(page, target)) {
        return;
    }
    if (menu && direction) {
        navigate(*direction, target);
    } else if (press.button == PadButton::b || (menu && press.button == PadButton::start)) {
        perform(action::back, target);
    } else if (menu && press.button == PadButton::a) {
        perform(action::confirm, target);
    } else if (binding != nullptr && (!press.repeat || binding->repeats)) {
        perform(binding->action, target);
    }
}

void Dispatcher::on(const TextInput& input, const Target& target) {
    if (TextField* field = target.typing()) {
        field->type(input.text);
    } else if (const Control* control = target.with_field();
               control != nullptr && control->field->catch_text(input.text)) {
        move_focus(control, target.scene);
    }
}

void Dispatcher::on(const TextReplacement& replacement, const Target& target) {
    if (TextField* field = target.typing()) {
        field->replace(replacement.text);
    } else if (const Control* control = target.with_field()) {
        control->field->replace(replacement.text);
    }
}

void Dispatcher::on(const Composition& composition, const Target& target) {
    if (TextField* field = target.typing()) {
        field->compose(composition.text);
    }
}

void Dispatcher::on(const ControlUse& use, const Target& target) {
    const Control* control = find_control(target.controls, use.id);
    move_focus(control, target.scene);
    if (control == nullptr || use.deed == ControlUse::Deed::focus) {
        return;
    }
    if (control->field != nullptr) {
        control->field->open_editor();
    } else if (use.deed == ControlUse::Deed::press && control->on_press) {
        press(control, target.scene);
    } else if (control->on_adjust) {
        control->on_adjust(use.deed == ControlUse::Deed::lower ? -1 : 1);
    }
}

bool Dispatcher::turn_page(int direction, const Target& target) {
    Scroll* scroll = target.scroll();
    if (scroll != nullptr) {
        scroll->glide_to(scroll->target + static_cast<float>(direction) * (scroll->window.h - extent::control),
                         context_->now());
    }
    return scroll != nullptr;
}

bool Dispatcher::scroll_before(const Control* next, int direction, const Target& target) {
    Scroll* scroll = target.scroll();
    if (scroll == nullptr || !scroll->can_move(direction) || (next != nullptr && next->scroll == scroll)) {
        return false;
    }
    const Control* focused = find_control(target.controls, target.scene.memory().focus);
    if (focused != nullptr && next != nullptr && passes_by(*scroll, *focused, *next, direction)) {
        return false;
    }
    scroll->glide_to(scroll->target + static_cast<float>(direction) * scroll->window.h / 2, context_->now());
    return true;
}

void Dispatcher::navigate(Direction direction, const Target& target) {
    const std::string& focus = target.scene.memory().focus;
    const Control* focused = find_control(target.controls, focus);
    const bool sideways = direction == Direction::left || direction == Direction::right;
    if (sideways && focused != nullptr && focused->on_adjust) {
        focused->on_adjust(direction == Direction::right ? 1 : -1);
        return;
    }
    const Control* next = neighbour(target.controls, focus, direction);
    const int down = int{direction == Direction::down} - int{direction == Direction::up};
    if (down == 0 || !scroll_before(next, down, target)) {
        move_focus(next, target.scene);
    }
}

void Dispatcher::perform(std::string_view action, const Target& target) {
    const auto shortcut = std::ranges::find(target.controls, action, &Control::action);
    if (action == action::mute) {
        context_->preferences.change([](Settings& settings) { settings.mute = !settings.mute; });
    } else if (action == action::fullscreen) {
        context_->preferences.change([](Settings& settings) { settings.fullscreen = !settings.fullscreen; });
    } else if (action == action::speak) {
        context_->preferences.change([](Settings& settings) { settings.speak = !settings.speak; });
    } else if (const std::optional<Reading> reading = reading_of(action)) {
        context_->wanted_reading = reading;
    } else if (action == action::confirm) {
        press(find_control(target.controls, target.scene.memory().focus), target.scene);
    } else if (shortcut != target.controls.end()) {
        press(&*shortcut, target.scene);
    } else if (action == action::back) {
        target.scene.back();
    } else {
        target.scene.act(action);
    }
}

void Dispatcher::press(const Control* control, Scene& scene) {
    if (control != nullptr && control->on_press) {
        scene.memory().pressed = control->id;
        scene.memory().pressed_at = context_->now();
        control->on_press();
    }
}

void Dispatcher::move_focus(const Control* control, Scene& scene) {
    if (control != nullptr && control->reach != Reach::pointer && scene.memory().focus != control->id) {
        scene.memory().focus = control->id;
        context_->play("focus");
    }
}

} // namespace ui
