#include "nim_game/game_card.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/scenes.hpp"
#include "nim_rig.hpp"
#include "support/blind_player.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace {

using nim::Counts;
using nim_game::Mode;

/// Puts a game on the table and plays it out, the player's first move a losing one where there is such a move.
void lose(NimRig& rig, const nim::Setup& setup, const nim_game::Origin& origin) {
    nim_game::Table& table = rig.app().table;
    table.start(setup, origin);
    const nim::Match& match = table.match();
    const std::vector<nim::Move> moves = match.rule().legal_moves(match.position());
    table.submit(*std::ranges::find_if(moves, [&](const nim::Move& move) {
        return !match.rule().is_safe(match.rule().after(match.position(), move));
    }));
    while (!match.winner()) {
        table.submit(match.rule().doctor_move(match.position()).value());
    }
    rig.shell().open(nim_game::result_scene(rig.app()));
    rig.wait(0.4);
}

const nim::Level& level_named(NimRig& rig, const std::string& id) {
    return *rig.app().level_of({Mode::level, id});
}

void lose_level(NimRig& rig, const std::string& id) {
    lose(rig, level_named(rig, id).setup, {Mode::level, id});
}

void know(NimRig& rig, nim::Skill skill) {
    rig.app().progress.change([skill](nim_game::Progress& progress) { progress.labs_seen.insert(skill); });
}

} // namespace

TEST_CASE("A won level shows its board, its idea, and what help means") {
    NimRig rig;
    rig.open_level(3);
    rig.click("first");
    rig.play_well();
    CHECK(rig.shows(level_named(rig, "two-lungs").idea));
    CHECK(rig.shows("Win the bonus board without help Help is a hint or an undo."));
    check_layout(rig);
    rig.wait(4);
    CHECK(rig.sprites("drop/full") == 6);
    CHECK(rig.ear.track == nim_game::music_of("first-aid"));
}

TEST_CASE("A bonus board's lesson speaks of that board") {
    NimRig rig;
    nim::Setup board = level_named(rig, "break-a-bag").setup;
    board.piles = {5, 10, 12};
    rig.shell().open(nim_game::started_game(rig.app(), board, {Mode::practice, "break-a-bag"}));
    rig.play_well();
    CHECK(rig.shows("Every bag has a twin"));
    CHECK(rig.shows("X-ray's verdict"));
    CHECK_FALSE(rig.shows("6 to 5"));
}

TEST_CASE("Something new to wear is told of once") {
    NimRig rig;
    rig.open_level(1);
    const auto win_and_look = [&] {
        rig.click("first");
        rig.play_well();
        const bool is_told = rig.shows("New to wear");
        rig.click("again");
        return is_told;
    };
    CHECK(win_and_look());
    CHECK_FALSE(win_and_look());
}

TEST_CASE("Confetti falls behind all text") {
    NimRig rig("--piles 1");
    rig.key("1");
    rig.key("Enter");
    while (rig.scene() == "play") {
        rig.wait(0.1);
    }
    rig.wait(1.5);
    const std::vector<ui::Item> items = rig.shell().frame().drawing.items;
    const auto text = std::ranges::find_if(items, [](const ui::Item& item) {
        return item.layer == ui::Layer::content && std::holds_alternative<ui::Label>(item.shape);
    });
    const auto is_confetti = [](const ui::Item& item) { return item.layer == ui::Layer::floating; };
    CHECK(std::any_of(items.begin(), text, is_confetti));
    CHECK(std::none_of(text, items.end(), is_confetti));
}

TEST_CASE("A lost level shows the mistake, the answer and why that wins") {
    NimRig rig;
    lose_level(rig, "two-lungs");
    CHECK(rig.shows("The mistake: 1 from the Brain"));
    CHECK(rig.shows("Their reply: 4 from the Lungs"));
    CHECK(rig.shows("These are twins, so every move can be copied."));
    CHECK(rig.focus() == "go-back");
    CHECK_FALSE(rig.has("warm-up"));
}

TEST_CASE("A level that was lost by the choice of starter says why") {
    NimRig rig;
    const bool goes_first = GENERATE(true, false);
    const std::string id = goes_first ? "after-you-doctor" : "triage";
    nim::Setup setup = level_named(rig, id).setup;
    setup.starter = nim::other(setup.starter);
    lose(rig, setup, {Mode::level, id});
    CHECK(rig.shows(goes_first ? "every move can be copied. On this board, go second!"
                               : "This is 1-2-3, which is safe to leave. On this board, go first!"));
    rig.click("go-back");
    CHECK(rig.scene() == "briefing");
}

TEST_CASE("A second loss offers the warm-up, whose win earns nothing and leads back") {
    NimRig rig;
    lose_level(rig, "two-lungs");
    lose_level(rig, "two-lungs");
    REQUIRE(rig.focus() == "warm-up");
    rig.key("Enter");
    rig.click("first");
    CHECK(rig.piles() == Counts{2, 3});
    rig.play_well();
    CHECK_FALSE(rig.shows("without help"));
    CHECK_FALSE(rig.ear.has_heard("award"));
    CHECK(rig.app().progress.get().total_hearts() == 0);
    rig.click("next");
    rig.click("first");
    CHECK(rig.piles() == Counts{3, 6});
    CHECK(rig.game()->origin.mode == Mode::level);
}

