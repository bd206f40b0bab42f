#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

using namespace swamp;

namespace {

void resign_from_menu(SwampRig& rig) {
    rig.settle();
    rig.key("Esc");
    rig.click("resign");
    rig.click("resign");
    rig.wait(2);
}

void place_everyone(SwampRig& rig) {
    for (rig.settle(); rig.has("place-for-me"); rig.settle()) {
        rig.click("place-for-me");
    }
}

} // namespace

TEST_CASE("a win is counted once, and leads to the next opponent") {
    SwampRig rig("--seats human,easy --seed 1");
    rig.play_out();
    REQUIRE(rig.title() == "Swamp: Red wins");
    CHECK(rig.shows("Next up: Newt"));
    rig.key("U");
    rig.key("Y");
    rig.wait(3);
    CHECK(rig.shows("Against Easy: Won 1, lost 0 Only a first try counts."));
    rig.key("Enter");
    CHECK(rig.match().setup().seats == std::vector<std::optional<Strength>>{std::nullopt, Strength::newt});
    place_everyone(rig);
    resign_from_menu(rig);
    CHECK(rig.shows("Red resigned"));
    CHECK_FALSE(rig.has("next"));

    rig.launch();
    rig.click("new-game");
    rig.click("seat-2");
    CHECK(rig.focus() == "level-newt");
    CHECK(rig.control("level-easy").value.english().ends_with("Won 1, lost 0"));
    CHECK(rig.control("level-newt").value.english().ends_with("Won 0, lost 1"));
    check_layout(rig);
}

TEST_CASE("who starts is chosen, and a rematch swaps that on the same board") {
    SwampRig rig;
    const std::size_t first = GENERATE(0U, 1U);
    rig.click("new-game");
    for (std::size_t step = 0; step <= first; ++step) {
        rig.click("first", 0.95F);
    }
    rig.click("start");
    place_everyone(rig);
    rig.launch("--continue");
    const Match game = rig.match();
    CHECK(index_of(game.seat_of(Player{0})) == first);
    resign_from_menu(rig);
    rig.click("rematch");
    CHECK(rig.match().board().tiles() == game.board().tiles());
    CHECK(index_of(rig.match().seat_of(Player{0})) == 1 - first);
}

TEST_CASE("people sit at the table under their own names and pictures, with the aids off if they like") {
    SwampRig rig;
    rig.app().players.change(rig.app().players.current().id, "Ana", "owl");
    rig.click("new-game");
    CHECK_FALSE(rig.has("aids"));
    rig.click("seat-2");
    rig.click("add");
    rig.type("Bo {x}");
    rig.click("picture-fox");
    rig.click("save");
    REQUIRE(rig.scene() == "new-game");
    CHECK(rig.app().players.current().name == "Ana");
    rig.click("first", 0.95F);
    rig.click("aids");
    rig.click("start");
    place_everyone(rig);
    rig.launch("--continue");
    CHECK(rig.shows("Ana, your turn"));
    CHECK(rig.title() == "Swamp: round 1, Red to move");
    CHECK(rig.sprites("player/owl") == 1);
    CHECK(rig.sprites("player/fox") == 1);

    rig.key("G", 2);
    const std::size_t made = rig.match().moves().size();
    rig.resize(390, 844);
    CHECK(rig.shows("Bo {x}, your turn"));
    rig.resize(1280, 720);
    for (const char* key : {"U", "H", "T"}) {
        rig.key(key);
        CHECK(rig.shows("aids off"));
    }
    rig.click_area(rig.match().state().of(Player{0}).first());
    CHECK_FALSE(rig.shows("can reach"));
    CHECK(rig.match().moves().size() == made);
    rig.key("Esc");
    resign_from_menu(rig);
    CHECK(rig.shows("Ana wins!"));
    CHECK_FALSE(rig.has("undo"));
    CHECK(rig.app().progress.get().records.empty());
}

TEST_CASE("a game and progress with names, records and facts open as they were stored") {
    SwampRig rig;
    std::filesystem::copy("tests/samples/swamp-table/game.json", rig.file("swamp", "game.json"));
    std::filesystem::copy("tests/samples/swamp-table/progress.json", rig.file("swamp", "progress.json"));
    rig.launch("--continue");
    CHECK(rig.game()->origin == swamp_game::Origin{.people = {{"Оксана", "fox"}, {"Bo", "owl"}, {}}, .aids = false});
    CHECK(rig.match().seat_of(Player{0}) == Seat{1});
    CHECK(rig.match().state().of(Player{0}).empty());
    CHECK(rig.app().progress.get().against(Strength::newt) == swamp_game::Results{.wins = 2, .losses = 3, .draws = 1});
    CHECK(rig.app().progress.get().next_rival() == Strength::rabbit);
    CHECK(rig.app().progress.get().facts == std::set{4, 19});
}

TEST_CASE("a name that was made too long in a file is cut short, and an unknown picture is a guest's") {
    const swamp_game::Roster roster(Setup{}, {.people = {{std::string(100'000, 'a'), "../logo"}}});
    CHECK(roster[Seat{}].name.english() == std::string(core::max_name_letters, 'a'));
    CHECK(roster[Seat{}].portrait == "seat/human");
}
