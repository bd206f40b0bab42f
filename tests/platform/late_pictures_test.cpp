#include "canvases.hpp"
#include "platform/painter.hpp"
#include "support/catch.hpp"

namespace {

constexpr std::chrono::microseconds no_patience{0};

struct Easel {
    platform::Fonts fonts{{"assets", "swamp"}};
    platform::ArtLibrary art{{"assets", "swamp"}};
    platform::Surface pixels = blank_window();
    platform::SurfaceScreen screen{pixels.get()};
    platform::Painter painter{screen, fonts, art};

    void show(const ui::Drawing& drawing, platform::Patience patience = {}) {
        SDL_FillRect(pixels.get(), nullptr, 0);
        screen.draw(painter.paint(drawing, whole_window, patience), whole_window);
    }
};

ui::Drawing picture(const char* name, float size, bool is_arriving = false) {
    const ui::Box ground{{0, 0, 1280, 720}, 0, ui::Color{0x1d5f66}};
    return {{{ground}, {.shape = ui::Sprite{{20, 20, size, size}, name}, .is_arriving = is_arriving}}};
}

platform::Surface finished(const ui::Drawing& drawing) {
    Easel easel;
    easel.show(drawing);
    return std::move(easel.pixels);
}

/// What the first frame of `next` shows, if it is ever late: the other thread may now and then be done at once.
platform::Surface hurried(const ui::Drawing& last, const ui::Drawing& next) {
    for (int attempt = 0; attempt < 20; ++attempt) {
        Easel easel;
        easel.show(last);
        easel.show(next, no_patience);
        if (easel.painter.is_provisional()) {
            platform::Surface first(SDL_DuplicateSurface(easel.pixels.get()));
            while (easel.painter.is_provisional()) {
                easel.show(next, no_patience);
            }
            CHECK(difference(*easel.pixels, *finished(next)) == 0);
            return first;
        }
    }
    return nullptr;
}

double share_that_differs(const SDL_Surface& first, const SDL_Surface& second) {
    const std::span<const Uint8> one = bytes_of(first);
    const std::span<const Uint8> other = bytes_of(second);
    double count = 0;
    for (std::size_t green = 1; green < one.size(); green += 4) {
        count += std::abs(one[green] - other[green]) > 40 ? 1 : 0;
    }
    return count / (first.w * first.h);
}

} // namespace

TEST_CASE("A picture is stretched to stand in for its next size, until the true one is ready") {
    const ui::Drawing small = picture("hero/frog-idle", 400);
    const ui::Drawing large = picture("hero/frog-idle", 680);
    const platform::Surface first = hurried(small, large);
    REQUIRE(first);
    CHECK(share_that_differs(*first, *finished(large)) < 0.04);
    CHECK(share_that_differs(*finished(small), *finished(large)) > 0.1);
}

TEST_CASE("A pose stands in for the next") {
    const ui::Drawing idle = picture("hero/frog-idle", 680);
    const platform::Surface first = hurried(idle, picture("hero/frog-blink", 680));
    REQUIRE(first);
    CHECK(difference(*first, *finished(idle)) == 0);
}

TEST_CASE("A figure stands in only for the next of its subject") {
    const auto disc = [](int radius, const char* subject) {
        const std::string markup = R"(<circle cx="340" cy="340" r=")" + std::to_string(radius) + R"("/>)";
        return ui::Drawing{{picture("", 0).items.front(), {ui::Figure{{20, 20, 680, 680}, markup, subject}}}};
    };
    const platform::Surface first = hurried(disc(200, "disc"), disc(300, "disc"));
    REQUIRE(first);
    CHECK(difference(*first, *finished(disc(200, "disc"))) == 0);
    CHECK_FALSE(hurried(disc(200, "disc"), disc(300, "ball")));
    CHECK_FALSE(hurried(disc(200, ""), disc(300, "")));
}

