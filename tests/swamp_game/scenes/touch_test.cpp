#include "support/audit.hpp"
#include "support/catch.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

using namespace swamp;
using Finger = ui::Touch::Phase;

namespace {

struct Phone : SwampRig {
    explicit Phone(const std::string& arguments = "") : SwampRig(arguments) {
        resize(390, 844);
        by_touch = true;
    }

    ui::Point at(Area area) { return point_of(match().board(), area); }
    ui::Rect window() { return control("board").clip.value(); }
    float board_width() { return rect_of("board").w; }
    void carry(ui::Point from, ui::Point to) { by_touch ? swipe(from, to) : drag(from, to); }

    /// As real fingers do: both together, a little at a time.
    void ease_pinch(ui::Point centre, float factor, ui::Point shift = {}) {
        const auto fingers = [&](Finger phase, float amount) {
            const ui::Point half{50 * std::lerp(1.F, factor, amount), 0};
            touch(phase, centre + shift * amount - half, 1);
            touch(phase, centre + shift * amount + half, 2);
        };
        fingers(Finger::down, 0);
        for (int step = 1; step <= 20; ++step) {
            fingers(Finger::move, static_cast<float>(step) / 20);
        }
        fingers(Finger::up, 1);
    }

    /// Whether one of Red's animals of this kind is drawn there.
    bool shows_at(ui::Point point, const std::string& kind) {
        return std::ranges::any_of(shell().frame().drawing.items, [&](const ui::Item& item) {
            const auto* sprite = std::get_if<ui::Sprite>(&item.shape);
            return sprite != nullptr && sprite->art.starts_with("token/red-" + kind) &&
                   distance(sprite->rect.centre(), point) < 1;
        });
    }
};

} // namespace

TEST_CASE("a whole game is played by a finger alone on a phone, from choosing a home to the replay") {
    Phone rig("--seed 4");
    if (GENERATE(false, true)) {
        rig.resize(844, 390);
    }
    rig.tap("new-game");
    rig.tap("start");
    rig.settle();
    CHECK(rig.shows("Tap a marked"));
    rig.play_out();
    REQUIRE(rig.scene() == "result");
    CHECK(rig.match().state().is_over());
    CHECK(rig.shell().context().device == ui::Device::touch);
    rig.tap("replay");
    rig.tap("step", 0.9F);
    CHECK(rig.shows("1 of"));
    const float whole = rig.board_width();
    rig.pinch(rig.window().centre(), 2);
    CHECK(rig.board_width() > whole);
    rig.tap("done");
    rig.tap("title");
    CHECK(rig.scene() == "title");
}

TEST_CASE("the lessons are finished by a finger alone on a phone") {
    Phone rig;
    rig.tap("tutorial");
    for (const Lesson& lesson : rig.app().content.lessons) {
        INFO(lesson.id);
        CHECK(rig.shows(lesson.task));
        for (const Move& move : lesson.solution) {
            rig.click_move(lesson.board, move);
        }
        rig.wait(1);
        REQUIRE(rig.shows(lesson.praise));
        rig.tap("go-on");
    }
    CHECK(rig.scene() == "new-game");
}

TEST_CASE("an animal is dragged to an area, by finger or mouse") {
    Phone rig;
    rig.by_touch = GENERATE(true, false);
    SECTION("it acts there") {
        const Action slither = rig.open_position(Kind::snake, Verb::exchange);
        rig.carry(rig.at(slither.from), rig.at(slither.to()));
        REQUIRE(rig.match().moves().size() == 1);
        CHECK(std::get<Action>(rig.match().moves()[0]).verb == Verb::exchange);
        CHECK_FALSE(rig.shows_at(rig.at(slither.from), "snake"));
    }
    SECTION("it does the likeliest of several things") {
        const Action doubling = rig.open_position(Kind::fly, Verb::double_up);
        rig.carry(rig.at(doubling.from), rig.at(doubling.to()));
        CHECK(rig.match().moves() == std::vector<Move>{doubling});
    }
    SECTION("an action chosen first holds, and a pushed fly is dragged too") {
        const Action push = rig.open_position(Kind::snake, Verb::displace);
        rig.click_area(push.from);
        rig.click_verb(Verb::displace);
        rig.carry(rig.at(push.from), rig.at(push.path[0]));
        rig.carry(rig.at(push.path[0]), rig.at(push.pushes[0].value()));
        if (rig.match().moves().empty()) {
            rig.press("end-turn");
        }
        CHECK(rig.match().state().at(*push.pushes[0]).value().kind == Kind::fly);
        CHECK(rig.match().state().at(push.path[0]).value().kind == Kind::frog);
    }
}

