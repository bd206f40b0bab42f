#include "nim/notation.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_rig.hpp"
#include "support/check_layout.hpp"

#include <nlohmann/json.hpp>

namespace {

struct ShiftRig : NimRig {
    ShiftRig() { know_the_words(); }
    nim::Shift shift() { return nim_game::saved_shift(app()).value(); }
    const nim_game::ShiftRecord& record() { return app().progress.get().shift; }

    void begin(const std::string& seed) {
        click("night-shift");
        type(seed);
        key("Enter");
        wait(0.4);
    }

    void start(bool rightly) {
        const nim::Match match = shift().match();
        press(device, match.rule().is_safe(match.position()) == rightly ? "second" : "first");
        settle();
    }

    /// As the doctor would, and so to a win only from a good start.
    void play_board(bool plays_out = true) {
        while (scene() == "bedside") {
            const nim::Shift before = shift();
            const nim::Match& match = before.match();
            if (before.stage() != nim::Shift::Stage::playing) {
                settle();
            } else if (plays_out && has("finish")) {
                press(device, "finish");
            } else {
                const nim::Move move = match.rule().doctor_move(match.position()).value();
                make_move(device, match.rule(), match.position(), move);
                REQUIRE(shift().log().deeds.back() == nim::Deed{.kind = nim::Deed::Kind::move, .move = move});
            }
        }
    }

    void treat(int offer, bool rightly) {
        press(device, "admit-" + std::to_string(offer));
        start(rightly);
        play_board();
        REQUIRE(scene() == "discharge");
        press(device, "go-on");
    }

    /// Saves critical and routine patients in turn until it holds the tool, and admits the next critical one.
    void begin_with(nim::Tool tool) {
        for (std::uint64_t seed = 0;; ++seed) {
            for (const int offer : {1, 2}) {
                if (nim::patients_at(seed, 1, 0, 0).at(offer - 1).reward.tool == tool &&
                    nim::patients_at(seed, 1, 1, 0)[1].setup.variant.conditions.size() > 1) {
                    begin(std::to_string(seed));
                    treat(offer, true);
                    click("admit-2");
                    return;
                }
            }
        }
    }

    /// The first with a condition that must be worked out.
    std::size_t afflicted_organ() {
        std::size_t organ = 0;
        while (shift().condition_at(organ).ailment <= nim::Ailment::capped) {
            ++organ;
        }
        return organ;
    }

    ui::Device device = ui::Device::pointer;
};

} // namespace

TEST_CASE_METHOD(ShiftRig, "A whole shift is won by each device, and opens the next grade") {
    device = GENERATE(ui::Device::pointer, ui::Device::touch, ui::Device::keyboard, ui::Device::pad);
    device == ui::Device::touch ? resize(390, 844) : resize(1280, 720);
    click("night-shift");
    click("grade", 0.95F);
    click("new");
    CHECK(shows("Win grade 1 first."));
    click("grade", 0.05F);
    press(device, "weekly");
    for (int step = 0; step < 9; ++step) {
        REQUIRE(scene() == "admission");
        treat((step + static_cast<int>(device)) % 2 + 1, true);
    }
    REQUIRE(shows("You have beaten Dr. NIM"));
    press(device, "copy");
    CHECK(clipboard.content.starts_with("Dr. NIM Night Shift, seed 202611, grade 1\n"));
    CHECK(clipboard.content.ends_with(std::to_string(record().best[0]) + " points"));
    launch();
    CHECK_FALSE(has("continue"));
    CHECK((record().wins == 1 && record().week_best == record().best));
    click("night-shift");
    click("new");
    CHECK(shift().log().grade == 2);
}

TEST_CASE_METHOD(ShiftRig, "Three wrong starts end a shift, and each loss says what lost it") {
    begin("7");
    for (int lives = 3; lives > 0; --lives) {
        click("admit-1");
        start(false);
        play_board();
        CHECK(shows("You had to go"));
        CHECK(shift().lives() == lives - 1);
        click("go-on");
    }
    CHECK(shows("No lives are left"));
    CHECK((!record().open && record().wins == 0));
}

TEST_CASE_METHOD(ShiftRig, "A shift has no undo, and a mended mistake in its review gives no life back") {
    begin("7");
    click("admit-1");
    start(true);
    const nim::Match match = shift().match();
    const std::vector<nim::Move> moves = match.rule().legal_moves(match.position());
    click_move(match.rule(), match.position(), *std::ranges::find_if(moves, [&](const nim::Move& move) {
                   return !match.rule().is_safe(match.rule().after(match.position(), move));
               }));
    const std::string board = title();
    key("U");
    key("R");
    CHECK((shows("every move stands") && title() == board));
    play_board();
    CHECK(shows("The mistake:"));
    click("review");
    click("try-again");
    click_move(match.rule(), match.position(), match.rule().doctor_move(match.position()).value());
    click("shift");
    CHECK((scene() == "discharge" && shift().lives() == 2));
}