TEST_CASE("Only a picture that is arriving is ever left out") {
    const ui::Drawing frog = picture("hero/frog-idle", 680);
    CHECK_FALSE(hurried(frog, picture("hero/snake-idle", 680)));
    CHECK_FALSE(hurried(picture("hero/frog-idle", 100), frog));
    const platform::Surface first = hurried(frog, picture("hero/snake-idle", 680, true));
    REQUIRE(first);
    CHECK(difference(*first, *finished({{frog.items.front()}})) == 0);
}

TEST_CASE("A picture that was left out holds up no later frame, and fades in") {
    const platform::Surface pixels = blank_window();
    platform::SurfaceScreen screen(pixels.get());
    platform::ImageCache cache(screen, {});
    std::promise<void> gate;
    const auto slow = [opened = gate.get_future().share()] {
        opened.wait();
        return platform::Raster{blank_window()};
    };
    const platform::Wish wish{1, {whole_window.w, whole_window.h}};
    for (const platform::Urgency urgency : {platform::Urgency::wanted, platform::Urgency::needed}) {
        cache.order(wish, slow, urgency);
        cache.fill_orders(no_patience);
        CHECK(cache.find(wish) == nullptr);
        cache.go_without(wish);
        cache.next_frame(0);
    }
    gate.set_value();
    cache.order(wish, slow, platform::Urgency::needed);
    cache.fill_orders({});
    for (int left = platform::ImageCache::fade_frames; left >= 0; --left) {
        CHECK(cache.frames_to_fade_in(*cache.find(wish)) == left);
        cache.next_frame(0);
    }
    CHECK(cache.take_opening().size() == 1);
}

TEST_CASE("An image that is dropped stands in for nothing") {
    const platform::Surface pixels = blank_window();
    platform::SurfaceScreen screen(pixels.get());
    platform::ImageCache cache(screen, {});
    cache.add({1, {100, 100}, 7}, {blank_window()});
    cache.next_frame(0);
    CHECK(cache.find_likeness({2, {120, 120}, 7}) != nullptr);
    cache.next_frame(0);
    cache.add({3}, {blank_window()});
    cache.next_frame(0);
    CHECK(cache.find_likeness({2, {120, 120}, 7}) == nullptr);
}

TEST_CASE("A first frame waits for its figures") {
    const ui::Drawing drawing = picture("hero/frog-idle", 680);
    Easel easel;
    easel.show(drawing, no_patience);
    CHECK(difference(*easel.pixels, *finished(drawing)) == 0);
}

TEST_CASE("A first frame that is in stock is whole at once") {
    const ui::Drawing drawing = picture("scene/title", 1000);
    Easel earlier;
    earlier.show(drawing);
    Easel easel;
    platform::Painter stocked(easel.screen, easel.fonts, easel.art, earlier.painter.take_opening());
    easel.screen.draw(stocked.paint(drawing, whole_window, no_patience), whole_window);
    CHECK_FALSE(stocked.is_provisional());
    CHECK(difference(*easel.pixels, *earlier.pixels) == 0);
}

TEST_CASE("Both kinds of screen stretch a picture to the same place") {
    platform::ArtLibrary art({"assets", "swamp"});
    const platform::Raster raster = art.render({{0, 0, 200, 200}, "hero/frog-idle"}, "");
    const auto bitmap = std::make_shared<const platform::Bitmap>(*raster.surface, raster.offset);
    const auto draw = [&](platform::Screen& screen) {
        const platform::Image image = screen.adopt(bitmap);
        screen.draw({{.area = {50, 30, 300, 250}, .image = &image, .source = {40, 60}, .image_size = {400, 380}}},
                    whole_window);
    };
    const platform::Surface direct = blank_window();
    platform::SurfaceScreen direct_screen(direct.get());
    draw(direct_screen);
    const platform::Surface rendered = blank_window();
    const platform::Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(rendered.get()));
    platform::RendererScreen rendered_screen(renderer.get(), 64);
    draw(rendered_screen);
    SDL_RenderFlush(renderer.get());
    CHECK(share_that_differs(*direct, *blank_window()) > 0.1);
    CHECK(share_that_differs(*direct, *rendered) < 0.015);
}
