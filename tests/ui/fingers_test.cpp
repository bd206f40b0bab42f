#include "support/catch.hpp"
#include "ui/fingers.hpp"

namespace {

using Phase = ui::Touch::Phase;

template <typename Kind>
Kind only(const std::vector<ui::Event>& events) {
    REQUIRE(events.size() == 1);
    REQUIRE(std::holds_alternative<Kind>(events[0]));
    return std::get<Kind>(events[0]);
}

} // namespace

TEST_CASE("One finger is a pointer, and a quick second tap in the same place a double click") {
    ui::Fingers fingers;
    CHECK_FALSE(only<ui::PointerDown>(fingers.read({Phase::down, 7, {10, 10}}, 0)).repeat);
    CHECK(only<ui::PointerMove>(fingers.read({Phase::move, 7, {12, 10}}, 0)).at == ui::Point{12, 10});
    only<ui::PointerUp>(fingers.read({Phase::up, 7, {12, 10}}, 0.05));
    const auto [at, time, is_double] = GENERATE(
        table<ui::Point, double, bool>({{{14, 12}, 0.2, true}, {{14, 12}, 0.5, false}, {{90, 10}, 0.2, false}}));
    CHECK(only<ui::PointerDown>(fingers.read({Phase::down, 8, at}, time)).repeat == is_double);
}

TEST_CASE("A second finger calls the press off and pinches, and neither presses anything as it leaves") {
    ui::Fingers fingers;
    fingers.read({Phase::down, 1, {100, 50}}, 0);
    only<ui::PointerCancel>(fingers.read({Phase::down, 2, {200, 50}}, 0));
    const ui::Pinch pinch = only<ui::Pinch>(fingers.read({Phase::move, 2, {300, 50}}, 0));
    CHECK(pinch.factor == 2);
    CHECK(pinch.centre == ui::Point{200, 50});
    CHECK(pinch.shift == ui::Point{50, 0});
    CHECK(fingers.read({Phase::up, 2, {300, 50}}, 0).empty());
    CHECK(fingers.read({Phase::move, 1, {90, 50}}, 0).empty());
    CHECK(fingers.read({Phase::up, 1, {90, 50}}, 0).empty());
    only<ui::PointerDown>(fingers.read({Phase::down, 1, {0, 0}}, 1));
}

TEST_CASE("A finger whose going up was lost does not turn its next tap into a pinch") {
    ui::Fingers fingers;
    fingers.read({Phase::down, 1, {100, 50}}, 0);
    only<ui::PointerDown>(fingers.read({Phase::down, 1, {300, 50}}, 5));
}
