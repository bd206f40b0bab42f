#pragma once

#include <initializer_list>

/// A pointer to that function of a SharedLibrary, with the type that its header gives it.
#define DRNIM_FUNCTION_OF(library, function) reinterpret_cast<decltype(&(function))>((library).find(#function))

namespace platform {

/// A library that is loaded on first need rather than linked, so that the games start sooner, and also without it.
/// It is never unloaded, since it may have threads or state of its own.
class SharedLibrary {
public:
    /// The first of these that can be loaded.
    explicit SharedLibrary(std::initializer_list<const char*> names);

    /// Null if it or the library is missing.
    void* find(const char* function);
    /// Whether the library is there, with every function that has been looked for.
    bool is_complete() const { return is_complete_; }

private:
    void* object_ = nullptr;
    bool is_complete_ = false;
};

} // namespace platform
