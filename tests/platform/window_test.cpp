#include "platform/window.hpp"
#include "support/catch.hpp"

TEST_CASE("Pictures outlast a reset of the render targets, but not one of the device") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const core::Assets assets("assets", "nim");
    platform::Video video;
    platform::Fonts fonts(assets);
    platform::FirstFrame none({}, {});
    platform::Window window({.title = "Test", .size = SDL_Point{800, 450}}, video, fonts, assets, none);
    // Only the first frame of a painter puts off what is foreseen.
    const ui::Drawing foreseeing{{{ui::Sprite{{0, 0, 40, 40}, "icon"}, ui::Layer::foreseen}}};
    window.presenter().present(foreseeing);

    const SDL_EventType reset = GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET);
    CHECK(window.presenter().recover_from({.type = reset}));
    window.presenter().present(foreseeing);
    CHECK(window.presenter().is_provisional() == (reset == SDL_RENDER_DEVICE_RESET));
    CHECK_FALSE(window.presenter().recover_from({.type = SDL_MOUSEMOTION}));
    CHECK_FALSE(window.presenter().refresh_interval());
}
