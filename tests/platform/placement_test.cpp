#include "core/files.hpp"
#include "platform/window_memory.hpp"
#include "support/catch.hpp"
#include "support/memory_storage.hpp"
#include "table/players.hpp"

#include <fmt/format.h>

namespace {

using platform::Placement;

constexpr SDL_Rect monitor{0, 0, 1920, 1080};
constexpr SDL_Rect monitor_on_the_left{-1280, 0, 1280, 1024};

/// As X11 writes a geometry.
std::string text_of(const std::optional<Placement>& placement) {
    if (!placement) {
        return "none";
    }
    const SDL_Rect& area = placement->area;
    return fmt::format("{}x{}{:+}{:+}{}", area.w, area.h, area.x, area.y, placement->maximized ? " maximized" : "");
}

std::string opening(const std::vector<SDL_Rect>& screens, const std::optional<Placement>& left = std::nullopt) {
    return text_of(platform::opening_placement(screens, left));
}

std::string remembered(MemoryStorage& storage) {
    return text_of(platform::WindowMemory(storage, "swamp").left());
}

} // namespace

TEST_CASE("A first window is in the middle of the main screen, and grows with a large one") {
    CHECK(opening({monitor, monitor_on_the_left}) == "1280x720+320+180");
    CHECK(opening({{0, 0, 3840, 2160}}) == "2560x1440+640+360");
}

TEST_CASE("A first window fits a small screen, with its title bar") {
    constexpr int title_bar = 37;
    const SDL_Rect screen = GENERATE(SDL_Rect{0, 0, 1366, 728}, SDL_Rect{0, 32, 1366, 736}, SDL_Rect{0, 0, 960, 540},
                                     SDL_Rect{64, 0, 1216, 720}, SDL_Rect{0, 0, 1024, 600}, SDL_Rect{0, 0, 1080, 1920});
    const SDL_Rect area = platform::opening_placement({&screen, 1}, std::nullopt).area;
    CAPTURE(screen.w, screen.h);
    CHECK(area.x > screen.x);
    CHECK(area.x + area.w < screen.x + screen.w);
    CHECK(area.y - title_bar >= screen.y);
    CHECK(area.y + area.h + title_bar <= screen.y + screen.h);
    CHECK(area.w > screen.w * 4 / 5);
}

TEST_CASE("A window opens as it was left, on either screen or across both") {
    const Placement left = GENERATE(Placement{{10, 50, 900, 700}}, Placement{{-1200, 100, 1000, 600}, true},
                                    Placement{{-400, 100, 1000, 600}}, Placement{monitor});
    CHECK(opening({monitor, monitor_on_the_left}, left) == text_of(left));
}

TEST_CASE("A window whose screen is gone or has shrunk comes back into view") {
    CHECK(opening({monitor}, Placement{{-1200, 100, 1000, 600}}) == "1280x720+320+180");
    CHECK(opening({monitor}, Placement{{-400, 100, 1000, 600}}) == "1000x600+8+100");
    CHECK(opening({monitor, monitor_on_the_left}, Placement{{-1100, 900, 1000, 600}}) == "1000x600-1100+384");
    CHECK(opening({{0, 0, 1366, 728}}, Placement{{640, 360, 2560, 1440}}) == "1350x648+8+40");
}

TEST_CASE("The window's place is saved once it has held, or at the end") {
    MemoryStorage storage;
    platform::WindowMemory memory(storage, "swamp");
    memory.begin({{320, 180, 1280, 720}});
    memory.watch(Placement{{320, 180, 1280, 720}}, 0);
    memory.watch(Placement{{320, 180, 1280, 720}}, 5);
    memory.watch(Placement{{200, 100, 1280, 720}}, 5.1);
    memory.watch(Placement{{100, 60, 900, 700}}, 5.5);
    memory.watch(Placement{{100, 60, 900, 700}}, 5.7);
    CHECK(storage.files.empty());
    memory.watch(Placement{{100, 60, 900, 700}}, 6.1);
    CHECK(remembered(storage) == "900x700+100+60");

    SECTION("at the end") {
        memory.watch(Placement{{-50, 70, 900, 700}}, 7);
        memory.flush();
        CHECK(remembered(storage) == "900x700-50+70");
    }
    SECTION("maximising keeps the place to go back to") {
        memory.watch(Placement{monitor}, 7);
        memory.watch(Placement{monitor, true}, 7.01);
        memory.flush();
        CHECK(remembered(storage) == "900x700+100+60 maximized");
    }
    SECTION("and so does full screen") {
        memory.watch(Placement{{0, 0, 900, 700}}, 7);
        memory.watch(std::nullopt, 7.01);
        memory.flush();
        CHECK(remembered(storage) == "900x700+100+60");
    }
}

TEST_CASE("The window file of version 1 opens whole") {
    MemoryStorage storage;
    storage.files["swamp/window.json"] = core::read_file("tests/samples/window/v1.json");
    CHECK(remembered(storage) == "900x700-100+80 maximized");
}

TEST_CASE("A window file that makes no sense is passed over") {
    MemoryStorage storage;
    storage.files["swamp/window.json"] = GENERATE("", "[]", "{}", R"({"x": 0, "y": 0, "width": -900, "height": 700})",
                                                  R"({"x": 1e30, "y": 0, "width": 900, "height": 700})",
                                                  R"({"x": "left", "y": 0, "width": 900, "height": 700})");
    CHECK(remembered(storage) == "none");
}

TEST_CASE("The window's file is no player's") {
    MemoryStorage storage;
    core::Store store(storage);
    table::Players players(store);
    const std::string first = players.current().id;
    REQUIRE(players.add("Ada", "owl"));
    platform::WindowMemory memory(storage, "swamp");
    memory.watch(Placement{{100, 60, 900, 700}}, 0);
    memory.flush();
    REQUIRE(players.erase(first));
    CHECK(players.all().size() == 1);
    CHECK(remembered(storage) == "900x700+100+60");
}
