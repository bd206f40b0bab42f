#include "platform/system_fonts.hpp"

#ifdef _WIN32

#include <windows.h>

#include <array>

namespace platform {
namespace {

// Bold where Windows has it, to stand beside our own fonts. Some names differ between its versions.
constexpr auto standard_fonts = std::to_array<std::string_view>({
    "segoeuib.ttf", "arialbd.ttf",                 // Latin, Greek, Armenian, Georgian, Arabic
    "msyhbd.ttc",   "msjhbd.ttc",  "simsun.ttc",   // Chinese
    "YuGothB.ttc",  "meiryob.ttc", "msgothic.ttc", // Japanese
    "malgunbd.ttf",                                // Korean
    "NirmalaB.ttf", "Nirmala.ttc",                 // India and Sri Lanka
    "LeelaUIb.ttf",                                // Thai, Lao, Khmer
    "mmrtextb.ttf",                                // Burmese
    "ebrimabd.ttf",                                // Ethiopic, N'Ko, Tifinagh
    "gadugib.ttf",                                 // Cherokee, Canadian syllabics
    "himalaya.ttf",                                // Tibetan
    "monbaiti.ttf",                                // Mongolian
    "mvboli.ttf",                                  // Thaana
    "seguisym.ttf",                                // Symbols and plain emoji
});

std::vector<FontFile> standard_font_files() {
    std::array<wchar_t, MAX_PATH> windows{};
    const UINT length = GetSystemWindowsDirectoryW(windows.data(), MAX_PATH);
    if (length == 0 || length >= MAX_PATH) {
        return {};
    }
    std::vector<FontFile> files;
    for (const std::string_view name : standard_fonts) {
        files.push_back({std::filesystem::path(windows.data()) / "Fonts" / name});
    }
    return files;
}

} // namespace

FontFinder system_font_finder() {
    return [](std::u32string_view) { return standard_font_files(); };
}

} // namespace platform

#endif
