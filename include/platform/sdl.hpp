#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace platform {

/// The system cannot give the game something that it needs. The message is for the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws Error with SDL's own account of the last failure.
[[noreturn]] void fail(std::string_view what);

template <auto Release>
struct Releaser {
    template <typename Resource>
    void operator()(Resource* resource) const {
        Release(resource);
    }
};

template <typename Resource, auto Release>
using Handle = std::unique_ptr<Resource, Releaser<Release>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

/// One of SDL's subsystems, if it could be started.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool is_running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

/// Text that SDL has allocated, which this frees. Null is empty.
std::string take_string(char* text);

/// SDL reads from `bytes`, which must outlive the stream.
SDL_RWops* stream_of(std::string_view bytes);

} // namespace platform
