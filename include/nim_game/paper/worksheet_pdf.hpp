#pragma once

#include "nim/worksheet.hpp"
#include "nim_game/paper/pen.hpp"

namespace nim_game {

/// A page for the class, and then its answer key. Throws core::FileError.
std::string worksheet_pdf(const nim::Worksheet& sheet, const Stationery& stationery);

/// A seed that is short enough to read off a page and type.
std::uint64_t new_sheet_number(core::Random& random);

} // namespace nim_game
