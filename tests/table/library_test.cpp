#include "core/files.hpp"
#include "support/catch.hpp"
#include "table/samples.hpp"

#include <nlohmann/json.hpp>

using Ids = std::vector<std::string>;

FOR_BOTH_GAMES("Continue opens the unfinished game that a person moved in last, or else the newest") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const auto resumed = [&disk] { return Copy<TestType>(disk).resumed(); };
    CHECK(resumed() == "nothing");
    const std::string first = copy.start(Samples<TestType>::computer_first(1));
    const std::string second = copy.start(Samples<TestType>::computer_first(2));
    CHECK(resumed() == second);
    copy.table.open(first);
    copy.play(1);
    const std::string third = copy.start(Samples<TestType>::computer_first(3));
    CHECK(resumed() == first);
    copy.play(1);
    CHECK(resumed() == third);
    copy.table.open(first);
    CHECK(resumed() == third);
    copy.play(1);
    CHECK(copy.unfinished() == Ids{first, third, second});
    copy.finish();
    CHECK(resumed() == third);
    copy.table.library().erase(third);
    CHECK(resumed() == second);
    CHECK_FALSE(copy.table.open(third));
}

FOR_BOTH_GAMES("two copies in one game keep both of their games") {
    MemoryStorage disk;
    Copy<TestType> one(disk);
    Copy<TestType> other(disk);
    const std::string id = one.start(Samples<TestType>::people());
    one.play(2);
    REQUIRE(other.resumed() == id);
    const auto ones = one.play(GENERATE(3, 100'000));
    const auto others = other.play(1);
    CHECK(other.table.id() != id);
    CHECK(one.saved_moves(id) == ones);
    CHECK(one.saved_moves(other.table.id()) == others);
    CHECK(other.store.take_notices().size() == 1);
    CHECK(one.unfinished().size() == (one.table.to_move() ? 2 : 1));
    CHECK(Copy<TestType>(disk).resumed() == other.table.id());
}

FOR_BOTH_GAMES("a move in a game that another copy has deleted brings it back") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const std::string id = copy.start(Samples<TestType>::people());
    Copy<TestType>(disk).table.library().erase(id);
    const auto moves = copy.play(1);
    CHECK(Copy<TestType>(disk).saved_moves(id) == moves);
    CHECK(copy.unfinished() == Ids{id});
}

FOR_BOTH_GAMES("games that cannot be written are still listed, and go to disk with the next that can") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    disk.is_full = true;
    const std::string id = copy.start(Samples<TestType>::people());
    copy.play(3);
    const std::string next = copy.start(Samples<TestType>::people(2));
    CHECK(copy.unfinished() == Ids{id, next});
    REQUIRE(copy.resumed() == id);
    const auto moves = copy.play(1);
    CHECK(copy.store.take_notices().size() == 1);
    disk.is_full = false;
    copy.start(Samples<TestType>::people(3));
    Copy<TestType> later(disk);
    CHECK(later.resumed() == id);
    CHECK(later.moves() == moves);
    CHECK(later.unfinished().size() == 3);
}

FOR_BOTH_GAMES("a lost or damaged index is made again from the games") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const std::string ended = copy.start(Samples<TestType>::people());
    copy.finish();
    const std::string played = copy.start(Samples<TestType>::people());
    copy.play(1);
    const std::string unplayed = copy.start(Samples<TestType>::people());
    const std::string index = GENERATE("", "{", R"({"played": ["../../elsewhere"]})");
    index.empty() ? void(disk.files.erase("game/games.json")) : void(disk.files["game/games.json"] = index);
    Copy<TestType> later(disk);
    CHECK(later.unfinished() == Ids{played, unplayed});
    CHECK(later.finished() == Ids{ended});
    CHECK(later.store.take_notices().size() == (index.empty() ? 0 : 1));
}

FOR_BOTH_GAMES("a damaged game is kept and named, whether it is met in opening or in saving") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const std::string id = copy.start(Samples<TestType>::people());
    copy.play(2);
    core::Json json = core::parse_json(disk.files.at("game/games/" + id + ".json"));
    json["moves"][1] = 3;
    disk.files["game/games/" + id + ".json"] = json.dump();
    if (GENERATE(true, false)) {
        CHECK_FALSE(copy.table.can_resume());
    }
    const auto moves = copy.play(1);
    CHECK(copy.saved_moves(id) == moves);
    CHECK(disk.files.at("game/games/" + id + ".damaged-1.json") == json.dump());
    CHECK(copy.store.take_notices().at(0).english().starts_with(id + ".json is damaged: at move 2, "));
    CHECK(copy.unfinished() == Ids{id});
}

