#include "support/audit.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/presets.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

using namespace swamp;

namespace {

using Audit = void (*)(SwampRig&);

void check_wording(SwampRig& rig) {
    INFO(rig.scene());
    CHECK(wording_faults_of(rig) == std::vector<std::string>{});
}

void audit_with_touch_too(SwampRig& rig, Audit audit) {
    audit(rig);
    rig.shell().context().device = ui::Device::touch;
    audit(rig);
}

void tour_lessons(SwampRig& rig, Audit audit) {
    rig.click("tutorial");
    for (const Lesson& lesson : rig.app().content.lessons) {
        INFO(lesson.id);
        audit(rig);
        rig.key("H");
        audit(rig);
        while (rig.has("cancel")) {
            rig.key("Esc");
        }
        for (const Move& move : lesson.solution) {
            rig.click_move(lesson.board, move);
        }
        rig.wait(1);
        audit(rig);
        rig.click("go-on");
    }
}

void tour_game(SwampRig& rig, Audit audit, std::size_t players) {
    if (players > most_players_on(BoardSize::small)) {
        choose_preset(rig.app().setup, swamp_game::Preset::large);
    }
    rig.app().setup.seats.resize(players, Strength::medium);
    rig.click("new-game");
    rig.click("start");
    audit(rig);
    rig.settle();
    audit_with_touch_too(rig, audit);
    rig.key("Enter");
    audit_with_touch_too(rig, audit);
    rig.key("E");
    rig.settle();
    rig.key("G");
    audit(rig);
    rig.key("Esc");
    rig.key("T");
    audit_with_touch_too(rig, audit);
    for (int turn = 0; turn < 6 && rig.scene() == "play"; ++turn) {
        rig.key("N");
        audit(rig);
        rig.key("Esc");
        rig.click_turn();
    }
    rig.key("L");
    audit(rig);
    rig.key("Right", 2);
    audit(rig);
    rig.key("Esc");
    rig.key("H");
    audit(rig);
    while (rig.has("cancel")) {
        rig.key("Esc");
    }
    rig.key("+", 2);
    audit(rig);
    rig.key("-", 2);
    rig.resize(390, 844);
    rig.click("scores");
    audit(rig);
    rig.key("Esc");
    rig.resize(1280, 720);
    rig.key("Esc");
    audit(rig);
    rig.key("Esc");
    rig.play_out();
    audit(rig);
    rig.click("replay");
    rig.key("Y", 4);
    audit(rig);
    rig.key("Esc");
    rig.jobs.held = true;
    rig.click("review");
    audit(rig);
    rig.jobs.held = false;
    rig.wait(8);
    audit(rig);
}

/// Every strategy lesson, and a puzzle of each kind.
void tour_practice(SwampRig& rig, Audit audit) {
    rig.click("practice");
    audit(rig);
    rig.click("strategy-1");
    for (const Lesson& lesson : rig.app().content.strategy) {
        INFO(lesson.id);
        audit(rig);
        for (const Move& move : lesson.solution) {
            rig.click_move(lesson.board, move);
        }
        rig.wait(2);
        audit(rig);
        rig.click("go-on");
    }
    for (const char* id : {"puzzle-1", "puzzle-2", "puzzle-64"}) {
        rig.click(id);
        audit(rig);
        rig.click_move(Board::shuffled(0), EndTurn{});
        rig.wait(5);
        audit(rig);
        rig.key("Esc");
    }
    audit(rig);
}

} // namespace

