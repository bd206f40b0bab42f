#include "rigs.hpp"
#include "ui/pacer.hpp"

#include <set>

IN_BOTH_GAMES("What moves is drawn at the display's rate, each time in a new place") {
    const int rate = GENERATE(50, 60, 144);
    TestType rig;
    rig.wait(1);
    rig.click("players");
    ui::Pacer pacer(rig.shell(), 0);
    pacer.follow_display(1.0 / rate);
    constexpr double length = 0.2;
    int frames = 0;
    std::set<float> places;
    // With vsync a frame can begin only at a refresh.
    for (int refresh = 0; refresh < rate * length; ++refresh) {
        const ui::Seconds now = static_cast<double>(refresh) / rate;
        pacer.advance(now);
        if (pacer.is_due(now)) {
            const ui::Frame frame = rig.shell().frame();
            pacer.drawn(now, frame.next_due);
            const ui::Item& last = frame.drawing.items.back();
            places.insert(std::visit([](const auto& shape) { return shape.rect.x + shape.rect.y; }, last.shape));
            ++frames;
        }
    }
    CHECK(frames == std::ceil(rate * length));
    CHECK(std::ssize(places) == frames);
}

IN_BOTH_GAMES("A board at rest is drawn only as often as it changes") {
    TestType rig;
    rig.launch(TestType::long_game);
    // By then a first game has stopped pointing at things.
    for (int turn = 0; turn < 2; ++turn) {
        REQUIRE(rig.move());
        rig.wait(10);
    }
    ui::Pacer pacer(rig.shell(), 0);
    constexpr double length = 10;
    int frames = 0;
    std::set<std::string> pictures;
    for (ui::Seconds now = 0; now < length; now += pacer.rest(now) + 0.001) {
        pacer.advance(now);
        if (pacer.is_due(now)) {
            const ui::Frame frame = rig.shell().frame();
            pacer.drawn(now, frame.next_due);
            for (const ui::Item& item : frame.drawing.items) {
                if (const auto* sprite = std::get_if<ui::Sprite>(&item.shape); sprite != nullptr) {
                    pictures.insert(sprite->art);
                }
            }
            ++frames;
        }
    }
    CHECK(frames < (std::is_same_v<TestType, NimPlayer> ? 17 : 8) * length);
    CHECK(std::ranges::any_of(pictures, [](const std::string& art) { return art.ends_with("blink"); }));
}

IN_BOTH_GAMES("A notice that no input caused is drawn, though nothing moves") {
    TestType rig;
    rig.set([](ui::Settings& settings) { settings.reduced_motion = true; });
    ui::Pacer pacer(rig.shell(), 0);
    pacer.advance(0.1);
    pacer.drawn(0.1, rig.shell().frame().next_due);
    pacer.advance(0.2);
    REQUIRE_FALSE(pacer.is_due(0.2));
    rig.shell().context().notices.tell(verbatim("News"));
    pacer.advance(0.3);
    CHECK(pacer.is_due(0.3));
}

IN_BOTH_GAMES("A page that may call a server gets ready once it has slid in, with no input to wake it") {
    struct Expectant : NoNetwork {
        void get_ready() override { is_ready = true; }
        bool is_ready = false;
    } network;
    TestType rig;
    rig.network = &network;
    rig.launch("");
    rig.click("online");
    rig.shell().context().attended = false;
    ui::Pacer pacer(rig.shell(), 0);
    ui::Seconds now = 0;
    for (; !network.is_ready && now < 2; now += pacer.rest(now) + 0.001) {
        pacer.advance(now);
        if (!network.is_ready && pacer.is_due(now)) {
            pacer.drawn(now, rig.shell().frame().next_due);
        }
    }
    CHECK(now == Approx(ui::transition_length).margin(0.06));
}
