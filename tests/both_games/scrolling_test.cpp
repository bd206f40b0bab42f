#include "rigs.hpp"
#include "ui/scenes/credits.hpp"
#include "ui/scenes/settings.hpp"

namespace {

/// The list of keys, which no phone has room for.
template <typename Player>
struct LongList : Player {
    LongList() {
        this->resize(640, 360);
        this->shell().top().push(ui::keys_scene(this->shell().context()));
        this->wait(0.5);
    }

    ui::Scroll& scroll() { return *this->control("content").scroll; }
    bool is_in_sight(const std::string& id) {
        const ui::Control found = this->control(id);
        return found.is_at(found.rect.at(0.5F, 0.05F)) && found.is_at(found.rect.at(0.5F, 0.95F));
    }
};

} // namespace

IN_BOTH_GAMES("a drag scrolls a dialog, and presses nothing") {
    LongList<TestType> rig;
    const ui::Rect window = rig.scroll().window;
    rig.swipe(window.at(0.3F, 0.9F), window.at(0.3F, 0.9F) - ui::Point{0, 100});
    rig.wait(1);
    CHECK(std::abs(rig.scroll().target - 100) < 0.1F);
    CHECK_FALSE(rig.shows("Press the new key"));
    rig.tap_at(window.at(0.3F, 0.9F));
    CHECK(rig.shows("Press the new key"));
}

IN_BOTH_GAMES("a flung list goes on after the finger has left") {
    LongList<TestType> rig;
    const ui::Point start = rig.scroll().window.at(0.3F, 0.9F);
    rig.touch(ui::Touch::Phase::down, start);
    for (const float risen : {20.F, 40.F, 60.F}) {
        rig.wait(0.016);
        rig.touch(ui::Touch::Phase::move, start - ui::Point{0, risen});
    }
    rig.touch(ui::Touch::Phase::up, start - ui::Point{0, 60});
    CHECK(rig.scroll().target > 120);
}

IN_BOTH_GAMES("the wheel, the page keys, the shoulders and the bar all scroll, and stop at the ends") {
    LongList<TestType> rig;
    const ui::Rect window = rig.scroll().window;
    const std::vector<std::function<void(int)>> ways{
        [&](int step) { rig.shell().handle(ui::Wheel{-step}); }, [&](int step) { rig.key(step > 0 ? "PgDn" : "PgUp"); },
        [&](int step) { rig.pad(step > 0 ? ui::PadButton::rb : ui::PadButton::lb); },
        [&](int step) { rig.drag(window.at(1, 0.5F), window.at(1, step > 0 ? 0.7F : 0.3F)); }};
    for (const auto& way : ways) {
        for (const int step : {1, -1}) {
            for (int times = 0; times < 12; ++times) {
                way(step);
                rig.wait(0.4);
            }
            CHECK(rig.scroll().target == (step > 0 ? rig.scroll().range : 0));
        }
    }
}

IN_BOTH_GAMES("the focus is kept in sight, and what is out of sight cannot be clicked") {
    LongList<TestType> rig;
    const std::string last(rig.shell().context().preferences.keymap().bindings().back().action);
    CHECK_FALSE(rig.is_in_sight(last));
    rig.click_at(rig.control(last).rect.centre());
    CHECK_FALSE(rig.shows("Press the new key"));
    while (rig.focus() != last) {
        rig.key("Tab");
        rig.shell().frame();
        rig.wait(0.4);
        REQUIRE(rig.is_in_sight(rig.focus()));
    }
}

IN_BOTH_GAMES("arrows scroll a page that has only text") {
    TestType rig;
    rig.resize(640, 360);
    rig.set([](ui::Settings& settings) { settings.text_size = 150; });
    rig.shell().top().push(ui::credits_scene({}, [](ui::Gui&, ui::Rect) {}));
    rig.wait(0.5);
    CHECK_FALSE(rig.shows("License"));
    rig.pad(ui::PadButton::down, 10);
    CHECK(rig.shows("License"));
    CHECK(rig.focus() == "done");
}

IN_BOTH_GAMES("a drag that sets off from a slider scrolls upwards and slides sideways") {
    TestType rig;
    rig.resize(640, 360);
    rig.shell().top().push(ui::settings_scene(rig.shell().context()));
    rig.wait(0.5);
    REQUIRE(rig.has("content"));
    const auto drag = GENERATE(&Rig::swipe, &Rig::drag);
    const ui::Rect slider = rig.rect_of("effects");
    (rig.*drag)(slider.at(0.5F, 0.5F), slider.at(0.5F, -0.2F));
    CHECK(rig.app().context.settings().effects_volume == 80);
    (rig.*drag)(rig.rect_of("effects").at(0.6F, 0.5F), rig.rect_of("effects").at(0.95F, 0.5F));
    CHECK(rig.app().context.settings().effects_volume == 100);
}
