#include "nim/charts.hpp"
#include "nim/setup_line.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/notebook.hpp"
#include "nim_rig.hpp"
#include "support/check_layout.hpp"

TEST_CASE("Every condition is won by every device") {
    const auto device = GENERATE(ui::Device::pointer, ui::Device::touch, ui::Device::keyboard, ui::Device::pad);
    const std::string board =
        GENERATE("12,6,8,5 --rule subtract:1,3,4/dawson/grundy/capillaries:12323", "20 --rule fibonacci");
    NimRig rig("--piles " + board);
    while (rig.scene() == "play") {
        const nim::Match now = rig.match();
        const nim::Move move = now.rule().winning_moves(now.position()).back();
        rig.make_move(device, now.rule(), now.position(), move);
        REQUIRE(rig.match().moves().at(now.moves().size()) == move);
    }
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("A press along a vessel cuts it, and takes all that it fed") {
    NimRig rig("--piles 5 --rule capillaries:12332 --opponent human");
    rig.click_at(lerp(rig.rect_of("drop-1-1").centre(), rig.rect_of("drop-1-2").centre(), 0.6F));
    CHECK(rig.sprites("icon/scissors") == 1);
    rig.click("end-turn");
    CHECK(nim::places_of(rig.match().position()[0]) == nim::Counts{0, 4});
    CHECK(rig.ear.has_heard("snip"));
}

TEST_CASE("A mark that a condition forbids is refused with its rule") {
    const auto [board, drop, words] = GENERATE(Catch::Generators::table<std::string, std::string, std::string>(
        {{"6 --rule grundy", "drop-1-4", "Those two would be equal"},
         {"2,5 --rule grundy", "drop-1-2", "cannot split unequally"},
         {"1,5 --rule dawson", "drop-1-1", "no neighbour"},
         {"1,5 --rule subtract:2,3", "drop-1-1", "Too few are left"}}));
    NimRig rig("--piles " + board);
    rig.click(drop);
    CHECK(rig.shows(words));
    CHECK(rig.control("end-turn").state.disabled);
}

TEST_CASE("A game that ends with drops left says why, and travels as a line") {
    NimRig rig("--piles 3,3 --rule grundy/subtract:2 --opponent human");
    rig.take(1, 1);
    rig.take(2, 1);
    CHECK(rig.shows("No move is left"));
    const std::string line = nim_game::Table::line_of(rig.match());
    CHECK(line.ends_with(": split 1 from 1, 2 from 3"));
    NimRig friends;
    CHECK(friends.app().table.peek(friends.app().table.add_line(line)).value().match.position() ==
          rig.match().position());
}

TEST_CASE("Custom game gives each organ its condition") {
    NimRig rig;
    rig.click("custom");
    rig.click("conditions");
    rig.key("Right", 2);
    rig.click("amount-1-3");
    rig.click("amount-1-6");
    rig.click("condition-3", 0.95F);
    rig.key("Left", 2);
    const nim::Condition tree = rig.app().progress.get().custom.variant.conditions.at(2);
    rig.click("tree-3");
    CHECK(rig.app().progress.get().custom.variant.conditions.at(2) != tree);
    check_layout(rig);
    rig.key("Esc");
    rig.click("drops-3");
    rig.key("Right", 31);
    check_layout(rig);
    rig.launch();
    rig.click("custom");
    rig.click("start");
    CHECK(nim::setup_line(rig.match().setup()).starts_with("3-5-31 subtract:1,4,6/plain/capillaries:1"));
    rig.key("Esc");
    rig.click("how-to-play");
    CHECK(rig.shows("Take exactly 1, 4 or 6."));
    check_layout(rig);
}

TEST_CASE_METHOD(NimRig, "A condition is chosen by its picture, and choosing it again keeps its amounts") {
    click("custom");
    click("conditions");
    click("ailment-2-3");
    click("amount-2-6");
    click("ailment-2-3");
    CHECK(control("ailment-2-3").name.english() == "Lungs: Prescription");
    CHECK(shows("Take exactly 1, 3, 4 or 6."));
}

TEST_CASE("A large cell keeps clear of the chart under it") {
    NimRig rig(std::string("--rule grundy --piles ") + GENERATE("3", "5", "4,3"));
    rig.app().progress.change([](nim_game::Progress& progress) { progress.charts["grundy"] = 8; });
    rig.resize(1280, 878);
    rig.wait(1);
    CHECK(faults_of(rig, {"drop-", "organ-"}) == std::vector<std::string>{});
}

TEST_CASE("Every chart can be filled to its end, fits at every size, and is kept in the notebook") {
    const nim::Condition condition =
        nim::read_condition(GENERATE("kayles", "dawson", "grundy", "subtract:2,5,7")).value();
    NimRig rig;
    rig.shell().open(nim_game::chart_scene(rig.app(), condition, 0));
    const nim::Counts chart = nim::chart_of(condition, nim::whole_chart(condition));
    for (std::size_t drops = 1; drops < chart.size(); ++drops) {
        if (drops == 6 || drops + 1 == chart.size()) {
            check_layout(rig);
        }
        rig.click("try-0-" + std::to_string(chart[drops]) + "-0");
    }
    CHECK(rig.shows(condition.numbers.empty() ? "This page is full." : "The worths repeat every 22"));
    check_layout(rig);
    rig.launch();
    CHECK(rig.app().progress.get().charts.at(nim::condition_text(condition)) + 1 == chart.size());
    rig.click("notebook");
    rig.click("charts");
    check_layout(rig);
}

TEST_CASE_METHOD(NimRig, "A press on either half of a link marks its pair, and so do its two drops in turn") {
    launch("--piles 6 --rule dawson");
    const auto marked = [this](int place) { return control("drop-1-" + std::to_string(place)).state.selected; };
    SECTION("the left half") {
        click("drop-1-5", 0.95F);
    }
    SECTION("the right half") {
        click("drop-1-6", 0.05F);
    }
    SECTION("each drop") {
        click("drop-1-5");
        click("drop-1-6");
    }
    CHECK((!marked(4) && marked(5) && marked(6)));
    click("drop-1-3", 0.05F);
    CHECK((marked(2) && marked(3) && !marked(4)));
}

TEST_CASE_METHOD(NimRig, "Among conditions a mark moves to another organ, and says what it leaves") {
    app().progress.change([](nim_game::Progress& progress) { progress.charts["grundy"] = 8; });
    launch("--piles 5,8 --rule plain/grundy");
    click("drop-1-2");
    click("drop-2-6");
    CHECK(shows("That turns a worth of 2 into 2 and 1."));
    key("1");
    CHECK((control("drop-1-5").state.selected && !control("drop-1-4").state.selected &&
           !control("organ-2").state.selected));
}

TEST_CASE_METHOD(NimRig, "A rising dose says how far each side may reach") {
    launch("--piles 20 --rule fibonacci");
    click("drop-1-19");
    CHECK(shows("Then the reply may take up to 4."));
    click("end-turn");
    settle();
    CHECK(shows("You may take at most 2 now."));
}