TEST_CASE_METHOD(ShiftRig, "Quitting at any point of a shift changes nothing") {
    ShiftRig steady;
    steady.begin("12");
    begin("12");
    const auto both = [&](const std::function<void(ShiftRig&)>& act) {
        act(steady);
        act(*this);
        GENERATE(false, true) ? launch("--continue") : (launch(), click("continue"));
        settle();
        REQUIRE(scene() == steady.scene());
        REQUIRE(title() == steady.title());
        REQUIRE(shift().log() == steady.shift().log());
    };
    for (int step = 0; step < 3; ++step) {
        both([](ShiftRig& rig) { rig.click("admit-2"); });
        both([step](ShiftRig& rig) { rig.start(step != 1); });
        both([](ShiftRig& rig) { rig.play_board(); });
        both([](ShiftRig& rig) { rig.click("go-on"); });
    }
    CHECK(shift().lives() == 1);
}

TEST_CASE_METHOD(ShiftRig, "Continue means whichever was played last, the shift or a game") {
    begin("12");
    click("admit-1");
    launch("--piles 5,9");
    take(2, 1);
    launch("--continue");
    CHECK(scene() == "play");
    launch();
    click("night-shift");
    click("continue");
    start(true);
    launch("--continue");
    CHECK(scene() == "bedside");
}

TEST_CASE_METHOD(ShiftRig, "A second copy cannot play the same turn another way") {
    begin("12");
    click("admit-1");
    ShiftRig other;
    other.storage = storage;
    other.launch("--continue");
    const nim::Match opening = shift().match();
    start(false);
    other.click(opening.rule().is_safe(opening.position()) ? "second" : "first");
    CHECK(other.shows("gone on in another window"));
    other.settle();
    CHECK(other.title() == title());
    CHECK(shift().log().deeds.size() == 2);
}

TEST_CASE_METHOD(ShiftRig, "A new shift asks before it replaces one, and a bad seed is named") {
    begin("12");
    click("admit-1");
    launch();
    begin("1.5");
    CHECK(shows("not a whole number"));
    click("new");
    click("keep");
    CHECK(shift().log().seed == 12);
    click("weekly");
    click("abandon");
    wait(0.4);
    CHECK((scene() == "admission" && shift().log().seed == 202611));
}

TEST_CASE_METHOD(ShiftRig, "A saved shift that cannot be played is named, and costs nothing else") {
    core::write_file(file("drnim", "progress.json"),
                     R"({"seen": ["glossary"],
                         "shift": {"wins": 4, "open": {"seed": 1, "grade": 1, "deeds": ["Admit 1", "go-on"]}}})");
    launch("--continue");
    CHECK(shows(R"("go-on" cannot be done at that point)"));
    CHECK((scene() == "shift-lobby" && record().wins == 4 && record().open));
}

TEST_CASE_METHOD(ShiftRig, "Each tool does what its drawer says, once") {
    const nim::Tool tool = GENERATE(from_range(nim::all_tools));
    device = GENERATE(ui::Device::touch, ui::Device::pad);
    begin_with(tool);
    start(true);
    const nim::Shift before = shift();
    const std::size_t organ = tool == nim::Tool::report ? afflicted_organ() : afflicted_organ() == 0 ? 1 : 0;
    const std::string words = text();
    press(device, "kit");
    press(device, std::string(key_of(tool)));
    if (nim::Shift::needs_organ(tool)) {
        press(device, "on-" + std::to_string(organ + 1));
    }
    REQUIRE(scene() == "bedside");
    CHECK(shift().count_of(tool) == before.count_of(tool) - 1);
    const nim::Count drops = nim::organ_counts(shift().match().position())[organ];
    switch (tool) {
    case nim::Tool::stethoscope: CHECK(shows("You are winning")); break;
    case nim::Tool::opinion: CHECK(shows("A move wins. Look at the")); break;
    case nim::Tool::plate: CHECK(shows("Not safe to leave")); break;
    case nim::Tool::report:
        CHECK(nim_game::charted_in_shift(app().progress.get(), shift())[organ] == nim::max_drops);
        break;
    case nim::Tool::transfusion: CHECK(drops == nim::organ_counts(before.match().position())[organ] + 1); break;
    case nim::Tool::tourniquet: CHECK(drops == 0); break;
    }
    CHECK(text() != words);
    if (device == ui::Device::pad) {
        check_layout(*this);
    }
}