TEST_CASE("A third loss offers the lab again, and then the level") {
    NimRig rig;
    know(rig, nim::Skill::twins);
    for (int loss = 0; loss < 3; ++loss) {
        CHECK_FALSE(rig.has("lab"));
        lose_level(rig, "two-lungs");
    }
    REQUIRE(rig.focus() == "lab");
    CHECK((rig.has("warm-up") && rig.has("go-back")));
    rig.key("Enter");
    REQUIRE(rig.scene() == "lab");
    rig.skip_labs();
    CHECK(rig.shows(level_named(rig, "two-lungs").intro));
}

TEST_CASE("A newcomer's first loss in Classic offers the secret or an easier opponent, once") {
    NimRig rig;
    const auto lose_classic = [&] { lose(rig, {}, {Mode::quick}); };
    SECTION("the secret") {
        lose_classic();
        CHECK(rig.focus() == "rematch");
        rig.click("learn");
        CHECK(rig.scene() == "story");
    }
    SECTION("an easier opponent") {
        lose_classic();
        rig.click("easier");
        CHECK(rig.scene() == "play");
        CHECK(rig.match().setup().opponent == nim::Opponent::intern);
    }
    SECTION("not after a level is won") {
        rig.app().progress.change([](nim_game::Progress& progress) { progress.levels["first-drop"].won = true; });
    }
    rig.launch();
    lose_classic();
    CHECK_FALSE(rig.has("learn"));
    CHECK(rig.has("swap"));
}

TEST_CASE("The review and the retry say why a move lost, in the words that the player knows") {
    const bool knows_twins = GENERATE(false, true);
    const std::string why = knows_twins ? "These are twins" : "From here, every move can be copied";
    NimRig rig;
    know(rig, knows_twins ? nim::Skill::twins : nim::Skill::last_drop);
    lose(rig, {.piles = {3, 6}}, {});
    rig.click("review");
    CHECK(rig.shows("Their reply: 4 from the Lungs"));
    CHECK(rig.shows(why));
    rig.click("try-again");
    rig.take(2, 4);
    CHECK(rig.shows("Their reply: 1 from the Brain"));
    CHECK(rig.shows(why));
    rig.click("again");
    rig.take(2, 3);
    CHECK(rig.shows("Yes, that wins! " + why));
}

TEST_CASE("Taking the poison needs no answer") {
    NimRig rig("--piles 3 --misere");
    rig.take(1, 3);
    rig.click("review");
    CHECK(rig.shows("the last drop loses"));
    CHECK_FALSE(rig.shows("Their reply"));
}

TEST_CASE("An exam's board cannot be played on from its review") {
    NimRig rig;
    lose(rig, {.piles = {3, 6}}, {Mode::exam});
    rig.click("review");
    CHECK(rig.ear.track == nim_game::music_of("x-ray"));
    rig.click("try-again");
    rig.take(2, 3);
    REQUIRE(rig.shows("CORRECT"));
    CHECK_FALSE(rig.has("play-on"));
    rig.click("review");
    rig.click("done");
    rig.click("rematch");
    CHECK(rig.game()->origin.mode != Mode::exam);
}

TEST_CASE("Losses lay out at every size") {
    NimRig rig;
    lose(rig, {}, {Mode::quick});
    check_layout(rig);
    for (const char* id : {"board-exam", "board-exam", "board-exam", "bypass", "open-heart"}) {
        CAPTURE(id);
        lose_level(rig, id);
        check_layout(rig);
    }
}

TEST_CASE("The reason for a mistake lays out under every rule") {
    const Counts biggest(7, 31);
    const nim::Setup setup =
        GENERATE_COPY(nim::Setup{.piles = biggest}, nim::Setup{.piles = {3, 5, 7}, .opponent = nim::Opponent::human},
                      nim::Setup{.piles = biggest, .variant = {.misere = true, .max_take = 20}},
                      nim::Setup{.piles = biggest, .variant = {nim::RuleKind::kayles}},
                      nim::Setup{.piles = {31, 31}, .variant = {nim::RuleKind::wythoff}},
                      nim::Setup{.piles = {1, 2, 3, 4, 5, 6, 10}, .variant = {nim::RuleKind::staircase}});
    NimRig rig;
    know(rig, nim::Skill::worths);
    lose(rig, setup, {});
    rig.click("review");
    REQUIRE(rig.shows("Their reply"));
    check_layout(rig);
}

TEST_CASE("In a level that is played again from My games the X-ray's switch costs no heart") {
    NimRig rig;
    lose_level(rig, "poisoned-drop");
    rig.shell().open(nim_game::game_card(rig.app(), rig.app().table.id()).value().openings.at(1).make());
    rig.settle();
    REQUIRE(rig.scene() == "play");
    rig.key("X");
    CHECK(rig.app().xray.shown() == nim::XrayStrength::bags);
    CHECK_FALSE(rig.game()->helped);
}

TEST_CASE("A loss is heard once") {
    NimRig rig;
    rig.set([](ui::Settings& settings) { settings.speak = true; });
    BlindPlayer player(rig);
    // The first has words of its own.
    for (int loss = 0; loss < 2; ++loss) {
        lose(rig, {}, {Mode::quick});
        const std::string heard = player.listen();
        CAPTURE(heard);
        CHECK(player.has_heard("NIM wins"));
        CHECK(heard.find("NIM wins") == heard.rfind("NIM wins"));
    }
}
