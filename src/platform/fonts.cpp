#include "platform/fonts.hpp"

#include <algorithm>
#include <cmath>

namespace platform {
namespace {

constexpr std::size_t most_widths = 2048;
constexpr std::size_t most_sizes = 10;

struct Placed {
    Lettering lettering;
    int left;
};

Lettering on_one_baseline(const std::vector<Placed>& parts, ui::Color color) {
    int width = 0;
    int above = 0;
    int below = 0;
    for (const auto& [lettering, left] : parts) {
        width = std::max(width, left + lettering.surface->w);
        above = std::max(above, lettering.baseline);
        below = std::max(below, lettering.surface->h - lettering.baseline);
    }
    Surface line(width > 0 ? SDL_CreateRGBSurfaceWithFormat(0, width, above + below, 32, SDL_PIXELFORMAT_ARGB8888)
                           : nullptr);
    if (!line) {
        return {};
    }
    // Blending onto clear black would darken the letters' edges.
    SDL_FillRect(line.get(), nullptr,
                 SDL_MapRGBA(line->format, color.red(), color.green(), color.blue(), SDL_ALPHA_TRANSPARENT));
    for (const auto& [lettering, left] : parts) {
        SDL_Rect place{left, above - lettering.baseline, 0, 0};
        SDL_BlitSurface(lettering.surface.get(), nullptr, line.get(), &place);
    }
    return {std::move(line), above};
}

} // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        fail("cannot start SDL2_ttf");
    }
}

Fonts::Library::~Library() {
    TTF_Quit();
}

Fonts::Fonts(const core::Assets& assets, FontFinder finder)
    : own_{Typeface({assets.find("fonts/LilitaOne-Regular.ttf")}, Typeface::Role::own),
           Typeface({assets.find("fonts/AtkinsonHyperlegible-Bold.ttf")}, Typeface::Role::own)},
      choice_({assets.find("fonts/Rubik-Bold.ttf")}, std::move(finder)) {}

const Typeface& Fonts::typeface_of(ui::Face face) {
    return face == ui::Face::cyrillic ? choice_.bundled() : own_.at(static_cast<std::size_t>(face));
}

float Fonts::width(std::string_view text, ui::Face face) {
    std::map<std::string, float, std::less<>>& widths = widths_.at(static_cast<std::size_t>(face));
    if (const auto known = widths.find(text); known != widths.end()) {
        return known->second;
    }
    if (widths.size() >= most_widths) {
        widths.clear();
    }
    float total = 0;
    for (const SetRun& part : choice_.runs_of(text, typeface_of(face))) {
        total += part.typeface->width(part.run);
    }
    return widths[std::string(text)] = total;
}

bool Fonts::can_set(std::string_view text) {
    return std::ranges::all_of(choice_.runs_of(text, own_.front()), [](SetRun part) {
        std::erase_if(part.run.text, [](char32_t character) { return !needs_glyph(character); });
        return part.typeface->covers(part.run.text);
    });
}

Lettering Fonts::render(const ui::Label& label) {
    const std::vector<SetRun> runs = choice_.runs_of(label.text, typeface_of(label.face));
    if (runs.size() == 1) {
        return render(runs.front(), label);
    }
    // Runs go where they were measured to go, so that the letters and their outline, drawn apart, agree.
    std::vector<Placed> parts;
    float left = 0;
    for (const SetRun& part : runs) {
        if (Lettering lettering = render(part, label); lettering.surface) {
            parts.push_back({std::move(lettering), static_cast<int>(std::lround(left * label.size))});
        }
        left += part.typeface->width(part.run);
    }
    return on_one_baseline(parts, label.color);
}

Lettering Fonts::render(const SetRun& part, const ui::Label& label) {
    TTF_Font* font = sized(*part.typeface, label.size, static_cast<int>(std::lround(label.outline)));
    const SDL_Color color{label.color.red(), label.color.green(), label.color.blue(), SDL_ALPHA_OPAQUE};
    return font == nullptr ? Lettering{} : part.typeface->render(part.run, *font, color);
}

TTF_Font* Fonts::sized(const Typeface& typeface, float pixels, int outline) {
    const auto found = std::ranges::find_if(sized_, [&](const Sized& entry) {
        return entry.typeface == &typeface && entry.pixels == pixels && entry.outline == outline;
    });
    if (found != sized_.end()) {
        std::rotate(found, found + 1, sized_.end());
        return sized_.back().font.get();
    }
    Font font = typeface.open(pixels);
    if (!font) {
        return nullptr;
    }
    TTF_SetFontOutline(font.get(), outline);
    if (sized_.size() == most_sizes) {
        sized_.erase(sized_.begin());
    }
    sized_.push_back({&typeface, pixels, outline, std::move(font)});
    return sized_.back().font.get();
}

} // namespace platform