TEST_CASE("areas on the screen touch exactly where the rules say that they do") {
    const Board board = Board::shuffled(GENERATE(1U, 2U), GENERATE(from_range(all_board_sizes)));
    const int side = 150 * (2 * rings_of(board.size()) + 1);
    const swamp_game::BoardLayout layout(board, {0, 0, float(side), float(side)});
    // Areas that meet at a point share a pixel or two of border, and neighbours a good length.
    std::vector border(board.area_count(), std::vector<int>(board.area_count()));
    const auto area_at = [&](int x, int y) { return layout.area_at({x + 0.3F, y + 0.3F}); };
    for (int y = 0; y < side; y += 2) {
        for (int x = 0; x < side; x += 2) {
            const auto here = area_at(x, y);
            for (const auto there : {area_at(x + 2, y), area_at(x, y + 2)}) {
                if (here && there && here != there) {
                    ++border[index_of(*here)][index_of(*there)];
                    ++border[index_of(*there)][index_of(*here)];
                }
            }
        }
    }
    for (const Area area : board.areas()) {
        CHECK(layout.area_at(layout.anchor_of(area)) == area);
        AreaSet touching;
        for (const Area other : board.areas()) {
            touching |= border[index_of(area)][index_of(other)] > 6 ? AreaSet(other) : AreaSet();
        }
        CHECK(touching == board.neighbours(area));
    }
}

TEST_CASE("every lesson fits every window") {
    SwampRig rig;
    tour_lessons(rig, check_layout<SwampRig>);
}

TEST_CASE("strategy lessons and puzzles fit every window") {
    SwampRig rig;
    tour_practice(rig, check_layout<SwampRig>);
}

TEST_CASE("a crowded game of four fits every window, with its threats, an enemy's reach and the longest names") {
    SwampRig rig;
    const Match crowded =
        SwampRig::played_until({3, {std::nullopt, Strength::medium, std::nullopt, Strength::medium}}, 5);
    const std::string name(GENERATE(std::size_t{12}, core::max_name_letters), 'W');
    rig.shell().open(
        swamp_game::started_game(rig.app(), crowded, {.people = {{name, "fox"}, {}, {name + "X", "owl"}}}));
    REQUIRE(crowded.state().occupied().size() > 40);
    check_layout(rig);
    rig.key("T");
    check_layout(rig);
    rig.click_area(threats_to(crowded.board(), crowded.state(), crowded.state().to_move).at(0).action.from);
    check_layout(rig);
    rig.key("Esc", 2);
    check_layout(rig);
    rig.click("resign");
    check_layout(rig);
    rig.key("Esc");
    Match duel = SwampRig::played_until({3, {std::nullopt, std::nullopt}}, 2);
    duel.play(Resign{});
    rig.shell().open(swamp_game::started_game(rig.app(), duel, {.people = {{name, "fox"}, {name, "owl"}}}));
    rig.wait(3);
    check_layout(rig);
    rig.click("title");
    rig.click("my-games");
    check_layout(rig);
}

TEST_CASE("a game fits every window, from its setup to its replay") {
    SwampRig rig;
    tour_game(rig, check_layout<SwampRig>, GENERATE(2U, 3U, 4U));
}

TEST_CASE("a key with a long name is left off a button that is too narrow for it") {
    SwampRig rig("--seats human,human --seed 1");
    rig.set([](ui::Settings& settings) { settings.keys["undo"] = "Backspace"; });
    check_layout(rig);
}

TEST_CASE("the stalemate clock fits every window") {
    SwampRig rig("--seats human,human,human,human --seed 1");
    rig.key("E", 4 * (stalemate_rounds - 1));
    check_layout(rig);
    for (const ui::Size window : {ui::Size{360, 640}, ui::Size{640, 360}}) {
        rig.resize(window.w, window.h);
        CHECK((rig.shows("Stalemate after this round") || rig.shows("1 to go")));
    }
}

TEST_CASE("all that Swamp shows, names and announces comes from the catalogue") {
    SwampRig rig("--seats human,easy");
    rig.launch();
    rig.show_in("pseudo");
    SECTION("lessons") {
        tour_lessons(rig, check_wording);
    }
    SECTION("practice") {
        tour_practice(rig, check_wording);
    }
    SECTION("a game") {
        tour_game(rig, check_wording, GENERATE(2U, 4U, 5U));
    }
}
