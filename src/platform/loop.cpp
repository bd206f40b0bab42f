#include "platform/loop.hpp"

#include "platform/gamepads.hpp"
#include "platform/keyboard.hpp"
#include "platform/touch.hpp"
#include "platform/trace.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

using ui::Seconds;

/// After a stall the game loses time rather than race through it.
constexpr Seconds most_catch_up = 3 * ui::tick_length;
constexpr Seconds longest_sleep = 1;

class Loop {
public:
    Loop(ui::Shell& shell, Window& window, Mixer& mixer) : shell_(&shell), window_(&window), mixer_(&mixer) {}

    void run() {
        // The first picture does not wait for sound and gamepads, which can be slow to start.
        trace_.wake();
        draw(real_time());
        mixer_->open();
        gamepads_ = std::make_unique<Gamepads>();
        last_advance_ = real_time();
        while (!is_over()) {
            const Seconds allowed = std::clamp(due_ - real_time(), 0.0, longest_sleep);
            const Seconds busy = real_time() - last_advance_;
            sleep(allowed);
            trace_.wake();
            const Seconds start = real_time();
            advance(start, allowed + std::min(busy, ui::tick_length) + most_catch_up);
            read_events(start);
            if (!is_over() && start >= due_) {
                draw(start);
            }
        }
    }

private:
    bool is_over() const { return closed_ || shell_->is_done(); }

    void sleep(Seconds length) const {
        const int milliseconds = static_cast<int>(std::ceil(length * 1000));
        if (gamepads_->any()) {
            // With a gamepad open, SDL's own wait polls every millisecond.
            SDL_Delay(static_cast<Uint32>(std::min(milliseconds, shell_->context().attended ? 8 : 100)));
        } else {
            SDL_WaitEventTimeout(nullptr, milliseconds);
        }
    }

    void advance(Seconds now, Seconds most) {
        ui::Clock& clock = shell_->context().clock;
        double ticks = clock.fraction + std::min(now - last_advance_, most) / ui::tick_length;
        last_advance_ = now;
        clock.fraction = 0;
        while (ticks >= 1) {
            shell_->tick();
            ticks -= 1;
        }
        clock.fraction = ticks;
    }

    void read_events(Seconds now) {
        for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
            read(event, now);
        }
        if (const std::optional<ui::PadPress> press = gamepads_->repeat(now)) {
            send(*press);
        }
    }

    void read(const SDL_Event& event, Seconds now) {
        switch (event.type) {
        case SDL_QUIT: closed_ = true; break;
        case SDL_WINDOWEVENT: read_window(event.window.event); break;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            window_->reset_textures();
            due_ = 0;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: read_key(event.key); break;
        case SDL_MOUSEMOTION: send(ui::PointerMove{window_->to_units(event.motion.x, event.motion.y)}); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: read_button(event.button); break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            if (const std::optional<ui::Touch> touch = touch_of(event.tfinger, window_->view())) {
                send(*touch);
            }
            break;
        case SDL_MOUSEWHEEL: send(ui::Wheel{event.wheel.y}); break;
        default:
            if (const std::optional<ui::Event> text = text_event_of(event)) {
                // Its key has been counted as the press.
                shell_->handle(*text);
                due_ = 0;
            } else if (const std::optional<ui::PadPress> press = gamepads_->translate(event, now)) {
                send(*press);
            }
        }
    }

    void read_key(const SDL_KeyboardEvent& event) {
        std::optional<ui::KeyPress> press = key_press_of(event);
        if (press && event.state == SDL_PRESSED) {
            // Going full screen can drop and regain the focus, and SDL then reports a held key as newly pressed.
            press->repeat = press->repeat || (event.timestamp - focused_at_ < 5 && press->key == last_key_);
            last_key_ = press->key;
            send(*press);
        }
    }

    void read_button(const SDL_MouseButtonEvent& event) {
        const ui::Point at = window_->to_units(event.x, event.y);
        const bool primary = event.button == SDL_BUTTON_LEFT;
        if (event.state == SDL_PRESSED && (primary || event.button == SDL_BUTTON_RIGHT)) {
            send(ui::PointerDown{at, !primary, event.clicks % 2 == 0, (SDL_GetModState() & KMOD_SHIFT) != 0});
        } else if (primary) {
            send(ui::PointerUp{at});
        }
    }

    void read_window(Uint8 kind) {
        if (kind == SDL_WINDOWEVENT_FOCUS_GAINED) {
            focused_at_ = SDL_GetTicks();
            attend(true);
        } else if (kind == SDL_WINDOWEVENT_FOCUS_LOST || kind == SDL_WINDOWEVENT_MINIMIZED) {
            attend(false);
        } else if (kind == SDL_WINDOWEVENT_EXPOSED || kind == SDL_WINDOWEVENT_SIZE_CHANGED) {
            window_->expose();
            shell_->resize(window_->view());
        }
        due_ = std::min(due_, last_frame_ + ui::tick_length);
    }

    void attend(bool attended) {
        shell_->attend(attended);
        mixer_->pause_music(!attended);
    }

    /// A press is shown at once; a moving pointer, which may report a thousand times a second, at the usual rate.
    void send(const ui::Event& event) {
        shell_->handle(event);
        const ui::Touch* touch = std::get_if<ui::Touch>(&event);
        const bool moved = std::holds_alternative<ui::PointerMove>(event) ||
                           (touch != nullptr && touch->phase == ui::Touch::Phase::move);
        due_ = std::min(due_, moved ? last_frame_ + ui::tick_length : 0);
        if (!moved) {
            trace_.count_press();
        }
    }

    void draw(Seconds start) {
        window_->set_fullscreen(shell_->context().settings().fullscreen);
        shell_->resize(window_->view());
        const ui::Frame frame = shell_->frame();
        window_->present(frame.drawing);
        window_->set_caret(frame.caret);
        window_->set_title(shell_->title());
        last_frame_ = start;
        // The software path does not wait for the screen, so the loop keeps its own pace.
        const Seconds rest = window_->is_provisional() ? 0 : frame.next_due - shell_->context().now();
        due_ = start + std::max(ui::tick_length - 0.001, rest);
        trace_.end_frame(*shell_, window_->pixels_per_unit());
    }

    ui::Shell* shell_;
    Window* window_;
    Mixer* mixer_;
    std::unique_ptr<Gamepads> gamepads_;
    Trace trace_;
    std::string last_key_;
    Uint32 focused_at_ = 0;
    Seconds last_advance_ = 0;
    Seconds last_frame_ = 0;
    Seconds due_ = 0;
    bool closed_ = false;
};

} // namespace

void run(ui::Shell& shell, Window& window, Mixer& mixer) {
    Loop(shell, window, mixer).run();
}

} // namespace platform
