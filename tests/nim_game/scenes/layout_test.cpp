#include "core/files.hpp"
#include "menu_tour.hpp"
#include "nim_game/scenes.hpp"
#include "nim_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"

namespace {

using Look = std::function<void(NimRig&)>;

void check_wording(NimRig& rig) {
    CAPTURE(rig.scene());
    CHECK(wording_faults_of(rig) == std::vector<std::string>{});
}

void tour_board(NimRig& rig, const Look& look) {
    look(rig);
    rig.key("Left");
    look(rig);
    rig.key("X");
    look(rig);
    rig.key("Esc");
    for (int step = 0; step < 4; ++step) {
        rig.key("H");
        look(rig);
    }
    rig.key("Esc");
    rig.key("X");
    rig.key("R");
    rig.settle();
    rig.key("Left");
    rig.key("Enter");
    look(rig);
    rig.settle();
    look(rig);
    if (rig.scene() == "play") {
        rig.key("Esc");
        look(rig);
        rig.key("Esc");
    }
    rig.play_well();
    look(rig);
    rig.click("review");
    look(rig);
    rig.key("X");
    look(rig);
    if (rig.has("try-again")) {
        rig.click("try-again");
        look(rig);
        rig.key("Left");
        rig.key("Enter");
        rig.settle();
        look(rig);
    }
}

void tour_level(NimRig& rig, int number, const Look& look, const std::string& arguments = "") {
    rig.launch(arguments);
    rig.open_level(number);
    look(rig);
    rig.key("X");
    look(rig);
    const nim::Level& level = rig.app().content.campaign.levels.at(number - 1);
    rig.click(level.setup.starter == nim::Side::player ? "first" : "second");
    rig.settle();
    rig.key("H", 3);
    look(rig);
    rig.play_well();
    look(rig);
    if (static_cast<std::size_t>(number) == rig.app().content.campaign.levels.size()) {
        for (rig.click("next"); rig.scene() == "ending"; rig.click("next")) {
            look(rig);
        }
    }
}

} // namespace

TEST_CASE("Every menu lays out at every size") {
    NimRig rig;
    tour_menus(rig, check_layout<NimRig>);
}

TEST_CASE("Every kind of board lays out at every size") {
    const std::string board =
        GENERATE("1", "10,10,10", "31,31,31,31,31,31,31", "31,30,2,9 --misere --opponent resident",
                 "31,31,31,31,31,31,31 --max-take 20", "31,31,31,31,31,31,31 --rule kayles", "1,1 --rule wythoff",
                 "31,31 --rule wythoff --opponent human", "1,2,3,4,5,6,10 --rule staircase");
    CAPTURE(board);
    NimRig rig("--piles " + board);
    tour_board(rig, check_layout<NimRig>);
}

TEST_CASE("Boards lay out in windows between the usual shapes") {
    const std::string board = GENERATE("10,10,10", "31,31,31,31,31,31,31 --rule kayles", "31,31 --rule wythoff");
    const ui::Size window = GENERATE(ui::Size{700, 700}, ui::Size{700, 701}, ui::Size{600, 900}, ui::Size{400, 1600},
                                     ui::Size{1600, 400}, ui::Size{1100, 1000});
    CAPTURE(board, window.w, window.h);
    NimRig rig("--lang pseudo --piles " + board);
    rig.set([](ui::Settings& settings) { settings.text_size = 150; });
    rig.resize(window.w, window.h);
    tour_board(rig, [](NimRig& seen) {
        seen.wait(0.5);
        CHECK(faults_of(seen, NimRig::board_parts()) == std::vector<std::string>{});
    });
}

TEST_CASE("Every condition lays out at every size") {
    const std::string board =
        GENERATE("6,10,14 --rule subtract:1,3,4", "7,12 --rule dawson", "9,11 --rule grundy", "20 --rule fibonacci",
                 "31 --rule fibonacci", "18 --rule capillaries", "7,9 --rule capillaries",
                 "12,6,8,7 --rule subtract:2,5/dawson/grundy/capillaries",
                 "31,31,31,31,31,31,31 --rule capillaries/grundy/dawson/subtract:1,12,30/max9/kayles/plain");
    CAPTURE(board);
    NimRig rig("--piles " + board);
    tour_board(rig, check_layout<NimRig>);
}

