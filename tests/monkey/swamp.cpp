#include "monkey/far_monkey.hpp"
#include "support/monkey.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"
#include "swamp_game/words/standing.hpp"

namespace {

/// The saved game is a legal one, and the title tells the truth.
void check(SwampRig& rig) {
    require(rig.app().store.take_notices().empty(), "a file was not written or not read back");
    if (!rig.app().table.has_game()) {
        return;
    }
    const swamp::Match& match = rig.match();
    swamp::Match replay(match.setup());
    for (const swamp::Move& move : match.moves()) {
        replay.play(move);
    }
    require(replay.position() == match.position(), "the position is not that of the moves");
    const bool takes_input = rig.scene() == "play" && !rig.has("skip") && !rig.has("place-for-me");
    if (takes_input || rig.scene() == "result") {
        require(rig.title() == "Swamp: " + swamp_game::status_of(match, match.position()), rig.title());
        require(!takes_input || !match.level_of(match.state().to_move), "a person may move for the computer");
    }
}

/// A game between people that computers have played until a snake is ready, or to its end.
swamp::Match advanced_game(std::uint64_t seed, std::size_t players, bool to_the_end) {
    swamp::Match match({seed, std::vector<std::optional<swamp::Strength>>(players)});
    while (!match.state().is_over() &&
           (to_the_end || (match.state().ready() & match.state().of(swamp::Kind::snake)).empty())) {
        for (const swamp::Move& move : swamp::plan(match, swamp::Strength::medium, {}, seed)) {
            match.play(move);
        }
    }
    return match;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> launches{"",
                                            "--seats human,easy",
                                            "",
                                            "--continue",
                                            "--seats human,human,hard,medium",
                                            "",
                                            "--seats easy,medium",
                                            "--seats human,easy,human,master --teams --start fair",
                                            "--seats human,easy,easy,easy,easy,easy,medium --board 61 --ending feast"};
    FarMonkey<swamp::Game> friends;
    SwampRig rig;
    rig.network = &friends.network;
    std::size_t starts = 0;
    std::size_t started = 0;
    const auto start = [&]() -> Rig& {
        if (++starts % 3 == 2) {
            const core::Json seats =
                starts % 2 == 0 ? core::Json{"human", "human"} : core::Json{"human", "human", "human", "easy"};
            friends.start(rig, {{"seed", starts}, {"seats", seats}});
            return rig;
        }
        const std::size_t place = started++ % launches.size();
        rig.launch(launches[place]);
        // Chance alone seldom raises a snake, finishes a game or reviews one.
        if (place == 2 || place == 5) {
            rig.shell().open(swamp_game::started_game(rig.app(), advanced_game(started, 2 + started % 3, place == 5)));
            rig.key("E");
        }
        if (place == 6) {
            rig.shell().open(swamp_game::review_scene(rig.app(), advanced_game(started, 2, false), {}));
        }
        return rig;
    };
    return run_monkey(
        argc, argv,
        {start,
         [&] {
             check(rig);
             friends.meddle(rig.app().table);
         },
         {"title",       "new-game", "format",  "sitter",   "play",     "pause",    "snake-warning", "resign",
          "result",      "replay",   "review",  "practice", "strategy", "puzzle",   "scores",        "tutorial",
          "rule-book",   "facts",    "credits", "settings", "keys",     "my-games", "saved-game",    "players",
          "player-form", "keyboard", "folders", "online",   "server",   "joining",  "seats",         "reactions"},
         SwampRig::board_parts(),
         {"42", " 7\r\n", "", "-1", "\xff\xfe nonsense", std::string(5000, '9'), "18446744073709551615",
          "swamp human,easy seed2: home HDA", "Оксана 李雷"}});
}