TEST_CASE_METHOD(ShiftRig, "The review of a board that a tool rescued has every move, and calls it no loss") {
    begin_with(nim::Tool::transfusion);
    start(false);
    click("kit");
    click("transfusion");
    for (std::size_t organ = 0; scene() == "kit"; ++organ) {
        if (shift().condition_at(organ).ailment == nim::Ailment::plain) {
            click("on-" + std::to_string(organ + 1));
        }
    }
    play_board();
    REQUIRE(shift().visits().back().is_won);
    click("review");
    CHECK_FALSE(shows("lost this game"));
    const std::vector<nim::Match> stretches = shift().operation().stretches();
    for (std::size_t move = 0; move < stretches[0].moves().size(); ++move) {
        click("next");
    }
    CHECK(shows("Next comes your tool."));
    click("next");
    CHECK(shows("AFTER THE TOOL"));
    click("next");
    CHECK(shows("MOVE 1 OF " + std::to_string(stretches[1].moves().size())));
}

TEST_CASE_METHOD(ShiftRig, "Both patients' rules can be read before one is chosen") {
    begin("12");
    click("charts");
    CHECK((scene() == "charts" && has("lab-1")));
    check_layout(*this);
    click("done");
    CHECK(shift().log().deeds.empty());
}

TEST_CASE_METHOD(ShiftRig, "A chart is filled in at the bedside, one a patient, and is kept") {
    nim_game::App& game = app();
    nim::Shift saved = nim_game::begin_shift(game, 0, 1);
    for (std::uint64_t seed = 1; !nim::has_ailment(saved.offers()[1].setup.variant, nim::Ailment::dawson); ++seed) {
        saved = nim_game::begin_shift(game, seed, 1);
    }
    launch("--continue");
    click("admit-2");
    click("charts");
    check_layout(*this);
    click("fill-1");
    key("1");
    CHECK(shows("A smaller number is missing too."));
    for (const char* worth : {"0", "1", "1", "2", "0", "3", "1"}) {
        key(worth);
    }
    CHECK(shows("That is enough for this board"));
    check_layout(*this);
    launch("--continue");
    CHECK(shift().studied() == nim::Condition{nim::Ailment::dawson});
    CHECK(nim_game::charted_in_shift(app().progress.get(), shift())[afflicted_organ()] == 7);
}

TEST_CASE_METHOD(ShiftRig, "Every screen of a shift lays out at every size") {
    begin(GENERATE("3", "41"));
    for (int step = 0; scene() != "shift-end"; ++step) {
        const bool is_shown = step % 4 == 0 || step == 5;
        const auto look = [&] { is_shown ? check_layout(*this) : void(); };
        CAPTURE(step);
        look();
        click("admit-2");
        look();
        for (const char* page : {"kit", "charts"}) {
            click(page);
            look();
            key("Esc");
        }
        start(step != 5);
        look();
        play_board();
        look();
        click("go-on");
    }
    check_layout(*this);
}

TEST_CASE_METHOD(ShiftRig, "The stored sample opens whole: its shift, charts and puzzles") {
    core::write_file(file("drnim", "progress.json"), core::read_file("tests/samples/night-shift/v1.json"));
    launch("--continue");
    settle();
    CHECK(title() == "Dr. NIM: night shift (7 6 1)");
    CHECK((shift().step() == 4 && shift().count_of(nim::Tool::stethoscope) == 0));
    const nlohmann::json sample = core::read_json("tests/samples/night-shift/v1.json");
    app().progress.change([](nim_game::Progress& progress) { progress.knows_controls = true; });
    const nlohmann::json written = core::read_json(file("drnim", "progress.json"));
    REQUIRE(written.at("knows_controls") == true);
    for (const auto& [key, value] : sample.items()) {
        CHECK(written.at(key) == value);
    }
    CHECK(app().progress.get().puzzles.rating == nim::Rating{1240, 13});
    CHECK(app().progress.get().puzzles.theme == nim::Theme::cells);
}

TEST_CASE("A dialog that gives way at once is not waited for") {
    NimRig rig;
    rig.click("more");
    rig.wait(1);
    rig.click("night-shift");
    rig.wait(ui::tick_length);
    REQUIRE(rig.scene() == "glossary");
    const std::vector<ui::Item> items = rig.shell().frame().drawing.items;
    const auto door = std::ranges::find_if(items, [](const ui::Item& item) {
        const auto* label = std::get_if<ui::Label>(&item.shape);
        return label != nullptr && label->text == "Night Shift";
    });
    REQUIRE(door != items.end());
    CHECK(door->is_arriving);
}
