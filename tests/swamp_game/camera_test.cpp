#include "support/catch.hpp"
#include "swamp_game/board/camera.hpp"

#include <cmath>
#include <set>

using swamp_game::Camera;

namespace {

constexpr ui::Rect window{100, 50, 500, 400};
constexpr ui::Size shape{10, 8};

/// At step 0 the picture is the window, at a scale of 50.
Camera framed(float closest_scale = 130) {
    Camera camera;
    camera.frame(window, shape, closest_scale);
    return camera;
}

/// In fractions of the picture.
ui::Point seen_at(const Camera& camera, ui::Point point) {
    const ui::Rect bounds = camera.bounds();
    return {(point.x - bounds.x) / bounds.w, (point.y - bounds.y) / bounds.h};
}

bool near(ui::Point first, ui::Point second) {
    return distance(first, second) < 0.001F;
}

bool holds(const ui::Rect& outer, const ui::Rect& inner) {
    const ui::Rect loose = outer.inset(-0.01F);
    return loose.contains(inner.origin()) && loose.contains(inner.at(1, 1));
}

} // namespace

TEST_CASE("a camera starts on the whole picture, which does not pan") {
    Camera camera = framed();
    camera.pan({80, -30});
    camera.zoom(-1, window.origin());
    CHECK(camera.bounds() == window);
}

TEST_CASE("a camera has just enough steps to reach the closest scale, and at least one") {
    const float closest = GENERATE(75.F, 130.F, 400.F);
    Camera camera = framed(closest);
    camera.zoom(99, window.centre());
    CHECK(camera.bounds().w >= closest * shape.w);
    camera.zoom(-1, window.centre());
    CHECK(camera.bounds().w < closest * shape.w);
    CHECK(framed(10).last_step() == 1);
}

TEST_CASE("what a camera zooms about stays where it is") {
    Camera camera = framed();
    const ui::Point about = window.at(0.2F, 0.9F);
    for (const int steps : {1, 2, -1}) {
        camera.zoom(steps, about);
        CHECK(near(seen_at(camera, about), {0.2F, 0.9F}));
    }
    CHECK(camera.step() == 2);
}

TEST_CASE("a zoomed picture follows a pan as far as its edge, and comes straight back") {
    Camera camera = framed();
    camera.zoom(2, window.centre());
    const ui::Point start = camera.bounds().origin();
    camera.pan({30, -20});
    CHECK(near(camera.bounds().origin(), start + ui::Point{30, -20}));
    camera.pan({-1e6, 1e6});
    CHECK(holds(camera.bounds(), window));
    camera.pan({1e6, 1e6});
    camera.pan({-5, -5});
    CHECK(near(camera.bounds().origin(), window.origin() - ui::Point{5, 5}));
}

TEST_CASE("a picture that is narrower than the window stays in its middle") {
    Camera camera;
    camera.frame({0, 0, 2000, 400}, shape, 130);
    camera.zoom(1, {0, 0});
    camera.pan({300, 0});
    CHECK(std::abs(camera.bounds().centre().x - 1000) < 0.01F);
}

TEST_CASE("a slow pinch passes through a few sizes, and trembling changes none") {
    Camera camera = framed();
    std::set<float> widths;
    for (int move = 0; move < 300; ++move) {
        const int before = camera.step();
        camera.pinch(1.01F, window.centre());
        widths.insert(camera.bounds().w);
        if (const int after = camera.step(); after != before) {
            camera.pinch(1 / 1.03F, window.centre());
            CHECK(camera.step() == after);
        }
    }
    CHECK(widths.size() == 4);
    camera.pinch(0.6F, window.centre());
    CHECK(camera.step() == 2);
}

TEST_CASE("a camera reveals a place by the shortest pan") {
    Camera camera = framed();
    camera.zoom(3, window.centre());
    const ui::Point start = camera.bounds().origin();
    camera.reveal(window.inset(10));
    CHECK(camera.bounds().origin() == start);
    camera.reveal({window.right() + 20, window.y + 100, 40, 40});
    CHECK(near(camera.bounds().origin(), start - ui::Point{60, 0}));
}

TEST_CASE("a camera keeps its middle in a new window, and gives up steps that it no longer needs") {
    Camera camera = framed();
    camera.zoom(3, window.at(0.4F, 0.6F));
    const ui::Point middle = seen_at(camera, window.centre());
    const ui::Rect larger{0, 0, 900, 720};
    camera.frame(larger, shape, 130);
    CHECK(camera.step() == 2);
    CHECK(near(seen_at(camera, larger.centre()), middle));
}
