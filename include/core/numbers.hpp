#pragma once

#include "core/phrase.hpp"

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace core {

/// A whole number in digits, which a message calls `what`: "pile", "--seed". Throws InputError, also past `most`.
std::uint64_t parse_number(std::string_view text, const Phrase& what, std::uint64_t most = UINT64_MAX);

/// Rounds up.
template <std::unsigned_integral Number>
constexpr Number divided_up(Number count, std::type_identity_t<Number> among) {
    return (count + among - 1) / among;
}

} // namespace core
