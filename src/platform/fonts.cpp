#include "platform/fonts.hpp"

#include "core/files.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

// Text is measured once, large and unhinted, so that layout is the same at every window size.
constexpr float ruler_pixels = 256;
constexpr std::size_t most_widths = 4096;
constexpr std::size_t most_sizes = 10;

} // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        fail("cannot start SDL2_ttf");
    }
}

Fonts::Library::~Library() {
    TTF_Quit();
}

Fonts::Fonts(const core::Assets& assets)
    : families_{{{assets.find("fonts/LilitaOne-Regular.ttf")}, {assets.find("fonts/AtkinsonHyperlegible-Bold.ttf")}}} {
    for (Family& family : families_) {
        family.bytes = core::read_file(family.path);
        family.ruler = open(family, ruler_pixels);
    }
}

float Fonts::width(std::string_view text, ui::Face face) {
    Family& family = families_.at(static_cast<std::size_t>(face));
    if (const auto known = family.widths.find(text); known != family.widths.end()) {
        return known->second;
    }
    if (family.widths.size() >= most_widths) {
        family.widths.clear();
    }
    std::string terminated(text);
    int pixels = 0;
    TTF_SizeUTF8(family.ruler.get(), terminated.c_str(), &pixels, nullptr);
    return family.widths[std::move(terminated)] = static_cast<float>(pixels) / ruler_pixels;
}

Lettering Fonts::render(const ui::Label& label) {
    const int outline = static_cast<int>(std::lround(label.outline));
    TTF_Font* font = sized(label.face, label.size, outline);
    const SDL_Color color{label.color.red(), label.color.green(), label.color.blue(), SDL_ALPHA_OPAQUE};
    // With an outline SDL2_ttf moves the glyphs down by its width, and adds twice that to the ascent.
    return {Surface(TTF_RenderUTF8_Blended(font, label.text.c_str(), color)), TTF_FontAscent(font) - outline};
}

Fonts::Font Fonts::open(const Family& family, float pixels) {
    // Sizes are whole points, so a quarter of the usual resolution gives quarter pixels.
    constexpr unsigned dots_per_inch = 72 / 4;
    const int points = std::max(1, static_cast<int>(std::lround(pixels * 4)));
    Font font(TTF_OpenFontDPIRW(stream_of(family.bytes), 1, points, dots_per_inch, dots_per_inch));
    if (!font) {
        fail("cannot read the font " + core::utf8_of(family.path));
    }
    TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    return font;
}

TTF_Font* Fonts::sized(ui::Face face, float pixels, int outline) {
    const auto found = std::ranges::find_if(sized_, [&](const Sized& entry) {
        return entry.face == face && entry.pixels == pixels && entry.outline == outline;
    });
    if (found != sized_.end()) {
        std::rotate(found, found + 1, sized_.end());
    } else {
        if (sized_.size() == most_sizes) {
            sized_.erase(sized_.begin());
        }
        sized_.push_back({face, pixels, outline, open(families_.at(static_cast<std::size_t>(face)), pixels)});
        TTF_SetFontOutline(sized_.back().font.get(), outline);
    }
    return sized_.back().font.get();
}

} // namespace platform
