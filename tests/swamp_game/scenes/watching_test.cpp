#include "support/catch.hpp"
#include "swamp/review.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"
#include "swamp_game/words/review.hpp"
#include "swamp_game/words/survey.hpp"

using namespace swamp;

namespace {

std::string board_after(const Match& match, std::size_t moves) {
    return swamp_game::census_of(match, match.position_at(moves).state).english();
}

/// A person plays as Medium does, but lets the third turn go by.
Match game_with_a_blunder() {
    Match match = SwampRig::played_until({.seed = 3, .seats = {std::nullopt, Strength::medium}}, 3);
    match.play(EndTurn{});
    while (!match.state().is_over()) {
        for (const Move& move : plan(match, Strength::medium, {}, 1)) {
            match.play(move);
        }
    }
    return match;
}

} // namespace

TEST_CASE("the others' turns are watched again and stepped through from the list of moves") {
    SwampRig rig;
    rig.open_at_round({.seed = 3, .seats = {std::nullopt, Strength::medium, Strength::otter}}, 4);
    const Match match = rig.match();
    const std::vector<Turn> turns = turns_of(match);
    const Turn first = turns[turns.size() - 2];
    rig.click("moves");
    CHECK(rig.pictured() == board_after(match, first.first));
    rig.click("move-" + std::to_string(first.first + 3));
    rig.wait(1);
    CHECK(rig.pictured() == board_after(match, first.first + 3));
    rig.key("Y");
    CHECK(rig.pictured() == board_after(match, first.end));
    rig.click("run");
    rig.wait(20);
    CHECK(rig.pictured() == board_after(match, match.moves().size()));
    rig.key("Esc");
    CHECK(rig.scene() == "play");
    CHECK(rig.match().moves() == match.moves());
}

TEST_CASE("a cross marks each animal that was lost, until the next move") {
    SwampRig rig;
    rig.open_animals("J0:0f J1:0f A0:0f A1:0f J4:1g");
    rig.key("E", 2);
    rig.wait(1);
    CHECK(rig.sprites("fx/cross") == 2);
    CHECK(rig.shows("You lost 2 flies."));
    rig.key("N");
    rig.key("4");
    rig.wait(1);
    CHECK(rig.sprites("fx/cross") == 0);
}

TEST_CASE("a picked enemy shows its reach, by pointer and by keys") {
    SwampRig rig;
    rig.open_animals("J0:0f K2:0f A0:0f J4:1g");
    const long on_button = rig.sprites("fx/danger");
    if (GENERATE(false, true)) {
        rig.click_area(rig.area("J4"));
    } else {
        rig.shell().top().memory().focus = "enemy-J4";
        rig.key("Enter");
    }
    CHECK(rig.shows("2 of yours are there"));
    CHECK(rig.sprites("fx/danger") == on_button + 2);
    rig.key("Esc");
    CHECK(rig.sprites("fx/danger") == on_button);
    CHECK(rig.scene() == "play");
}

TEST_CASE("threats name their attackers, the worst first") {
    SwampRig rig;
    rig.open_animals("A0:0f A2:0f A1:1g K2:0g K1:1s S0:0f S3:1g");
    rig.announced();
    rig.key("T");
    CHECK(rig.announced().at(0).text == "Blue's snake can capture a frog. From K1 to K2. "
                                        "Blue's frog can capture 2 flies. From A1 to A0 and A2. "
                                        "Blue's frog can capture 1 fly. From S3 to S0.");
    CHECK(rig.shows("4 in danger"));
    CHECK(rig.shows("2 flies"));
}

TEST_CASE("a hint says why") {
    SwampRig rig("--seats human,easy --seed 1");
    rig.settle();
    rig.key("H");
    CHECK((rig.shows("6 of the 35") || rig.shows("A frog can eat")));
}

