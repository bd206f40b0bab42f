#pragma once

#include <array>
#include <string_view>

namespace paper {

enum class Format { a4, letter };

inline constexpr std::array all_formats{Format::a4, Format::letter};

/// Its name in flags and files: "a4".
inline std::string_view key_of(Format format) {
    return format == Format::a4 ? "a4" : "letter";
}

enum class Orientation { portrait, landscape };

} // namespace paper
