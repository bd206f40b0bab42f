#pragma once

#include "platform/sdl.hpp"

#include <optional>

namespace platform {

/// SDL's connection to the desktop.
class Video {
public:
    /// Throws Error if there is no display.
    Video() { restart(); }

    /// Lets go of the graphics drivers that were loaded. There must be no window.
    void restart();

private:
    std::optional<Subsystem> subsystem_;
};

/// Loading OpenGL only to find that it runs on the CPU costs more time and memory than the whole game.
bool is_gpu_worth_trying();

/// Whether the renderer only imitates a GPU, as in many virtual machines, and the player has not asked for it.
bool is_needless_imitation(SDL_Renderer& renderer);

} // namespace platform
