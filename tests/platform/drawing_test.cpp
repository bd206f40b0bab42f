#include "canvases.hpp"
#include "core/random.hpp"
#include "platform/painter.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace {

ui::Shape random_shape(core::Random& random) {
    const ui::Rect rect{1400 * random.fraction() - 150, 800 * random.fraction() - 100, 20 + 300 * random.fraction(),
                        20 + 200 * random.fraction()};
    const float opacity = random.fraction() < 0.5F ? 1 : random.fraction();
    const ui::Color color = ui::Color{static_cast<std::uint32_t>(random.next() & 0xffffffU)}.faded(opacity);
    switch (random.next() % 4) {
    case 0: return ui::Box{rect, 30 * random.fraction(), color, ui::palette::ink, 4};
    case 1: return ui::Label{rect, "Ten drops", ui::Face::heading, 40, color, ui::Align::start, 3};
    case 2: return ui::Sprite{.rect = rect, .art = "icon", .degrees = 90 * random.fraction(), .opacity = opacity};
    default: return ui::Figure{rect, R"(<circle cx="40" cy="40" r="38" fill="#62f0b5" opacity=".6"/>)"};
    }
}

ui::Drawing random_drawing(core::Random& random) {
    ui::Drawing drawing{{{ui::Box{{0, 0, 1280, 720}, 0, ui::Color{0x1d5f66}}}}};
    while (drawing.items.size() < 40) {
        drawing.items.push_back({random_shape(random)});
    }
    return drawing;
}

/// Replaces, moves or reorders one shape, but never the background.
void change(ui::Drawing& drawing, core::Random& random) {
    const auto any_shape = [&]() -> ui::Shape& {
        return drawing.items[1 + random.next() % (drawing.items.size() - 1)].shape;
    };
    ui::Shape& shape = any_shape();
    switch (random.next() % 3) {
    case 0: shape = random_shape(random); break;
    case 1: std::visit([](auto& moved) { moved.rect = moved.rect.moved({7, -3}); }, shape); break;
    default: std::swap(shape, any_shape());
    }
}

} // namespace

TEST_CASE("Drawing only the damage gives the same pixels as drawing everything") {
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "nim"});
    const platform::Surface patched = blank_window();
    const platform::Surface whole = blank_window();
    platform::SurfaceScreen patched_screen(patched.get());
    platform::SurfaceScreen whole_screen(whole.get());
    platform::Painter patched_painter(patched_screen, fonts, art);
    platform::Painter whole_painter(whole_screen, fonts, art);
    platform::Damage damage;
    core::Random random(1);
    ui::Drawing drawing = random_drawing(random);
    constexpr int frames = 150;
    int redrawn = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const std::vector<platform::Blit>& blits = patched_painter.paint(drawing, whole_window);
        for (const SDL_Rect& area : damage.update(blits, whole_window)) {
            patched_screen.draw(blits, area);
            redrawn += area.w * area.h;
        }
        whole_screen.draw(whole_painter.paint(drawing, whole_window), whole_window);
        CAPTURE(frame);
        REQUIRE(difference(*patched, *whole) == 0);
        REQUIRE(damage.update(blits, whole_window).empty());
        change(drawing, random);
    }
    CHECK(redrawn < frames * whole_window.w * whole_window.h / 2);
}

