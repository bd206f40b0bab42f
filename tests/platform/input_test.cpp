#include "platform/gamepads.hpp"
#include "platform/keyboard.hpp"
#include "platform/mouse.hpp"
#include "support/catch.hpp"

#include <string>

namespace {

/// A gamepad of SDL's own making. What the game hears of it is told as words: "A Left Left+", with + for a repeat.
class VirtualPad {
public:
    VirtualPad() {
        // There is no window to have the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }

    void plug() {
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        REQUIRE(device_ >= 0);
        joystick_.reset(SDL_JoystickOpen(device_));
        axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }

    void unplug() {
        joystick_.reset();
        REQUIRE(SDL_JoystickDetachVirtual(device_) == 0);
        wait(0);
    }

    std::string button(SDL_GameControllerButton which, bool down) {
        SDL_JoystickSetVirtualButton(joystick_.get(), which, down ? SDL_PRESSED : SDL_RELEASED);
        return wait(0);
    }

    std::string axis(SDL_GameControllerAxis which, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), which, value);
        return wait(0);
    }

    std::string wait(ui::Seconds length) {
        now_ += length;
        std::string heard;
        const auto hear = [&](std::optional<ui::PadPress> press) {
            if (press) {
                heard.append(heard.empty() ? "" : " ").append(name_of(press->button)).append(press->repeat ? "+" : "");
            }
        };
        gamepads.poll();
        for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
            hear(gamepads.translate(event, now_));
        }
        hear(gamepads.repeat(now_));
        return heard;
    }

    platform::Gamepads gamepads;

private:
    platform::Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
    int device_ = -1;
    ui::Seconds now_ = 0;
};

std::string chord_of(SDL_Scancode place, SDL_Keycode sign, Uint16 modifiers = KMOD_NONE) {
    const std::optional<ui::KeyPress> press = platform::key_press_of({.keysym = {place, sign, modifiers}});
    return press ? press->chord() : "nothing";
}

} // namespace

TEST_CASE("A gamepad's buttons are heard once each") {
    VirtualPad pad;
    pad.plug();
    const auto [button, heard] = GENERATE(
        table<SDL_GameControllerButton, ui::PadButton>({{SDL_CONTROLLER_BUTTON_A, ui::PadButton::a},
                                                        {SDL_CONTROLLER_BUTTON_B, ui::PadButton::b},
                                                        {SDL_CONTROLLER_BUTTON_X, ui::PadButton::x},
                                                        {SDL_CONTROLLER_BUTTON_Y, ui::PadButton::y},
                                                        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ui::PadButton::lb},
                                                        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ui::PadButton::rb},
                                                        {SDL_CONTROLLER_BUTTON_BACK, ui::PadButton::back},
                                                        {SDL_CONTROLLER_BUTTON_START, ui::PadButton::start}}));
    CHECK(pad.button(button, true) == name_of(heard));
    CHECK(pad.wait(5).empty());
    CHECK(pad.button(button, false).empty());
    pad.unplug();
}

TEST_CASE("A held direction repeats after a delay, until it is let go") {
    VirtualPad pad;
    pad.plug();
    CHECK(pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true) == "Left");
    CHECK(pad.wait(0.3).empty());
    CHECK(pad.wait(0.2) == "Left+");
    CHECK(pad.wait(0.05).empty());
    CHECK(pad.wait(0.05) == "Left+");
    pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    CHECK(pad.wait(5).empty());
    pad.unplug();
}

TEST_CASE("A stick presses once however it trembles") {
    VirtualPad pad;
    pad.plug();
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 9000).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 22000) == "Down");
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 17000).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 22000).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, -30000) == "Up");
    CHECK(pad.wait(1) == "Up+");
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 0).empty());
    CHECK(pad.wait(1).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 30000) == "Right");
    pad.unplug();
}

TEST_CASE("Triggers are buttons") {
    VirtualPad pad;
    pad.plug();
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX) == "LT");
    CHECK(pad.wait(5).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN).empty());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX) == "LT");
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX) == "RT");
    pad.unplug();
}

