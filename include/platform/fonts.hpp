#pragma once

#include "core/assets.hpp"
#include "platform/font_choice.hpp"
#include "ui/devices.hpp"

#include <array>
#include <map>
#include <vector>

namespace platform {

/// Measures and rasterises text in any script. It needs no window.
class Fonts : public ui::Typesetter {
public:
    explicit Fonts(const core::Assets& assets, FontFinder finder = system_font_finder());

    float width(std::string_view text, ui::Face face) override;
    bool can_set(std::string_view text) override;
    /// `label`'s size and outline are in pixels.
    Lettering render(const ui::Label& label);

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    struct Sized {
        const Typeface* typeface;
        float pixels;
        int outline;
        Font font;
    };

    const Typeface& typeface_of(ui::Face face);
    Lettering render(const SetRun& part, const ui::Label& label);
    /// Null if the file can no longer be read.
    TTF_Font* sized(const Typeface& typeface, float pixels, int outline);

    Library library_;
    std::array<Typeface, 2> own_;
    std::array<std::map<std::string, float, std::less<>>, 3> widths_; ///< By face.
    FontChoice choice_;
    std::vector<Sized> sized_; ///< The most recently used last.
};

} // namespace platform
