#pragma once

#include "core/assets.hpp"
#include "platform/sdl.hpp"
#include "ui/devices.hpp"

#include <SDL_ttf.h>

#include <array>
#include <filesystem>
#include <map>
#include <vector>

namespace platform {

struct Lettering {
    Surface surface; ///< Null if the text has no width.
    int baseline = 0;
};

/// Measures and rasterises text. It needs no window.
class Fonts : public ui::Typesetter {
public:
    explicit Fonts(const core::Assets& assets);

    float width(std::string_view text, ui::Face face) override;
    /// `label`'s size and outline are in pixels.
    Lettering render(const ui::Label& label);

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    using Font = Handle<TTF_Font, TTF_CloseFont>;

    struct Family {
        std::filesystem::path path;
        std::string bytes;
        Font ruler;
        std::map<std::string, float, std::less<>> widths;
    };

    struct Sized {
        ui::Face face;
        float pixels;
        int outline;
        Font font;
    };

    static Font open(const Family& family, float pixels);
    TTF_Font* sized(ui::Face face, float pixels, int outline);

    Library library_;
    std::array<Family, 2> families_;
    std::vector<Sized> sized_; ///< The most recently used last.
};

} // namespace platform