TEST_CASE("A gamepad unplugged while held stops repeating, and works when it is plugged in again") {
    VirtualPad pad;
    pad.wait(0);
    const bool has_real_pad = pad.gamepads.any();
    pad.plug();
    CHECK(pad.gamepads.any());
    CHECK(pad.button(SDL_CONTROLLER_BUTTON_DPAD_UP, true) == "Up");
    pad.unplug();
    CHECK(pad.gamepads.any() == has_real_pad);
    CHECK(pad.wait(5).empty());
    pad.plug();
    CHECK(pad.button(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true) == "Down");
    pad.unplug();
}

TEST_CASE("Waiting for an event does not poll a joystick") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    platform::Gamepads gamepads;
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 1, 0);
    const platform::Handle<SDL_Joystick, SDL_JoystickClose> stick(SDL_JoystickOpen(device));
    REQUIRE(SDL_JoystickSetVirtualButton(stick.get(), 0, SDL_PRESSED) == 0);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_WaitEventTimeout(nullptr, 3);
    CHECK(SDL_JoystickGetButton(stick.get(), 0) == SDL_RELEASED);
    gamepads.poll();
    CHECK(SDL_JoystickGetButton(stick.get(), 0) == SDL_PRESSED);
}

TEST_CASE("With natural scrolling pages go the system's way, and amounts the hand's") {
    const ui::Wheel usual = platform::wheel_of({.y = 2, .direction = SDL_MOUSEWHEEL_NORMAL});
    CHECK(usual.steps == 2);
    CHECK(usual.turn() == 2);
    const ui::Wheel natural = platform::wheel_of({.y = -2, .direction = SDL_MOUSEWHEEL_FLIPPED});
    CHECK(natural.steps == -2);
    CHECK(natural.turn() == 2);
}

TEST_CASE("Keys go by their signs, or by their places where the sign is of no use") {
    CHECK(chord_of(SDL_SCANCODE_U, SDLK_u) == "U");
    CHECK(chord_of(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE) == "Esc");
    CHECK(chord_of(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER) == "Enter");
    CHECK(chord_of(SDL_SCANCODE_KP_7, SDLK_KP_7, KMOD_NUM) == "7");
#ifndef __APPLE__
    CHECK(chord_of(SDL_SCANCODE_KP_7, SDLK_KP_7) == "Home");
    CHECK(chord_of(SDL_SCANCODE_KP_2, SDLK_KP_2) == "Down");
    CHECK(chord_of(SDL_SCANCODE_KP_5, SDLK_KP_5) == "nothing");
    CHECK(chord_of(SDL_SCANCODE_KP_PERIOD, SDLK_KP_PERIOD) == "Del");
#endif
    CHECK(chord_of(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT) == "Alt+Enter");
#ifdef __APPLE__
    CHECK(chord_of(SDL_SCANCODE_Z, SDLK_z, KMOD_LGUI) == "Ctrl+Z");
#else
    CHECK(chord_of(SDL_SCANCODE_Z, SDLK_z, KMOD_LGUI) == "nothing");
    CHECK(chord_of(SDL_SCANCODE_R, SDLK_r, KMOD_RGUI | KMOD_LCTRL) == "nothing");
#endif
    CHECK(chord_of(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT) == "nothing");
    SECTION("French") {
        CHECK(chord_of(SDL_SCANCODE_1, SDLK_AMPERSAND) == "1");
        CHECK(chord_of(SDL_SCANCODE_6, SDLK_MINUS, KMOD_LSHIFT) == "6");
        CHECK(chord_of(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL) == "Ctrl+Z");
    }
    SECTION("Russian") {
        CHECK(chord_of(SDL_SCANCODE_U, U'г') == "U");
        CHECK(chord_of(SDL_SCANCODE_Z, U'я', KMOD_LCTRL) == "Ctrl+Z");
    }
}
