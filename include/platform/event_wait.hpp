#pragma once

#include "ui/motion.hpp"

namespace platform {

/// Sleeps for so long, to the millisecond, or until the system has an event for the window.
void wait_for_event(ui::Seconds length);

} // namespace platform
