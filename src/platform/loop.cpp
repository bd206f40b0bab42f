#include "platform/loop.hpp"

#include "platform/event_wait.hpp"
#include "platform/gamepads.hpp"
#include "platform/heap.hpp"
#include "platform/keyboard.hpp"
#include "platform/mouse.hpp"
#include "platform/touch.hpp"
#include "platform/trace.hpp"
#include "ui/pacer.hpp"

#include <algorithm>

namespace platform {
namespace {

using ui::Seconds;

/// A gamepad does not wake the loop.
constexpr Seconds pad_interval = 0.008;
constexpr Seconds unattended_pad_interval = 0.1;
constexpr Seconds tidying_interval = 5;

class Loop {
public:
    /// Draws the first frame.
    Loop(ui::Shell& shell, Window& window, Mixer& mixer, WindowMemory* memory)
        : shell_(&shell), window_(&window), mixer_(&mixer), memory_(memory), pacer_(shell, real_time()) {
        // The first picture does not wait for the icon, nor for sound and gamepads, which can be slow to start.
        trace_.wake();
        draw(real_time());
        window_->show_icon();
        mixer_->open();
        gamepads_ = std::make_unique<Gamepads>();
    }

    bool is_over() const { return closed_ || shell_->is_done(); }

    /// For how long there is nothing to do, unless an event comes.
    Seconds rest() const {
        const Seconds length = pacer_.rest(real_time());
        if (!gamepads_->any()) {
            return length;
        }
        return std::min(length, shell_->context().attended ? pad_interval : unattended_pad_interval);
    }

    /// Catches up with the clock and the events, and draws if a frame is due. It never waits.
    void step() {
        trace_.wake();
        const Seconds start = real_time();
        pacer_.advance(start);
        read_events(start);
        mixer_->recover(start);
        if (memory_ != nullptr) {
            memory_->watch(window_->placement(), start);
        }
        if (!is_over() && pacer_.is_due(start)) {
            draw(start);
            tidy(start);
        }
    }

private:
    void read_events(Seconds now) {
        gamepads_->poll();
        for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
            read(event, now);
        }
        if (const std::optional<ui::PadPress> press = gamepads_->repeat(now)) {
            send(*press);
        }
    }

    void read(const SDL_Event& event, Seconds now) {
        mixer_->notice(event, now);
        if (window_->presenter().recover_from(event)) {
            pacer_.redraw();
        }
        switch (event.type) {
        case SDL_QUIT: closed_ = true; break;
        case SDL_WINDOWEVENT: read_window(event.window.event); break;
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
        case SDL_MOUSEWHEEL: send(wheel_of(event.wheel)); break;
        default:
            if (const std::optional<ui::Event> text = text_event_of(event)) {
                // Its key has been counted as the press.
                pacer_.send(*text);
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
        if (const std::optional<ui::Event> click = click_of(event, window_->to_units(event.x, event.y))) {
            send(*click);
        }
    }

    void read_window(Uint8 kind) {
        if (kind == SDL_WINDOWEVENT_FOCUS_GAINED) {
            focused_at_ = SDL_GetTicks();
            attend(true);
        } else if (kind == SDL_WINDOWEVENT_FOCUS_LOST || kind == SDL_WINDOWEVENT_MINIMIZED) {
            attend(false);
        } else if (kind == SDL_WINDOWEVENT_SIZE_CHANGED) {
            shell_->resize(window_->view());
            follow_window_manager();
        }
        pacer_.redraw();
    }

    /// So that F11 and the settings start from what is so.
    void follow_window_manager() {
        if (Fullscreen& fullscreen = window_->fullscreen(); fullscreen.follow_window_manager()) {
            shell_->context().preferences.impose(
                [on = fullscreen.is_on()](ui::Settings& settings) { settings.fullscreen = on; });
        }
    }

    void attend(bool attended) {
        shell_->attend(attended);
        mixer_->pause_music(!attended);
    }

    void send(const ui::Event& event) {
        if (pacer_.send(event)) {
            trace_.count_press();
        }
    }

    void draw(Seconds start) {
        window_->fullscreen().set(shell_->context().settings().fullscreen);
        shell_->resize(window_->view());
        const ui::Frame frame = shell_->frame();
        window_->presenter().present(frame.drawing);
        window_->set_caret(frame.caret);
        window_->set_title(shell_->title());
        // Without vsync nothing waits for the screen, so the loop keeps its own pace.
        // It is asked each time, since SDL 2 sends no event when a display's rate changes.
        pacer_.follow_display(window_->presenter().refresh_interval().value_or(ui::tick_length));
        pacer_.drawn(start, window_->presenter().is_provisional() ? 0 : frame.next_due);
        trace_.end_frame(*shell_, window_->pixels_per_unit());
    }

    void tidy(Seconds now) {
        if (now >= tidied_at_ + tidying_interval) {
            tidied_at_ = now;
            give_back_free_memory();
        }
    }

    ui::Shell* shell_;
    Window* window_;
    Mixer* mixer_;
    WindowMemory* memory_;
    ui::Pacer pacer_;
    std::unique_ptr<Gamepads> gamepads_;
    Trace trace_;
    std::string last_key_;
    Seconds tidied_at_ = real_time();
    Uint32 focused_at_ = 0;
    bool closed_ = false;
};

} // namespace

void run(ui::Shell& shell, Window& window, Mixer& mixer, WindowMemory* memory) {
    for (Loop loop(shell, window, mixer, memory); !loop.is_over(); loop.step()) {
        wait_for_event(loop.rest());
    }
}

} // namespace platform