TEST_CASE("a lifted animal follows the finger, and a drag that comes to nothing changes nothing") {
    Phone rig;
    const Action step = rig.open_position(Kind::fly, Verb::move);
    const ui::Point home = rig.at(step.from);
    const ui::Point target = rig.at(step.to());
    rig.tap_at(rig.window().at(0.01F, 0.01F));
    const std::string before = rig.text();
    rig.touch(Finger::down, home);
    rig.touch(Finger::move, target);
    CHECK(rig.shows_at(target, "fly"));
    CHECK_FALSE(rig.shows_at(home, "fly"));
    CHECK(rig.shows("Here:"));
    SECTION("let go over a button") {
        rig.touch(Finger::up, rig.rect_of("end-turn").centre());
    }
    SECTION("a second finger comes down") {
        rig.touch(Finger::down, home, 2);
        rig.touch(Finger::up, home, 2);
        rig.touch(Finger::up, target);
    }
    SECTION("a menu opens") {
        rig.pad(ui::PadButton::start);
        rig.touch(Finger::up, target);
        rig.tap("resume");
    }
    CHECK(rig.text() == before);
    CHECK(rig.match().moves().empty());
    CHECK(rig.shows_at(home, "fly"));
    CHECK_FALSE(rig.has("verb-move"));
}

TEST_CASE("a pinch zooms about the fingers until an area is as large as a button, and picks nothing") {
    Phone rig("--seats human,human --seed 1");
    const Area animal = rig.match().state().ready().first();
    const Area middle = rig.match().board().area_named("F0").value();
    const ui::Rect whole = rig.rect_of("board");
    CHECK(whole.w > 0.95F * rig.view.w);
    const ui::Point fingers = rig.at(middle);
    rig.ease_pinch(fingers, 1.5F);
    CHECK(rig.board_width() > 1.3F * whole.w);
    CHECK(distance(rig.at(middle), fingers) < ui::extent::slop);
    rig.ease_pinch(fingers, 1, {-30, -20});
    CHECK(distance(rig.at(middle), fingers - ui::Point{30, 20}) < ui::extent::slop);
    rig.pinch(fingers, 5);
    const swamp_game::BoardLayout layout(rig.match().board(), rig.rect_of("board"));
    CHECK(layout.token_of(animal).w >= ui::extent::control);
    CHECK(faults_of(rig, SwampRig::board_parts()) == std::vector<std::string>{});
    rig.pinch(fingers, 0.2F);
    CHECK(rig.rect_of("board") == whole);
    rig.pinch(rig.at(animal) + ui::Point{40, 0}, 1);
    CHECK_FALSE(rig.has("verb-move"));
}

TEST_CASE("a drag on anything but one's own animal pans a zoomed board, where picking still works") {
    Phone rig;
    rig.by_touch = GENERATE(true, false);
    const Action jump = rig.open_position(Kind::frog, Verb::move);
    const ui::Point shift{-50, 35};
    const ui::Rect whole = rig.rect_of("board");
    rig.carry(rig.at(jump.to()), rig.at(jump.to()) + shift);
    CHECK(rig.rect_of("board") == whole);

    rig.press("zoom");
    rig.press("zoom");
    const ui::Point enemy = rig.at(jump.to());
    rig.carry(enemy, enemy + shift);
    CHECK(distance(rig.at(jump.to()), enemy + shift) < 1);
    CHECK_FALSE(rig.ear.has_heard("refuse"));
    SECTION("by taps") {
        rig.click_action(rig.match().board(), jump);
    }
    SECTION("by a drag") {
        rig.carry(rig.at(jump.from), rig.at(jump.to()));
    }
    REQUIRE(rig.match().moves().size() == 1);
    CHECK(rig.match().state().at(jump.to()).value().kind == Kind::frog);
}