TEST_CASE("a card's summary of a turn adds up") {
    SwampRig rig;
    const std::string line =
        "swamp human,medium seed145114: home HDA, fly H1, fly A0, fly D1, fly A2, fly D0, home LPS, fly L1, fly "
        "S0, fly S1, fly L0, fly P2, L1 double K0, S0 double O1, P2 double P1, S1 evolve S2, end_turn, A2 evolve "
        "B2, D1 double I0, H1 double M1, A0 double A1, D0 move D2, O1 double O0, K0 double K1, L1 evolve G2, P1 "
        "double P0, S2 evolve R1 O2, S0 double S1, L0 double L1, end_turn, B2 evolve B1 F2, M1 double I2, H1 "
        "evolve I3, I0 double I1, A1 evolve A2, D1 double E2, A0 double D0, D2 move H0, O0 double J3, O2 move N3 "
        "J0 I1, G2 devolve K3, K1 double K2, L1 evolve G2, L0 double L1, S0 evolve S2, S1 double S0, end_turn, F2 "
        "move F0 G0 G2, E2 evolve E1, A2 evolve B2 E3, I2 double N2, D1 double E2, A0 evolve A2, D0 double A0, M1 "
        "double M0, H0 double H1, I3 move H1 H2, I0 evolve I3, I1 devolve I0 D1, J3 double J2, K2 double F1, S2 "
        "move R1 O2, S1 evolve S2, end_turn, N2 evolve J0, E1 evolve E0 F2, H2 evolve H0 D2, E2 evolve E1, E3 "
        "devolve E2 D1, A2 evolve B2 E3, G2 displace K3 K0 P1, I2 double I1, A0 evolve A2, D0 double A0, I3 move "
        "I2 N2, H1 evolve I3, M1 move H1, M0 double M1, H0 move H2, F1 double F0, J2 double J1, K1 double K0, L1 "
        "evolve G2, O2 devolve N3, S0 double S1, S2 evolve R1 O2 ";
    rig.app().table.open(rig.app().table.add_line(line));
    rig.shell().open(swamp_game::play_scene(rig.app()));
    const Player blue = rig.match().player_at(Seat{1});
    rig.key("E");
    rig.key("E", rig.scene() == "snake-warning" ? 1 : 0);
    const int before = rig.match().state().of(blue).size();
    rig.settle();
    const int growth = rig.match().state().of(blue).size() - before;
    REQUIRE(growth > 0);
    CHECK(rig.shows("Doubled\u00a0" + std::to_string(growth) + "."));
}

TEST_CASE("a review is worked out in the background, finds the turn that was thrown away, and plays on from it") {
    SwampRig rig;
    const Match game = game_with_a_blunder();
    rig.shell().open(swamp_game::started_game(rig.app(), game));
    rig.wait(3);
    rig.jobs.held = true;
    rig.click("review");
    rig.wait(1);
    CHECK(rig.shows("Thinking... 0%"));
    rig.jobs.held = false;
    rig.wait(3);
    CHECK(rig.shows("Winning chances"));
    for (int step = 0; rig.control("chart").value.english() != "Round 3, Red"; ++step) {
        REQUIRE(step < 6);
        rig.click("next-swing");
    }
    const std::size_t blunder =
        static_cast<std::size_t>(std::ranges::find(game.moves(), Move{EndTurn{}}) - game.moves().begin());
    CHECK(rig.shows("After this turn"));
    CHECK(rig.control("played").value.english().find("could eat or grow did nothing") != std::string::npos);
    CHECK(rig.pictured() == board_after(game, blunder));
    rig.click("watch");
    rig.wait(15);
    const std::string better = rig.pictured();
    CHECK(better != board_after(game, blunder + 1));
    const bool takes_better = GENERATE(false, true);
    rig.click(takes_better ? "better" : "played");
    rig.click("play-from-here");
    CHECK(rig.match().moves() == branch_of(game, blunder).moves());
    CHECK(rig.title() == "Swamp: round 3, Red to move");
    CHECK(rig.shows("Play these") == takes_better);
    if (takes_better) {
        rig.key("Enter");
        CHECK(board_after(rig.match(), rig.match().moves().size()) == better);
    }
    CHECK(rig.game()->recorded);
    CHECK(rig.app().table.library().list().finished.size() == 1);
}

TEST_CASE("a review with one swing steps through the turns") {
    SwampRig rig;
    const Match blundered = game_with_a_blunder();
    Setup setup = blundered.setup();
    setup.seats = {Strength::easy, Strength::easy};
    rig.shell().open(swamp_game::started_game(rig.app(), branch_of(Match(setup), 0, blundered.moves())));
    rig.wait(3);
    rig.click("review");
    rig.wait(4);
    REQUIRE(rig.shows("A better turn gives"));
    const std::string swing = rig.control("chart").value.english();
    rig.click("next-swing");
    CHECK(rig.control("chart").value.english() != swing);
    rig.click("previous-swing");
    CHECK(rig.control("chart").value.english() == swing);
}

TEST_CASE("a review calls only the game's end certain") {
    const Match whole = game_with_a_blunder();
    const Turn turn = turns_of(whole).at(4);
    const Appraisal lost{.better = {EndTurn{}}, .better_chance = 100};
    CHECK(swamp_game::verdict_on(whole, turn, lost).english().ends_with("has a 1% chance. A better turn gives 99%."));
    const Turn last = turns_of(whole).back();
    CHECK(swamp_game::verdict_on(whole, last, {}).english().ends_with("has a 0% chance."));
}
