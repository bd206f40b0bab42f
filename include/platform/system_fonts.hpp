#pragma once

#include <compare>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

namespace platform {

struct FontFile {
    std::filesystem::path path;
    int index = 0; ///< Which font of a collection.

    std::strong_ordering operator<=>(const FontFile&) const = default;
};

/// The fonts worth trying for some letters, the best first. They may yet lack them, or be unreadable.
using FontFinder = std::function<std::vector<FontFile>(std::u32string_view letters)>;

/// Finds the system's fonts, and costs nothing until it is first asked. It offers no colour fonts, which take neither
/// an outline nor the text's colour.
FontFinder system_font_finder();

} // namespace platform
