#include "core/files.hpp"
#include "support/catch.hpp"
#include "swamp/move_text.hpp"
#include "swamp/review.hpp"
#include "swamp/routine.hpp"
#include "swamp/turns.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

#include <sstream>

using namespace swamp;

namespace {

std::string last_move(SwampRig& rig) {
    return move_text(rig.match().board(), rig.match().moves().back());
}

/// Drags an animal where that gives the action, with a look at its signs that is no input.
bool dragged(SwampRig& rig, const Action& action) {
    const Board& board = rig.match().board();
    const AreaSet victims = victims_of(board, rig.match().state(), action);
    const Area to = action.verb == Verb::eat ? victims.first() : action.to();
    const ui::Point from = rig.point_of(board, action.from);
    rig.click_at(from);
    const bool can = action.verb != Verb::displace && rig.is_likeliest(board, to, action.verb);
    rig.key("Esc");
    if (can) {
        rig.drag(from, rig.point_of(board, to));
        ++rig.inputs;
    }
    return can;
}

/// Brings about what a recorded turn did, by Finish my turn as soon as that would.
void play_recorded(SwampRig& rig, const Match& recorded, const Turn& turn, bool drags) {
    const State& wanted = recorded.position_at(turn.end).state;
    for (std::size_t move = turn.first; move < turn.end; ++move) {
        const Match& match = rig.match();
        const Action& action = std::get<Action>(recorded.moves()[move]);
        if (is_idle(match.board(), recorded.position_at(move).state, action)) {
            continue;
        }
        const std::vector<Move> rest = routine_of(match.board(), match.state());
        if (rest.size() > 2 && branch_of(match, match.moves().size(), rest).state() == wanted) {
            rig.press("finish");
            rig.press("finish");
            break;
        }
        if (!drags || !dragged(rig, action)) {
            rig.click_action(match.board(), action);
        }
    }
    if (rig.match().state().to_move == turn.player && !rig.match().state().is_over()) {
        rig.press("end-turn");
    }
    REQUIRE(rig.match().state() == wanted);
}

} // namespace

TEST_CASE("recorded games take less than half the inputs that they did in version 1") {
    // Counted on that version's screen, where a drag did nothing: 498, 674, 595 and 776.
    constexpr int clicks_in_version_1 = 2543;
    const bool drags = GENERATE(true, false);
    SwampRig rig;
    std::istringstream lines(core::read_file("tests/samples/swamp-games.txt"));
    for (std::string line; std::getline(lines, line);) {
        const Match recorded = rig.app().table.peek(rig.app().table.add_line(line)).value().match;
        const std::vector<Turn> turns = turns_of(recorded);
        rig.shell().open(swamp_game::started_game(rig.app(), branch_of(recorded, turns.at(2).first)));
        for (const Turn& turn : std::span(turns).subspan(2)) {
            play_recorded(rig, recorded, turn, drags);
        }
    }
    // The figures of docs/swamp.md.
    CHECK(rig.inputs == (drags ? 1091 : 1862));
    CHECK((!drags || 2 * rig.inputs <= clicks_in_version_1));
}

TEST_CASE("a destination does the likeliest thing at once, and the card gives the others") {
    SwampRig rig;
    rig.open_animals("I1:0f J4:0g J1:1f J2:1f S0:1f");
    const auto [from, verb, to, made] =
        GENERATE(Catch::Generators::table<std::string, std::string, std::string, std::string>(
            {{"I1", "", "J0", "I1 double J0"},
             {"I1", "move", "J0", "I1 move J0"},
             {"J4", "", "K2", "J4 evolve J2 K2"},
             {"J4", "", "J1", "J4 eat"},
             {"J4", "devolve", "J1", "J4 devolve J1"}}));
    rig.click_area(rig.area(from));
    if (!verb.empty()) {
        rig.click("verb-" + verb);
    }
    rig.double_click_at(rig.point_of(rig.match().board(), rig.area(to)));
    REQUIRE(rig.match().moves().size() == 1);
    CHECK(last_move(rig) == made);
}

TEST_CASE("Esc takes back one choice at a time, and then pauses") {
    SwampRig rig("--seats human,human");
    rig.key("N");
    rig.key("1");
    rig.key("Esc");
    CHECK(rig.has("verb-move"));
    rig.key("Esc");
    CHECK_FALSE(rig.has("verb-move"));
    rig.key("Esc");
    CHECK(rig.scene() == "pause");
}

