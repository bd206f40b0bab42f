#pragma once

#include "platform/mixer.hpp"
#include "platform/window.hpp"
#include "platform/window_memory.hpp"
#include "ui/shell.hpp"

namespace platform {

/// Runs the game in fixed ticks until it ends, and sleeps whenever no frame is due.
/// With no `memory` the window's place is not kept.
void run(ui::Shell& shell, Window& window, Mixer& mixer, WindowMemory* memory);

} // namespace platform
