#include "platform/event_wait.hpp"

#include "platform/sdl.hpp"

#include <cmath>

#ifdef _WIN32
#include <windows.h>
#endif

namespace platform {

void wait_for_event(ui::Seconds length) {
    const int milliseconds = static_cast<int>(std::ceil(length * 1000));
#ifdef _WIN32
    // SDL 2.26 waits on a window timer, which keeps to steps of 15.6 ms however finely SDL has set the system's clock.
    if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) == SDL_FALSE) {
        MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(milliseconds), QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    }
#else
    SDL_WaitEventTimeout(nullptr, milliseconds);
#endif
}

} // namespace platform