TEST_CASE("A box's corners are as SVG would draw them") {
    const int radius = GENERATE(6, 30);
    const platform::Surface ours = platform::disc_of(radius, 4, ui::Color{0x3080c0}, ui::Color{0x201020});
    const std::string circle = fmt::format(
        R"(<circle cx="{0}" cy="{0}" r="{1}" fill="#3080c0" stroke="#201020" stroke-width="4"/>)", radius, radius - 2);
    const platform::Surface theirs = platform::rasterise(circle, 2 * radius, 2 * radius, 1);
    const auto on_grey = [](const platform::Surface& disc) {
        platform::Surface pixels = blank_window();
        SDL_FillRect(pixels.get(), nullptr, 0x808080);
        SDL_BlitSurface(disc.get(), nullptr, pixels.get(), nullptr);
        return pixels;
    };
    CHECK(difference(*on_grey(ours), *on_grey(theirs)) < 40);
}

TEST_CASE("Leaving out what large fills hide changes no pixel") {
    constexpr SDL_Rect window{0, 0, 1000, 700};
    core::Random random(GENERATE(1U, 2U, 3U, 4U));
    const auto up_to = [&random](std::uint64_t most) { return static_cast<int>(random.below(most)); };
    std::vector<platform::Blit> blits;
    for (int count = 0; count < 30; ++count) {
        const ui::Color color{static_cast<std::uint32_t>(random.below(0x1000000))};
        blits.push_back(
            {{up_to(900) - 100, up_to(600) - 100, up_to(700), up_to(500)}, color.faded(count % 3 == 0 ? 0.5F : 1)});
    }
    const auto blank = [&] {
        return platform::Surface(SDL_CreateRGBSurfaceWithFormat(0, window.w, window.h, 32, SDL_PIXELFORMAT_RGB888));
    };
    const platform::Surface together = blank();
    const platform::Surface singly = blank();
    platform::SurfaceScreen(together.get()).draw(blits, window);
    for (const platform::Blit& blit : blits) {
        platform::SurfaceScreen(singly.get()).draw({blit}, window);
    }
    CHECK(std::memcmp(together->pixels, singly->pixels, static_cast<std::size_t>(singly->pitch * singly->h)) == 0);
}

TEST_CASE("Drawing into memory agrees with SDL's renderer, but for rounding") {
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "nim"});
    const platform::Surface direct = blank_window();
    const platform::Surface rendered = blank_window();
    const platform::Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(rendered.get()));
    platform::SurfaceScreen direct_screen(direct.get());
    platform::RendererScreen rendered_screen(renderer.get());
    platform::Painter direct_painter(direct_screen, fonts, art);
    platform::Painter rendered_painter(rendered_screen, fonts, art);
    core::Random random(GENERATE(1U, 2U, 3U));
    const ui::Drawing drawing = random_drawing(random);
    direct_screen.draw(direct_painter.paint(drawing, whole_window), whole_window);
    rendered_screen.draw(rendered_painter.paint(drawing, whole_window), whole_window);
    SDL_RenderFlush(renderer.get());
    CHECK(difference(*direct, *blank_window()) > 200);
    CHECK(difference(*direct, *rendered) <= 8);
}

TEST_CASE("Pictures larger than a texture may be are drawn from several, to the same pixels") {
    constexpr int longest_side = 50;
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "nim"});
    core::Random random(4);
    const ui::Drawing drawing = random_drawing(random);
    const auto draw = [&](SDL_Surface& surface, int limit) {
        const platform::Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(&surface));
        platform::RendererScreen screen(renderer.get(), limit);
        platform::Painter painter(screen, fonts, art);
        const std::vector<platform::Blit>& blits = painter.paint(drawing, whole_window);
        screen.draw(blits, whole_window);
        SDL_RenderFlush(renderer.get());
        int longest = 0;
        for (const platform::Blit& blit : blits) {
            for (std::size_t index = 0; blit.image != nullptr && index < blit.image->pieces.size(); ++index) {
                SDL_Point size{};
                SDL_QueryTexture(blit.image->pieces[index].texture.get(), nullptr, nullptr, &size.x, &size.y);
                longest = std::max({longest, size.x, size.y});
            }
        }
        return longest;
    };
    const platform::Surface whole = blank_window();
    const platform::Surface pieced = blank_window();
    CHECK(draw(*whole, whole_window.w) > 2 * longest_side);
    CHECK(draw(*pieced, longest_side) == longest_side);
    CHECK(difference(*whole, *pieced) == 0);
}

