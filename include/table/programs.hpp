#pragma once

#include <array>
#include <string_view>

namespace table {

/// The games that share their players. Each has a folder of this name in the storage.
inline constexpr std::array<std::string_view, 2> programs{"drnim", "swamp"};

} // namespace table