TEST_CASE("Every level's lesson fits at every size") {
    NimRig rig;
    for (int level = 1; level <= 31; ++level) {
        CAPTURE(level);
        tour_level(rig, level, check_layout<NimRig>);
    }
}

TEST_CASE("Every word of the menus comes from the catalogue") {
    NimRig rig("--lang pseudo");
    tour_menus(rig, check_wording);
}

TEST_CASE("Every word on every kind of board comes from the catalogue") {
    const std::string board =
        GENERATE("1", "10,10,10", "3,3,2,9,1,1,1 --misere --opponent resident", "9,6 --max-take 3 --opponent intern",
                 "7,4 --rule kayles --second", "5,7 --rule wythoff --opponent human", "1,2,3,4,5 --rule staircase",
                 "12 --rule fibonacci", "5,6,7,5 --rule grundy/dawson/subtract:2,3/capillaries");
    CAPTURE(board);
    NimRig rig("--lang pseudo --piles " + board);
    tour_board(rig, check_wording);
}

TEST_CASE("Every word of every level comes from the catalogue") {
    NimRig rig;
    for (int level = 1; level <= 31; ++level) {
        CAPTURE(level);
        tour_level(rig, level, check_wording, "--lang pseudo");
    }
}

TEST_CASE("Drops on the Classic board are targets of 40 pixels") {
    NimRig rig("--piles 10,10,10");
    const ui::Rect drop = rig.rect_of("drop-3-10");
    CHECK(std::min(drop.w, drop.h) >= 40);
}

TEST_CASE("The audit notices a screen that is too small") {
    NimRig rig;
    rig.view = {600, 400};
    rig.shell().resize(rig.view);
    CHECK(faults_of(rig, {}).size() > 3);
}

TEST_CASE("In the Classroom theme nothing shown or said is blood or a needle") {
    const auto check_words = [](std::string text) {
        std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
        for (const char* word : {"blood", "bleed", "needle", "syringe", "vein", "clot", "thromb", "inject", "plasma",
                                 "vessel", "transfus"}) {
            CAPTURE(text);
            CHECK(text.find(word) == std::string::npos);
        }
    };
    const Look look = [&](NimRig& rig) {
        check_words(rig.text());
        CHECK(rig.shell().frame().drawing.art_theme == "classroom");
        CHECK_FALSE(rig.ear.has_heard("syringe"));
    };
    NimRig rig;
    rig.click("settings");
    rig.click("classroom");
    rig.key("Esc", 2);
    tour_menus(rig, look);
    for (int level = 1; level <= 31; ++level) {
        tour_level(rig, level, look);
    }
    CHECK(rig.ear.has_heard("straw"));
    for (const auto& [speaker, moments] : rig.app().content.lines) {
        for (const auto& [moment, lines] : moments) {
            for (const std::string& line : lines) {
                check_words(rig.shell().context().language.catalogue("classroom").word(core::authored(line)));
            }
        }
    }
    for (const char* art :
         {"drop/full", "drop/hover", "tool/syringe-0", "tool/syringe-3", "prop/jar", "logo", "story/duel"}) {
        CHECK(core::read_file(std::string("assets/nim/art/classroom/") + art + ".svg").find("#f52d52") ==
              std::string::npos);
    }
}

TEST_CASE("The longest rule stays clear of the largest board in a tall window") {
    NimRig rig("--piles 31,31,31,31,31,31,31 --misere --max-take 20");
    rig.set([](ui::Settings& settings) { settings.text_size = 150; });
    rig.resize(1280, 1004);
    CHECK(faults_of(rig, NimRig::board_parts()) == std::vector<std::string>{});
}
