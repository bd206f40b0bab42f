#include "support/photograph.hpp"

#include "platform/painter.hpp"

#include <SDL_image.h>

void photograph(Rig& rig, const std::filesystem::path& file) {
    const SDL_Rect window{0, 0, static_cast<int>(rig.points.w), static_cast<int>(rig.points.h)};
    const platform::Surface pixels(SDL_CreateRGBSurfaceWithFormat(0, window.w, window.h, 32, SDL_PIXELFORMAT_RGB888));
    platform::ArtLibrary art(rig.assets);
    platform::SurfaceScreen screen(pixels.get());
    platform::Painter painter(screen, rig.fonts, art);
    screen.draw(painter.paint(rig.shell().frame().drawing, window), window);
    std::filesystem::create_directories(file.parent_path());
    if (IMG_SavePNG(pixels.get(), file.string().c_str()) != 0) {
        throw std::runtime_error("cannot write " + file.string());
    }
}
