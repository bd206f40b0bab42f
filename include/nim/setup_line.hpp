#pragma once

#include "nim/setup.hpp"

#include <string>
#include <string_view>

namespace nim {

/// A setup as one short line to hand to others: "3-5-7 misere max3 nurse second". It leaves out the seed.
std::string setup_line(const Setup& setup);
/// Reads a setup line, or bare piles, and validates it. Throws core::InputError.
Setup parse_setup_line(std::string_view text);

} // namespace nim