TEST_CASE("an animal that is held at the edge pans the board, and one let go beyond it does nothing") {
    Phone rig;
    const Action step = rig.open_position(Kind::fly, Verb::move);
    rig.pinch(rig.at(step.from), 3);
    const ui::Rect before = rig.rect_of("board");
    const ui::Point beyond = rig.window().at(0.5F, 1) + ui::Point{0, 20};
    rig.touch(Finger::down, rig.at(step.from));
    rig.touch(Finger::move, beyond);
    rig.wait(0.3);
    rig.touch(Finger::up, beyond);
    CHECK(rig.rect_of("board").y < before.y - ui::extent::control);
    CHECK(rig.match().moves().empty());
}

TEST_CASE("the wheel zooms about the pointer, and the button goes round to the whole board") {
    Phone rig("--seats human,human --seed 1");
    rig.resize(1280, 720);
    const Area area = rig.match().board().area_named("F0").value();
    const ui::Point pointer = rig.at(area);
    const float whole = rig.board_width();
    rig.shell().handle(ui::PointerMove{pointer + ui::Point{1, 0}});
    rig.shell().handle(ui::PointerMove{pointer});
    rig.shell().handle(ui::Wheel{1});
    CHECK(rig.board_width() > whole);
    CHECK(distance(rig.at(area), pointer) < 1);
    rig.shell().handle(ui::Wheel{-1});
    CHECK(rig.board_width() == whole);
    rig.click("zoom");
    CHECK(rig.board_width() > whole);
    rig.click("zoom");
    CHECK(rig.board_width() == whole);
}

TEST_CASE("keys and the gamepad zoom, and their cursor stays in sight") {
    Phone rig("--seed 1");
    rig.app().setup.seats.assign(2, std::nullopt);
    rig.tap("new-game");
    rig.tap("start");
    rig.settle();
    const float whole = rig.board_width();
    if (GENERATE(false, true)) {
        rig.shell().top().memory().focus = "zoom";
        rig.pad(ui::PadButton::a, 2);
    } else {
        rig.key("+");
        rig.key("-");
        CHECK(rig.board_width() == whole);
        rig.key("=", 2);
    }
    CHECK(rig.board_width() > 1.9F * whole);
    std::set<std::string> visited;
    for (const std::string key : {"Up", "Left", "Down", "Right", "Tab"}) {
        for (int press = 0; press < 5; ++press) {
            rig.key(key);
            rig.shell().frame();
            rig.wait(0.4);
            if (rig.focus().starts_with("area-")) {
                visited.insert(rig.focus());
                CHECK(rig.window().contains(rig.at(rig.match().board().area_named(rig.focus().substr(5)).value())));
            }
        }
    }
    CHECK(visited.size() >= 4);
}

TEST_CASE("a hint brings its place into sight") {
    Phone rig;
    rig.tap("tutorial");
    const Lesson& lesson = rig.app().content.lessons.front();
    const Area goal = std::get<Action>(lesson.solution.front()).to();
    rig.pinch(rig.window().at(0.1F, 0.1F), 4);
    REQUIRE_FALSE(rig.window().contains(rig.point_of(lesson.board, goal)));
    rig.tap("hint");
    rig.shell().frame();
    rig.wait(0.4);
    CHECK(rig.window().contains(rig.point_of(lesson.board, goal)));
}

