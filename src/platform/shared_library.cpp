#include "platform/shared_library.hpp"

#include <SDL.h>

namespace platform {

SharedLibrary::SharedLibrary(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        object_ = object_ != nullptr ? object_ : SDL_LoadObject(name);
    }
    is_complete_ = object_ != nullptr;
}

void* SharedLibrary::find(const char* function) {
    void* found = object_ == nullptr ? nullptr : SDL_LoadFunction(object_, function);
    is_complete_ = is_complete_ && found != nullptr;
    return found;
}

} // namespace platform
