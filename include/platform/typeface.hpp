#pragma once

#include "platform/sdl.hpp"
#include "platform/system_fonts.hpp"
#include "platform/text_runs.hpp"

#include <SDL_ttf.h>

namespace platform {

using Font = Handle<TTF_Font, TTF_CloseFont>;

struct Lettering {
    Surface surface; ///< Null if the text has no width.
    int baseline = 0;
};

/// A font file, at no size in particular. One that cannot be read covers nothing.
class Typeface {
public:
    enum class Role {
        own,     ///< Sets our own words. It is kept in memory, and must be readable.
        stand_in ///< Sets what those lack. It may be huge, so it stays on the disk.
    };

    Typeface(FontFile file, Role role);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;

    bool covers(std::u32string_view text) const;
    /// At size 1.
    float width(const TextRun& run) const;

    /// Null if the file cannot be read.
    Font open(float pixels) const;
    /// `font` is one that this typeface opened.
    Lettering render(const TextRun& run, TTF_Font& font, SDL_Color color) const;

private:
    /// Readies `font` for the run, and returns the text to give it.
    std::string prepare(const TextRun& run, TTF_Font& font) const;

    FontFile file_;
    Role role_;
    std::string bytes_;
    Font ruler_;
};

} // namespace platform
