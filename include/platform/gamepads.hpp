#pragma once

#include "platform/sdl.hpp"
#include "ui/input.hpp"
#include "ui/motion.hpp"

#include <map>
#include <optional>

namespace platform {

/// Every gamepad, as it is plugged in. Sticks and triggers act as buttons, and held directions repeat.
class Gamepads {
public:
    Gamepads();

    /// Has SDL queue the events of what was pressed, plugged in or unplugged since the last call.
    void poll();
    std::optional<ui::PadPress> translate(const SDL_Event& event, ui::Seconds now);
    std::optional<ui::PadPress> repeat(ui::Seconds now);
    bool any() const { return !pads_.empty(); }

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> controller;
        std::map<Uint8, ui::PadButton> tilted; ///< By axis.
    };

    void open(int device);
    std::optional<ui::PadPress> tilt(const SDL_ControllerAxisEvent& event, ui::Seconds now);
    ui::PadPress press(SDL_JoystickID pad, ui::PadButton button, ui::Seconds now);
    void release(std::optional<ui::PadButton> button);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<ui::PadButton> held_;
    ui::PadFamily family_ = ui::PadFamily::xbox; ///< Of the one that was pressed last.
    ui::Seconds next_repeat_ = 0;
};

} // namespace platform