TEST_CASE("turning the phone in mid-turn keeps the zoom and the animal") {
    Phone rig;
    const Action doubling = rig.open_position(Kind::fly, Verb::double_up);
    rig.tap("zoom");
    rig.click_area(doubling.from);
    rig.resize(844, 390);
    CHECK(rig.board_width() > rig.window().w);
    CHECK(rig.has("verb-double"));
    rig.resize(390, 844);
    rig.click_area(doubling.to());
    CHECK(rig.match().moves() == std::vector<Move>{doubling});
}

TEST_CASE("a finger does what hovering, the right button and the keys do") {
    Phone rig;
    const Action jump = rig.open_position(Kind::frog, Verb::move);
    SECTION("it reads an enemy's card, and the rules for it") {
        CHECK(rig.shows("Jump two steps"));
        rig.click_area(jump.to());
        CHECK(rig.shows("One step to an empty area"));
        CHECK_FALSE(rig.ear.has_heard("refuse"));
        rig.tap("rules");
        CHECK(rig.shows("The fly"));
    }
    SECTION("it takes back one choice at a time") {
        rig.click_area(jump.from);
        rig.click_verb(Verb::move);
        rig.tap("cancel");
        CHECK_FALSE(rig.control("verb-move").state.selected);
        rig.tap("cancel");
        CHECK_FALSE(rig.has("verb-move"));
    }
    SECTION("it reads the captures and the last turn") {
        rig.click_action(rig.match().board(), jump);
        rig.tap("scores");
        CHECK(rig.scene() == "scores");
        CHECK(rig.shows("1 capture"));
        CHECK(rig.shows("Captured\u00a01."));
    }
    SECTION("it opens the facts") {
        rig.tap("menu");
        rig.tap("facts");
        CHECK(rig.scene() == "facts");
    }
}

TEST_CASE("the gamepad's sticks zoom in and out") {
    SwampRig rig("--seats human,easy --seed 2");
    rig.settle();
    const auto width_of_a_tile = [&] {
        rig.wait(1);
        for (const ui::Item& item : rig.shell().frame().drawing.items) {
            if (const auto* sprite = std::get_if<ui::Sprite>(&item.shape);
                sprite != nullptr && sprite->art.starts_with("tile/")) {
                return sprite->rect.w;
            }
        }
        return 0.F;
    };
    const float whole = width_of_a_tile();
    rig.pad(ui::PadButton::rs);
    CHECK(width_of_a_tile() > 1.3F * whole);
    rig.pad(ui::PadButton::ls);
    CHECK(width_of_a_tile() == whole);
}

TEST_CASE("an animal let go where it cannot act is refused as a tap there is, and so is an action with no animal") {
    Phone rig;
    const Action step = rig.open_position(Kind::fly, Verb::move);
    rig.tap("card");
    CHECK(rig.shows("Pick one of your animals first."));
    rig.tap_at(rig.at(step.from));
    rig.tap_at(rig.at(Area{}));
    const std::string tapped = rig.text();
    rig.tap("cancel");
    REQUIRE(rig.text() != tapped);
    rig.carry(rig.at(step.from), rig.at(Area{}));
    CHECK(rig.text() == tapped);
    CHECK(rig.match().moves().empty());
}

TEST_CASE("Zoom closes in on one's own animals, and the view comes back to them after the computer's turn") {
    Phone rig("--seats human,easy --seed " + std::to_string(GENERATE(1, 2, 3)));
    rig.settle();
    const auto shows_own = [&] {
        rig.shell().frame();
        rig.wait(0.5);
        bool is_seen = false;
        for (const Area area : rig.match().state().ready()) {
            is_seen = is_seen || rig.window().contains(rig.at(area));
        }
        return is_seen;
    };
    while (!rig.shows("Fit")) {
        rig.tap("zoom");
        CHECK(shows_own());
    }
    rig.tap("end-turn");
    for (int frame = 0; frame < 200; ++frame) {
        rig.shell().frame();
        rig.wait(0.05);
    }
    CHECK(shows_own());
}
