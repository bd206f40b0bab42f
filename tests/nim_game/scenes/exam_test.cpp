#include "nim_game/actions.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/game_card.hpp"
#include "nim_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "support/memory_storage.hpp"

#include <algorithm>

using Texts = std::vector<std::string>;

namespace {

struct ExamRig : NimRig {
    ExamRig() {
        app().progress.change([](nim_game::Progress& progress) { progress.levels["board-exam"].won = true; });
    }

    nim_game::Sitting sitting() { return app().progress.get().exam.value(); }
    bool has_diploma() { return app().progress.get().diploma; }
    void visit() { shell().open(nim_game::exam_scene(app())); }

    bool is_board_safe() {
        const nim::Match board(nim_game::board_of(sitting()));
        return board.rule().is_safe(board.position());
    }

    /// From the clipboard into the game.
    void begin(bool wisely) {
        click("sit");
        REQUIRE(scene() == "briefing");
        click(is_board_safe() == wisely ? "second" : "first");
        settle();
    }

    void win() {
        begin(true);
        play_well();
    }

    void lose() {
        begin(false);
        play_well();
    }

    void pass() {
        for (std::size_t board = 0; board < nim::exam_pass_mark; ++board) {
            win();
        }
    }

    nim::Move good_move() { return match().rule().doctor_move(match().position()).value(); }

    nim::Move bad_move() {
        std::vector<nim::Move> moves = match().rule().legal_moves(match().position());
        std::erase_if(moves, [this](const nim::Move& move) {
            return match().rule().is_safe(match().rule().after(match().position(), move));
        });
        return moves.at(0);
    }

    void make(const nim::Move& move) { take(static_cast<int>(move.pile) + 1, static_cast<int>(move.take)); }

    Texts openings_of(const std::string& id) {
        Texts ids;
        const ui::GameCard card = nim_game::game_card(app(), id).value();
        for (const ui::GameCard::Opening& opening : card.openings) {
            ids.push_back(opening.id);
        }
        return ids;
    }

    void check_layout() { CHECK(faults_at_every_size(*this, board_parts()) == Texts{}); }
};

/// Another copy of the program, on the same files.
void join(ExamRig& second, ExamRig& first) {
    second.storage = first.storage;
    second.launch("--seed 99");
}

} // namespace

TEST_CASE("The exam opens with the level before it, or with all levels") {
    NimRig rig;
    rig.app().progress.change([](nim_game::Progress& progress) { progress.levels["ward-round"].won = true; });
    CHECK_FALSE(nim_game::is_exam_open(rig.app()));
    if (GENERATE(false, true)) {
        rig.set([](ui::Settings& settings) { settings.switches["all_levels"] = true; });
    } else {
        rig.app().progress.change([](nim_game::Progress& progress) { progress.levels["board-exam"].won = true; });
    }
    CHECK(nim_game::is_exam_open(rig.app()));
    CHECK_FALSE(rig.app().progress.get().diploma);
}

TEST_CASE_METHOD(ExamRig, "The exam is passed by four wins, and gives a diploma with a name and a date") {
    visit();
    win();
    CHECK(shows("Board 1 is yours!"));
    wait(1);
    CHECK(ear.has_heard("stamp"));
    lose();
    CHECK(shows("Board 2 slipped at the start."));
    win();
    win();
    CHECK(shows("Win 1 more"));
    CHECK_FALSE((has_diploma() || has("diploma")));
    win();
    CHECK(shows("You passed!"));
    REQUIRE(has_diploma());

    key("Enter");
    REQUIRE(scene() == "diploma");
    CHECK(ear.has_heard("fanfare"));
    key("Enter");
    type("{player} 100%");
    key("Enter");
    CHECK(shows("{player} 100%"));
    CHECK(shows("Change name"));

    today = std::chrono::year(2027) / 1 / 2;
    launch();
    visit();
    lose();
    lose();
    pass();
    click("diploma");
    CHECK(shows("2026-03-14"));
    click("done");
    click("go-on");
    skip_labs();
    CHECK(shows("17. "));
}

