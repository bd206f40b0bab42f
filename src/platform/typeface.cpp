#include "platform/typeface.hpp"

#include "core/files.hpp"
#include "core/letters.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

// Text is measured once, large and unhinted, so that layout is the same at every window size.
constexpr float ruler_pixels = 256;

bool has_harfbuzz() {
    int major = 0;
    TTF_GetHarfBuzzVersion(&major, nullptr, nullptr);
    return major > 0;
}

/// How far SDL2_ttf moves a line down to make room for letters taller than the font's ascent, such as Ẩ.
int overshoot(std::u32string_view text, TTF_Font& font) {
    int most = 0;
    for (const char32_t character : text) {
        int top = 0;
        TTF_GlyphMetrics32(&font, character, nullptr, nullptr, nullptr, &top, nullptr);
        most = std::max(most, top - TTF_FontAscent(&font));
    }
    return most;
}

} // namespace

Typeface::Typeface(FontFile file, Role role)
    : file_(std::move(file)), role_(role), bytes_(role == Role::own ? core::read_file(file_.path) : ""),
      ruler_(open(ruler_pixels)) {
    if (!ruler_ && role == Role::own) {
        fail("cannot read the font " + core::utf8_of(file_.path));
    }
}

bool Typeface::covers(std::u32string_view text) const {
    return ruler_ && std::ranges::all_of(text, [&](char32_t character) {
               return !needs_glyph(character) || TTF_GlyphIsProvided32(ruler_.get(), character) != 0;
           });
}

float Typeface::width(const TextRun& run) const {
    int pixels = 0;
    if (ruler_) {
        TTF_SizeUTF8(ruler_.get(), prepare(run, *ruler_).c_str(), &pixels, nullptr);
    }
    return static_cast<float>(pixels) / ruler_pixels;
}

Font Typeface::open(float pixels) const {
    SDL_RWops* stream =
        role_ == Role::own ? stream_of(bytes_) : SDL_RWFromFile(core::utf8_of(file_.path).c_str(), "rb");
    if (stream == nullptr) {
        return nullptr;
    }
    // Sizes are whole points, so a quarter of the usual resolution gives quarter pixels.
    constexpr unsigned dots_per_inch = 72 / 4;
    const int points = std::max(1, static_cast<int>(std::lround(pixels * 4)));
    Font font(TTF_OpenFontIndexDPIRW(stream, 1, points, file_.index, dots_per_inch, dots_per_inch));
    if (font) {
        TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    }
    return font;
}

Lettering Typeface::render(const TextRun& run, TTF_Font& font, SDL_Color color) const {
    Surface surface(TTF_RenderUTF8_Blended(&font, prepare(run, font).c_str(), color));
    // With an outline SDL2_ttf moves the glyphs down by its width, and adds twice that to the ascent.
    const int baseline = TTF_FontAscent(&font) - TTF_GetFontOutline(&font);
    return {std::move(surface), baseline + (role_ == Role::stand_in ? overshoot(run.text, font) : 0)};
}

std::string Typeface::prepare(const TextRun& run, TTF_Font& font) const {
    if (!has_harfbuzz()) {
        return core::encoded(unshaped(run));
    }
    if (role_ == Role::stand_in) {
        TTF_SetFontScriptName(&font, std::string(run.script).c_str());
        TTF_SetFontDirection(&font, run.direction == Direction::right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    }
    return core::encoded(run.text);
}

} // namespace platform
