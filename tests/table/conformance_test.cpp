#include "support/catch.hpp"
#include "table/samples.hpp"

using table::Seat;
using Ids = std::vector<std::string>;

FOR_BOTH_GAMES("every change is on disk before the table returns") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const std::string id = copy.start(Samples<TestType>::computer_first());
    while (copy.table.to_move()) {
        REQUIRE(copy.table.to_move() == Seat::person);
        const auto moves = copy.play(1);
        REQUIRE(Copy<TestType>(disk).saved_moves(id) == moves);
    }
    CHECK(copy.finished() == Ids{id});
    CHECK(copy.unfinished().empty());
    CHECK(copy.store.take_notices().empty());
}

FOR_BOTH_GAMES("an illegal move is refused with the moves that came with it, and so is one after the end") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    copy.start(Samples<TestType>::people());
    const auto before = copy.play(2);
    const auto files = disk.files;
    const auto legal = Samples<TestType>::any_move(copy.table.match(), copy.random);
    CHECK_THROWS_AS(copy.table.submit(Samples<TestType>::illegal), core::InputError);
    CHECK_THROWS_AS(copy.table.submit({legal, Samples<TestType>::illegal}), core::InputError);
    CHECK(copy.moves() == before);
    CHECK(disk.files == files);
    copy.finish();
    CHECK_THROWS_WITH(copy.table.submit(legal), "the game is over");
}

FOR_BOTH_GAMES("a person cannot move for the computer") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    copy.start(Samples<TestType>::computer_first());
    const auto before = copy.moves();
    auto ahead = copy.table.match();
    std::vector<typename TestType::Move> moves;
    for (bool is_computers = false; !is_computers;) {
        is_computers = TestType::is_computer(ahead, TestType::seat_to_move(ahead, ahead.moves().size()));
        ahead.play(moves.emplace_back(Samples<TestType>::any_move(ahead, copy.random)));
    }
    CHECK_THROWS_WITH(copy.table.submit(moves), "it is the computer's turn");
    CHECK(copy.moves() == before);
}

FOR_BOTH_GAMES("undo and redo walk the whole game, a person's move at a time, also after a relaunch") {
    MemoryStorage disk;
    Copy<TestType> first(disk);
    const std::string id = first.start(GENERATE(Samples<TestType>::computer_first(), Samples<TestType>::people()));
    CHECK_FALSE((first.table.can_undo() || first.table.undo() || first.table.can_redo() || first.table.redo()));
    std::vector<typename Copy<TestType>::Moves> steps(1, first.moves());
    for (int count = 0; count < 12; ++count) {
        steps.push_back(first.play(1));
    }
    CHECK_FALSE(first.table.record().helped);
    for (std::size_t step = steps.size() - 1; step-- > 0;) {
        REQUIRE((first.table.can_undo() && first.table.undo()));
        REQUIRE(first.moves() == steps[step]);
        REQUIRE(first.table.to_move() == Seat::person);
    }
    CHECK_FALSE(first.table.can_undo());

    Copy<TestType> second(disk);
    REQUIRE(second.resumed() == id);
    CHECK(second.table.record().helped);
    for (std::size_t step = 1; step < steps.size(); ++step) {
        REQUIRE((second.table.can_redo() && second.table.redo()));
        REQUIRE(second.moves() == steps[step]);
    }
    CHECK_FALSE(second.table.can_redo());
    second.table.undo();
    second.play(1);
    CHECK_FALSE(second.table.can_redo());
}

FOR_BOTH_GAMES("the same move gets the same reply") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    copy.start(Samples<TestType>::computer_first());
    for (int count = 0; count < 12; ++count) {
        const std::size_t made = copy.moves().size();
        const auto moves = copy.play(1);
        copy.table.undo();
        copy.table.submit(moves[made]);
        copy.settle();
        REQUIRE(copy.moves() == moves);
    }
}

FOR_BOTH_GAMES("a restart is undone and redone, through new moves and a relaunch") {
    MemoryStorage disk;
    Copy<TestType> first(disk);
    const auto setup = Samples<TestType>::computer_first();
    const std::string id = first.start(setup);
    const auto opening = first.moves();
    const auto old_game = first.play(8);
    for (int presses = GENERATE(1, 3); presses > 0; --presses) {
        first.table.restart(setup);
        first.settle();
    }
    CHECK(first.moves() == opening);
    CHECK(first.unfinished() == Ids{id});

    Copy<TestType> second(disk);
    REQUIRE(second.resumed() == id);
    SECTION("at once, which is no help") {
        CHECK(second.table.undo());
        CHECK(second.moves() == old_game);
        CHECK_FALSE(second.table.record().helped);
    }
    SECTION("after a move") {
        const auto new_game = second.play(1);
        CHECK((second.table.undo() && second.table.undo()));
        CHECK(second.moves() == old_game);
        Copy<TestType> third(disk);
        third.resumed();
        CHECK((third.table.redo() && third.table.redo()));
        CHECK(third.moves() == new_game);
    }
}

FOR_BOTH_GAMES("restarts without end neither outgrow a file nor lose an attempt") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    copy.start(Samples<TestType>::people());
    std::vector<typename Copy<TestType>::Moves> attempts;
    while (copy.unfinished().size() < 2) {
        auto match = copy.table.match();
        while (match.moves().size() < 20) {
            match.play(Samples<TestType>::any_move(match, copy.random));
        }
        copy.table.submit(attempts.emplace_back(match.moves()));
        copy.table.restart(match.setup());
        REQUIRE(attempts.size() < 1000);
    }
    CHECK(copy.table.undo());
    CHECK(copy.moves() == attempts.back());
    CHECK(copy.table.peek(copy.unfinished().back()).value().earlier.size() == attempts.size() - 1);
    CHECK(copy.store.take_notices().empty());
}