TEST_CASE_METHOD(ExamRig, "The exam is failed by two losses, and leads to the lab, to new boards, or on") {
    visit();
    lose();
    begin(true);
    make(bad_move());
    play_well();
    REQUIRE(scene() == "exam");
    CHECK(shows("Not this time."));
    CHECK_FALSE((has_diploma() || has("diploma")));
    const nim_game::Sitting failed = sitting();
    CHECK(failed.marks.at(0).slip == nim::Skill::safe);
    CHECK(failed.marks.at(1).slip > nim::Skill::safe);
    CHECK(has("go-on"));
    key("Enter");
    REQUIRE(scene() == "lab");
    skip_labs();
    CHECK(app().progress.get().labs_seen == std::set{nim::Skill::safe});
    click("review-2");
    CHECK(scene() == "review");

    launch("--seed 1");
    visit();
    click("sit");
    CHECK(sitting().marks.empty());
    CHECK(nim::exam_boards(sitting().seed) != nim::exam_boards(failed.seed));
}

TEST_CASE_METHOD(ExamRig, "A lost board's review leads back to the exam, and the map to where the player is") {
    visit();
    begin(true);
    CHECK(shows("Exam: board 1"));
    const nim::Move missed = good_move();
    make(bad_move());
    play_well();
    click("review-1");
    while (scene() == "review") {
        click("try-again");
    }
    make(missed);
    REQUIRE(shows("CORRECT"));
    CHECK_FALSE(has("play-on"));
    check_layout();
    click("exam");
    REQUIRE(scene() == "exam");
    click("map");
    CHECK(focus() == "exam");
    visit();
    pass();
    click("map");
    CHECK(focus() == "level-17");
}

TEST_CASE_METHOD(ExamRig, "The exam gives no hint, verdict, undo or restart") {
    visit();
    const std::vector<ui::Binding> bindings = nim_game::default_bindings();
    const auto gives_verdict = [this] { return shows("Safe to leave") || shows("Not safe"); };
    click("sit");
    CHECK(app().xray.shown() == nim::XrayStrength::scratch);
    CHECK_FALSE(gives_verdict());
    click(is_board_safe() ? "second" : "first");
    settle();
    make(bad_move());
    const std::vector<nim::Move> moves = match().moves();
    for (const std::string_view action : {ui::action::hint, ui::action::undo, nim_game::action::restart,
                                          nim_game::action::xray, nim_game::action::xray}) {
        key(std::ranges::find(bindings, action, &ui::Binding::action)->key);
        CHECK_FALSE(gives_verdict());
        CHECK(app().xray.shown() <= nim::XrayStrength::scratch);
        CHECK(match().moves() == moves);
    }
    key(std::ranges::find(bindings, nim_game::action::strength, &ui::Binding::action)->key);
    CHECK((has("strength-scratch") && !has("strength-bags") && !has("strength-full")));
    key("Esc");
    CHECK_FALSE(game()->helped);
    key("Esc");
    REQUIRE(scene() == "pause");
    CHECK_FALSE((has("restart") || has("notebook")));
}

TEST_CASE_METHOD(ExamRig, "The exam resumes at the same board, and in the same game") {
    visit();
    win();
    click("sit");
    const nim::Setup board = nim_game::board_of(sitting());
    launch();
    visit();
    begin(true);
    CHECK(match().setup().piles == board.piles);
    make(good_move());
    const std::vector<nim::Move> moves = match().moves();
    const std::string id = app().table.id();
    CHECK(openings_of(id) == Texts{"resume"});

    launch();
    if (GENERATE(false, true)) {
        click("continue");
    } else {
        visit();
        CHECK(shows("Board 2 is waiting"));
        click("sit");
    }
    REQUIRE(scene() == "play");
    CHECK((app().table.id() == id && match().moves() == moves));
    play_well();
    CHECK(nim_game::wins_in(sitting()) == 2);
}

TEST_CASE_METHOD(ExamRig, "The exam counts a game that is deleted or restarted as lost") {
    visit();
    begin(true);
    make(good_move());
    if (GENERATE(false, true)) {
        app().table.library().erase(app().table.id());
    } else {
        app().table.restart(match().setup());
    }
    launch();
    visit();
    CHECK(shows("Board 1 was given up"));
    CHECK((sitting().marks.size() == 1 && nim_game::wins_in(sitting()) == 0));
}

TEST_CASE_METHOD(ExamRig, "The exam's finished games are played again as free play") {
    visit();
    lose();
    const nim_game::Sitting before = sitting();
    REQUIRE(openings_of(before.marks[0].game) == Texts{"review", "again"});
    shell().open(nim_game::game_card(app(), before.marks[0].game)->openings[1].make());
    CHECK(game()->origin.mode == nim::Mode::custom);
    play_well();
    CHECK(scene() == "result");
    CHECK(sitting() == before);
}