TEST_CASE("A picture much larger than the window is made only where it is seen, and looks the same") {
    // At one pixel to the unit, a window that shows all of it.
    constexpr SDL_Rect everything{0, 0, 3000, 3000};
    constexpr SDL_Rect seen{1100, 1300, whole_window.w, whole_window.h};
    const ui::Rect rect{0, 0, everything.w, everything.h};
    ui::Shape shape = GENERATE_COPY(
        ui::Shape{ui::Sprite{rect, "icon"}}, ui::Shape{ui::Sprite{.rect = rect, .art = "icon", .degrees = 20}},
        ui::Shape{ui::Figure{rect, R"(<circle cx="1300" cy="1400" r="250" fill="#62f0b5"/>)"}});
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "nim"});
    const auto draw = [&](SDL_Surface& surface) {
        const SDL_Rect area{0, 0, surface.w, surface.h};
        platform::SurfaceScreen screen(&surface);
        platform::Painter painter(screen, fonts, art);
        const ui::Size view{static_cast<float>(area.w), static_cast<float>(area.h)};
        const std::vector<platform::Blit>& blits = painter.paint({.items = {{shape}}, .view = view}, area);
        screen.draw(blits, area);
        int made = 0;
        for (const platform::Blit& blit : blits) {
            made += blit.area.w * blit.area.h;
        }
        return made;
    };
    const platform::Surface whole(
        SDL_CreateRGBSurfaceWithFormat(0, everything.w, everything.h, 32, SDL_PIXELFORMAT_RGB888));
    const int made_whole = draw(*whole);
    const platform::Surface expected = blank_window();
    SDL_BlitSurface(whole.get(), &seen, expected.get(), nullptr);

    std::visit([&](auto& moved) { moved.rect = moved.rect.moved({-seen.x, -seen.y}); }, shape);
    const platform::Surface part = blank_window();
    CHECK(draw(*part) < made_whole / 4);
    CHECK(difference(*part, *blank_window()) > 200);
    // Edges that cross from one tile to the next are rounded a little differently.
    CHECK(difference(*part, *expected) <= 32);
}

TEST_CASE("A backdrop that covers a very wide or tall window costs about the window's pixels") {
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "swamp"});
    const platform::Surface surface = blank_window();
    platform::SurfaceScreen screen(surface.get());
    platform::Painter painter(screen, fonts, art);
    const auto [size, rect] = GENERATE(
        table<ui::Size, ui::Rect>({{{2560, 720}, {0, -360, 2560, 1440}}, {{720, 1280}, {-778, 0, 2276, 1280}}}));
    const SDL_Rect area{0, 0, static_cast<int>(size.w), static_cast<int>(size.h)};
    int made = 0;
    int shown = 0;
    for (const platform::Blit& blit :
         painter.paint({.items = {{ui::Sprite{rect, "scene/pond"}}}, .view = size}, area)) {
        SDL_Rect part{};
        REQUIRE(SDL_IntersectRect(&blit.area, &area, &part) == SDL_TRUE);
        made += blit.area.w * blit.area.h;
        shown += part.w * part.h;
    }
    CHECK(shown == area.w * area.h);
    CHECK(made < shown * 3 / 2);
}

TEST_CASE("Every picture has ink") {
    const std::string owner = GENERATE("common", "nim", "swamp");
    const std::string folder = "assets/" + owner + "/art";
    platform::ArtLibrary art({"assets", owner});
    int pictures = 0;
    for (const std::filesystem::directory_entry& file : std::filesystem::recursive_directory_iterator(folder)) {
        if (file.path().extension() != ".svg") {
            continue;
        }
        const std::string name = file.path().lexically_relative(folder).replace_extension().generic_string();
        const platform::Raster raster = art.render({{0, 0, 128, 128}, name}, "");
        const platform::Surface pixels(SDL_ConvertSurfaceFormat(raster.surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
        const std::span<const Uint8> bytes = bytes_of(*pixels);
        int inked = 0;
        for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
            inked += bytes[alpha] > 32 ? 1 : 0;
        }
        CAPTURE(name);
        CHECK(inked > 20);
        ++pictures;
    }
    CHECK(pictures > 25);
}

TEST_CASE("A clipped shape is the same inside its clip, and leaves all else alone") {
    platform::Fonts fonts({"assets", "nim"});
    platform::ArtLibrary art({"assets", "nim"});
    const auto painted = [&](const ui::Drawing& drawing, const SDL_Rect& area) {
        platform::Surface pixels = blank_window();
        platform::SurfaceScreen screen(pixels.get());
        platform::Painter painter(screen, fonts, art);
        screen.draw(painter.paint(drawing, whole_window), area);
        return pixels;
    };
    core::Random random(3);
    ui::Drawing drawing = random_drawing(random);
    const platform::Surface wanted = painted(drawing, {200, 100, 300, 150});
    for (ui::Item& item : drawing.items) {
        item.clip = ui::Rect{320, 160, 480, 240};
    }
    CHECK(difference(*painted(drawing, whole_window), *wanted) == 0);
}