TEST_CASE("animals that can eat, double or evolve bear a sign, and come first") {
    SwampRig rig;
    // The card of a fly has a sign of each of its own actions.
    rig.open_animals("A3:0f I1:0f I2:0f S2:0g S1:1f");
    CHECK(rig.shows("3 can"));
    CHECK(rig.sprites("verb/eat") == 1);
    CHECK(rig.sprites("verb/double") == 2);
    CHECK(rig.sprites("verb/evolve") == 2);
    rig.key("N", 3);
    rig.key("4");
    rig.key("N");
    rig.key("4");
    CHECK(rig.match().state().ready().contains(rig.area("A3")));
}

TEST_CASE("Finish my turn shows its moves first, and one Undo takes them all back") {
    SwampRig rig("--seats human,easy --seed 1");
    rig.settle();
    const std::vector<Move> before = rig.match().moves();
    rig.double_click("finish");
    CHECK(rig.match().moves() == before);
    CHECK(rig.shows("Like this? Doubled"));
    SECTION("it is dropped") {
        rig.key("Esc");
        CHECK(rig.scene() == "play");
        CHECK_FALSE(rig.shows("Play these"));
    }
    SECTION("it is played, taken back and made again") {
        rig.key("G");
        rig.settle();
        const std::vector<Move> after = rig.match().moves();
        CHECK(rig.match().state().of(rig.match().player_at(Seat{})).size() > starting_flies + 1);
        CHECK_FALSE(rig.game()->helped);
        rig.key("U");
        CHECK(rig.match().moves() == before);
        rig.key("Y");
        CHECK(rig.match().moves() == after);
    }
}

TEST_CASE("Finish my turn warns of what it leaves in danger, and of a snake that it cannot keep") {
    SwampRig rig;
    rig.open_animals("A1:0f A2:0f A3:1g");
    rig.key("G");
    CHECK(rig.shows("3 in danger!"));
    rig.open_animals("A1:0s A0:0f A2:0f S0:1f");
    rig.key("G");
    CHECK(rig.shows("becomes a frog!"));
}

TEST_CASE("an animal that is boxed in says what it can do, and does it at one press") {
    SwampRig rig;
    rig.open_animals("A1:0s A0:0f A2:0f S0:1f");
    rig.click_area(rig.area("A1"));
    CHECK(rig.shows("only Devolve"));
    CHECK_FALSE(rig.shows("lit area"));
    rig.key("Enter");
    CHECK(last_move(rig) == "A1 devolve");
}

TEST_CASE("no area is tinted, whatever is picked or pointed at") {
    SwampRig rig;
    rig.open_animals("J1:0g I1:0f K2:1s");
    rig.click_area(rig.area(GENERATE("J1", "K2")));
    int outlines = 0;
    for (const ui::Item& item : rig.shell().frame().drawing.items) {
        if (const auto* figure = std::get_if<ui::Figure>(&item.shape)) {
            CHECK(figure->markup.find(ui::svg_paint("fill", ui::palette::none)) != std::string::npos);
            ++outlines;
        }
    }
    CHECK(outlines > 5);
}

TEST_CASE("the last home is not asked for, and goes back with its first fly") {
    SwampRig rig;
    rig.shell().open(swamp_game::started_game(rig.app(), Match({.seed = 1, .first = Seat{0}})));
    rig.settle();
    const Home home = rig.match().last_home().value();
    CHECK(rig.shows("Place 5 flies"));
    rig.click_area(rig.match().board().areas_of(home).first());
    CHECK(rig.shows("Place 4 flies"));
    rig.key("U");
    CHECK(rig.match().last_home() == home);
}

TEST_CASE("a game is resigned from the menu, after a question") {
    SwampRig rig(GENERATE("--seats human,easy --seed 1", "--seats human,easy,medium --seed 1"));
    rig.settle();
    rig.key("Esc");
    CHECK_FALSE(rig.has("play-out"));
    rig.click("resign");
    rig.key("Enter");
    CHECK(rig.scene() == "play");
    rig.key("Esc");
    rig.click("resign");
    rig.click("resign");
    rig.wait(20);
    REQUIRE(rig.scene() == "result");
    CHECK(rig.match().level_of(rig.match().state().winners().at(0)));
    rig.key("U");
    CHECK(rig.title() == "Swamp: round 1, Red to move");
}

TEST_CASE("a decided game is played out, and one Undo takes that back") {
    SwampRig rig;
    int round = 1;
    while (outlook_of(SwampRig::played_until({.seed = 2}, round)) == Outlook::open) {
        REQUIRE(++round < 12);
    }
    rig.open_at_round({.seed = 2}, round);
    const std::vector<Move> before = rig.match().moves();
    CHECK(rig.shows("far ahead"));
    rig.key("Esc");
    rig.click("play-out");
    rig.wait(5);
    CHECK(rig.title() == "Swamp: Red wins");
    CHECK(rig.match().state().round > round);
    rig.key("U");
    CHECK(rig.match().moves() == before);
}