TEST_CASE_METHOD(ExamRig, "The exam lets only one copy of the program begin a board") {
    visit();
    click("sit");
    ExamRig other;
    join(other, *this);
    other.visit();
    other.click("sit");
    click("first");
    other.click("second");
    CHECK(other.shows("Board 1 is waiting"));
    CHECK(app().table.library().list().unfinished == Texts{sitting().game});
}

TEST_CASE_METHOD(ExamRig, "The exam counts nothing for a second copy's game, and says so") {
    visit();
    begin(true);
    ExamRig other;
    join(other, *this);
    other.click("continue");
    make(bad_move());
    other.make(other.good_move());
    CHECK(other.shows("It does not count."));
    other.launch();
    other.click("continue");
    CHECK(other.shows("It does not count."));
    CHECK(other.sitting().marks.empty());
    const std::string copy = other.app().table.id();
    CHECK(openings_of(copy) == Texts{"exam"});
    CHECK(nim_game::game_card(app(), copy)->standing.english() == "Does not count");
    play_well();
    CHECK(shows("Board 1 got away."));
    CHECK_FALSE(shows("does not count"));
}

TEST_CASE("The exam loses no board and gives none twice, wherever it is killed") {
    MemoryStorage memory;
    ExamRig rig;
    rig.storage = &memory;
    const bool wisely = GENERATE(false, true);
    const auto finish_board = [&rig](bool choose_wisely) {
        nim_game::App& app = rig.app();
        nim_game::begin_sitting(app);
        if (!rig.sitting().marks.empty()) {
            return;
        }
        const nim::Side starter = rig.is_board_safe() == choose_wisely ? nim::Side::opponent : nim::Side::player;
        const bool is_on_table = rig.sitting().game.empty() ? nim_game::begin_board(app, rig.sitting(), starter)
                                                            : app.table.open(rig.sitting().game);
        REQUIRE(is_on_table);
        while (!app.table.match().winner()) {
            app.table.submit(rig.good_move());
        }
        nim_game::settle_exam(app);
    };
    int kills = 0;
    for (bool was_killed = true; was_killed; ++kills) {
        CAPTURE(kills);
        memory.files.clear();
        rig.launch("--seed 5");
        memory.changes_before_kill = kills;
        try {
            finish_board(wisely);
            was_killed = false;
        } catch (const Killed&) {
        }
        memory.changes_before_kill.reset();
        rig.launch();
        const std::optional<nim_game::Sitting>& left = rig.app().progress.get().exam;
        const bool had_chosen = left && (!left->game.empty() || !left->marks.empty());
        // Once the starter is chosen, second thoughts come too late.
        finish_board(had_chosen ? !wisely : wisely);
        REQUIRE(rig.sitting().marks.size() == 1);
        CHECK(rig.sitting().marks[0].won == wisely);
        CHECK(memory.list("drnim/games").size() == 1);
    }
    CHECK(kills > 6);
}

TEST_CASE_METHOD(ExamRig, "The exam's pages lay out at every size") {
    visit();
    check_layout();
    lose();
    check_layout();
    begin(true);
    make(bad_move());
    play_well();
    check_layout();
    pass();
    check_layout();
    click("diploma");
    check_layout();
}

TEST_CASE_METHOD(ExamRig, "The diploma shows the whole of any name, under no confetti") {
    const std::string name = GENERATE("WWWWWWWWWWWWWWWWWWWWWWWW", "Александра Константинова", "שרה כהן");
    own_words = name;
    app().players.change(app().players.current().id, name, "star");
    shell().open(nim_game::diploma_scene(app()));
    wait(1.5);
    const std::vector<ui::Item> items = shell().frame().drawing.items;
    const auto is_confetti = [](const ui::Item& item) { return item.layer == ui::Layer::floating; };
    const auto words =
        std::ranges::find_if(items, [](const ui::Item& item) { return std::holds_alternative<ui::Label>(item.shape); });
    CHECK(std::any_of(items.begin(), words, is_confetti));
    CHECK(std::none_of(words, items.end(), is_confetti));
    check_layout();
    for (const ui::Size size : {ui::Size{360, 640}, ui::Size{640, 360}, ui::Size{1280, 720}}) {
        resize(size.w, size.h);
        std::string letters = text();
        std::string wanted = name;
        std::erase(letters, ' ');
        std::erase(wanted, ' ');
        CHECK(letters.find(wanted) != std::string::npos);
    }
}
