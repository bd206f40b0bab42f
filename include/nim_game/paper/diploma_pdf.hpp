#pragma once

#include "nim_game/paper/pen.hpp"

namespace nim_game {

/// One page, lying down. A name that is empty or cannot be printed leaves a line to write on. Throws core::FileError.
std::string diploma_pdf(std::string_view name, std::string_view date, const Stationery& stationery);

} // namespace nim_game
