#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace table {

/// The games that share their players. Each has a folder of this name in the storage.
inline constexpr std::array<std::string_view, 2> programs{"drnim", "swamp"};
/// Holds what they have in common.
inline constexpr std::string_view shared_folder = programs.front();

/// The one that plays what a server calls so. None for a game that this version does not know.
constexpr std::optional<std::string_view> program_of(std::string_view api_name) {
    if (api_name == "nim") {
        return "drnim";
    }
    return api_name == "swamp" ? std::optional<std::string_view>("swamp") : std::nullopt;
}

} // namespace table
