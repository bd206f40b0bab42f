#include "platform/sdl.hpp"

#include <fmt/format.h>

namespace platform {

void fail(std::string_view what) {
    throw Error(fmt::format("{}: {}", what, SDL_GetError()));
}

Subsystem::~Subsystem() {
    if (running_) {
        SDL_QuitSubSystem(flag_);
    }
}

std::string take_string(char* text) {
    const Handle<char, SDL_free> owner(text);
    return text == nullptr ? std::string() : std::string(text);
}

SDL_RWops* stream_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace platform
