#pragma once

#include "core/error.hpp"
#include "core/phrase.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

namespace core {

/// Says that a name, which is called `what`, is none of `keys`.
InputError unknown_key(const Phrase& what, std::string_view name, std::span<const std::string_view> keys);

/// Which of `keys` a name is, in any letter case. Throws InputError, in which the name is called `what`.
std::size_t choose_key(const Phrase& what, std::string_view name, std::span<const std::string_view> keys);

/// The same among choices that have a `key_of` in their own namespace.
template <typename Choice, std::size_t size>
Choice choose(const Phrase& what, std::string_view name, const std::array<Choice, size>& choices) {
    std::array<std::string_view, size> keys;
    for (std::size_t index = 0; index < size; ++index) {
        keys[index] = key_of(choices[index]);
    }
    return choices[choose_key(what, name, keys)];
}

} // namespace core
