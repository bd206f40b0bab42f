#pragma once

// Images of all sizes come and go, and leave gaps in glibc's heaps, which would grow for as long as the game is played.
// With another C library these do nothing.

namespace platform {

/// So that each thread can fill the gaps that the others leave. It must come before the second thread.
void share_one_heap();
void give_back_free_memory();

} // namespace platform
