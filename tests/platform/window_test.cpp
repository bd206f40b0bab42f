#include "platform/window.hpp"
#include "support/catch.hpp"

TEST_CASE("Pictures outlast a reset of the render targets, but not one of the device") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const core::Assets assets("assets", "nim");
    platform::Fonts fonts(assets);
    platform::Window window({.title = "Test", .icon = "icon", .size = SDL_Point{800, 450}}, fonts, assets);
    const auto icon = [](float size) { return ui::Drawing{{{ui::Sprite{{0, 0, size, size}, "icon"}}}}; };
    window.present(icon(400));

    const SDL_EventType reset = GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET);
    CHECK(window.recover_from({.type = reset}));
    // Only a picture that was kept can stand in for its next size.
    window.present(icon(420));
    CHECK(window.is_provisional() == (reset == SDL_RENDER_TARGETS_RESET));
    CHECK_FALSE(window.recover_from({.type = SDL_MOUSEMOTION}));
}
