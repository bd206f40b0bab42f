#pragma once

#include "core/phrase.hpp"

#include <cstdint>
#include <string_view>

namespace core {

/// A whole number in digits, which a message calls `what`: "pile", "--seed". Throws InputError, also past `most`.
std::uint64_t parse_number(std::string_view text, const Phrase& what, std::uint64_t most = UINT64_MAX);

} // namespace core