FOR_BOTH_GAMES("with a thousand games, a launch and a save touch no more than with one") {
    const auto calls_with = [](int games, bool are_finished) {
        MemoryStorage disk;
        Copy<TestType> copy(disk);
        copy.start(Samples<TestType>::people());
        copy.play(are_finished ? 100'000 : 2);
        const std::string text = disk.files.at("game/games/" + copy.table.id() + ".json");
        for (int game = 1; game < games; ++game) {
            disk.files["game/games/" + std::to_string(game) + ".json"] = text;
        }
        disk.files.erase("game/games.json");
        CHECK(copy.unfinished().size() + copy.finished().size() == static_cast<std::size_t>(games));
        disk.calls = 0;
        Copy<TestType> launched(disk);
        launched.table.can_resume();
        launched.start(Samples<TestType>::people());
        launched.play(3);
        return disk.calls;
    };
    const bool are_finished = GENERATE(true, false);
    CHECK(calls_with(1000, are_finished) == calls_with(1, are_finished));
}

FOR_BOTH_GAMES("the index is parsed once at launch, and again only when another copy has changed it") {
    MemoryStorage disk;
    Copy<TestType> other(disk);
    const std::string id = other.start(Samples<TestType>::people());
    other.play(1);
    Copy<TestType> copy(disk);
    CHECK(copy.store.parse_count() == 0);
    CHECK(copy.table.library().to_continue() == Ids{id});
    CHECK(copy.table.library().last() == id);
    CHECK(copy.store.parse_count() == 1);

    REQUIRE(copy.resumed() == id);
    const auto parses_in_a_move = [&copy] {
        const std::size_t before = copy.store.parse_count();
        copy.play(1);
        return copy.store.parse_count() - before;
    };
    // That one is of the game's own file.
    CHECK(parses_in_a_move() == 1);

    const std::string newer = other.start(Samples<TestType>::people(2));
    other.play(1);
    CHECK(copy.table.library().to_continue() == Ids{newer, id});
    copy.play(1);
    CHECK(other.table.library().to_continue() == Ids{id, newer});
    CHECK(parses_in_a_move() == 1);
}

FOR_BOTH_GAMES("the game of version 1 is taken in once, wherever that is cut short, and its file stays") {
    const std::string old_file = core::read_file(Samples<TestType>::version_1);
    const std::size_t moves = core::parse_json(old_file).at("moves").size();
    int kills = 0;
    for (bool was_killed = true; was_killed;) {
        MemoryStorage disk;
        disk.files["game/game.json"] = old_file;
        disk.changes_before_kill = kills;
        try {
            const Copy<TestType> killed(disk);
            was_killed = false;
        } catch (const Killed&) {
            ++kills;
        }
        disk.changes_before_kill.reset();
        Copy<TestType> copy(disk);
        const std::string id = copy.resumed();
        CHECK(copy.moves().size() == moves);
        const auto played_on = copy.play(1);
        CHECK(Copy<TestType>(disk).saved_moves(id) == played_on);
        CHECK(Copy<TestType>(disk).unfinished() == Ids{id});
        copy.table.library().erase(id);
        CHECK(Copy<TestType>(disk).unfinished().empty());
        CHECK(disk.files.at("game/game.json") == old_file);
        CHECK(copy.store.take_notices().empty());
    }
    CHECK(kills >= 3);
}

FOR_BOTH_GAMES("a game that the old release has played since is taken in beside the first") {
    MemoryStorage disk;
    core::Json json = core::read_json(Samples<TestType>::version_1);
    disk.files["game/game.json"] = json.dump();
    CHECK(Copy<TestType>(disk).unfinished().size() == 1);
    disk.files["game/game.json"] = json.dump(4);
    CHECK(Copy<TestType>(disk).unfinished().size() == 1);
    json["moves"].erase(json["moves"].size() - 1);
    disk.files["game/game.json"] = json.dump();
    Copy<TestType> copy(disk);
    CHECK(copy.unfinished().size() == 2);
    copy.resumed();
    CHECK(copy.moves().size() == json["moves"].size());
}

FOR_BOTH_GAMES("The library keeps nothing in mind of a game that has left the table") {
    MemoryStorage disk;
    Copy<TestType> copy(disk);
    const std::string id = copy.start(Samples<TestType>::computer_first(1));
    core::Json game;
    copy.table.library().peek(id, [&game](const core::Json& json) { game = json; });
    SECTION("for none") {
        copy.table.leave();
    }
    SECTION("for another") {
        copy.start(Samples<TestType>::computer_first(2));
    }
    // So it takes the file for another copy's work, and keeps both.
    game["note"] = 1;
    CHECK(copy.table.library().save(id, game, table::Shelf::unplayed, false) != id);
}