FOR_BOTH_GAMES("aids that the house does not allow are refused") {
    MemoryStorage disk;
    Copy<TestType> strict(disk, {.aids = [](const auto&) { return table::Aids{.hints = false, .undo = false}; }});
    const std::string id = strict.start(Samples<TestType>::people());
    const auto moves = strict.play(3);
    CHECK_FALSE((strict.table.take_hint() || strict.table.can_undo() || strict.table.undo() || strict.table.rewind(0)));
    CHECK(strict.moves() == moves);
    CHECK_FALSE(strict.table.record().helped);

    Copy<TestType> kind(disk);
    kind.resumed();
    CHECK(kind.table.take_hint());
    CHECK(strict.table.peek(id).value().helped);
    kind.table.restart(Samples<TestType>::people());
    CHECK(kind.table.record().helped);
}

FOR_BOTH_GAMES("the house hears of each ending, and whether it has heard before") {
    MemoryStorage disk;
    std::vector<bool> heard;
    Copy<TestType> copy(disk, {.on_finish = [&heard](const auto& record) { heard.push_back(record.recorded); }});
    const std::string id = copy.start(Samples<TestType>::computer_first());
    copy.finish();
    copy.table.undo();
    CHECK(copy.unfinished() == Ids{id});
    copy.table.redo();
    copy.table.open(id);
    CHECK(heard == std::vector{false, true});
}

FOR_BOTH_GAMES("a game comes back from its line, however that was sent") {
    MemoryStorage disk;
    Copy<TestType> sender(disk);
    const auto setup = GENERATE(Samples<TestType>::computer_first(UINT64_MAX), Samples<TestType>::people());
    sender.start(setup);
    const auto moves = sender.play(GENERATE(0, 9, 100'000));
    const std::string line = table::Table<TestType>::line_of(sender.table.match());
    CHECK(line.find('\n') == std::string::npos);
    std::string shouted;
    for (const char letter : line) {
        shouted += letter == ' ' ? "\u00a0\r\n" : std::string(1, static_cast<char>(std::toupper(letter)));
    }
    MemoryStorage elsewhere;
    Copy<TestType> receiver(elsewhere);
    for (const std::string& text : {line, "\uFEFF \"" + shouted + ".\"\r\n"}) {
        const auto record = receiver.table.peek(receiver.table.add_line(text)).value();
        CHECK(record.match.setup() == setup);
        CHECK(record.match.moves() == moves);
        CHECK(record.recorded == !moves.empty());
    }
}

FOR_BOTH_GAMES("a bad line is refused with the cause, and adds nothing") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    typename TestType::Match match(Samples<TestType>::people());
    match.play(Samples<TestType>::any_move(match, copy.random));
    const std::string line = table::Table<TestType>::line_of(match);
    const std::string other = TestType::key == "swamp" ? "drnim" : "swamp";
    using Catch::Matchers::StartsWith;
    CHECK_THROWS_WITH(copy.table.add_line(line + ", pass"), StartsWith("at move 2, "));
    CHECK_THROWS_WITH(copy.table.add_line(other + " 3-5-7"), StartsWith("it is a game for " + other));
    CHECK_THROWS_WITH(copy.table.add_line("seed-1"), "the seed \"-1\" is negative");
    CHECK_THROWS_WITH(copy.table.add_line(line + std::string(1'000'000, ' ')), StartsWith("a game's line has at most"));
    for (const char* text : {"", "\xff\xfe", "hello there", ":"}) {
        CHECK_THROWS_AS(copy.table.add_line(text), core::InputError);
    }
    CHECK(disk.files.empty());
}

TEST_CASE("lines that have been sent keep their meaning") {
    MemoryStorage disk;
    Copy<nim::Game> nim(disk);
    CHECK(nim.saved_moves(nim.table.add_line("drnim 5-9 kayles human seed3: 2 from 2 leaving 3 after, 1 from 1")) ==
          std::vector<nim::Move>{{.pile = 1, .take = 2, .after = 3}, {.take = 1}});
    CHECK(nim.saved_moves(nim.table.add_line("4-6 bypass seed 3: 2 from both")) ==
          std::vector<nim::Move>{{.take = 2, .both = true}});
    CHECK_THROWS_AS(nim.table.add_line("3-4: 1 from 0"), core::InputError);
    Copy<swamp::Game> swamp(disk);
    const auto match = swamp.table.peek(swamp.table.add_line("swamp human,easy seed2: home HDA, fly H2")).value().match;
    CHECK(match.setup() == swamp::Setup{.seed = 2});
    CHECK(match.state().occupied() == swamp::AreaSet(match.board().area_named("H2").value()));
}

TEST_CASE("a computer that thinks is dropped by any change, and keeps within a turn of what is shown") {
    MemoryStorage disk;
    Copy<swamp::Game> copy(disk);
    SECTION("dropped") {
        copy.start(Samples<swamp::Game>::computer_first());
        copy.play(6);
        while (copy.table.to_move() == Seat::person) {
            copy.table.submit(swamp::EndTurn{});
        }
        copy.jobs.held = true;
        copy.table.advance();
        REQUIRE(copy.table.is_thinking());
        copy.table.undo();
        const auto moves = copy.moves();
        copy.jobs.held = false;
        copy.table.advance();
        CHECK(copy.moves() == moves);
    }
    SECTION("paced") {
        copy.table.start({.seats = {swamp::Strength::easy, swamp::Strength::easy}});
        for (const std::size_t shown : {0U, 6U}) {
            copy.table.shown(shown);
            for (int tick = 0; tick < 5; ++tick) {
                copy.table.advance();
            }
            CHECK(copy.moves().size() == shown + 6);
        }
    }
}
