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
