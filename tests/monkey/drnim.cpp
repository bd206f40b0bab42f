#include "monkey/far_monkey.hpp"
#include "nim/shift_players.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/scenes/nim_rig.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_game/words/titles.hpp"
#include "support/monkey.hpp"

namespace {

/// The saved game is a legal one, nobody waits on the computer, and the title tells the truth.
void check(NimRig& rig) {
    require(rig.app().store.take_notices().empty(), "a file was not written or not read back");
    if (!rig.app().table.has_game()) {
        return;
    }
    const nim::Match& match = rig.match();
    nim::Match replay(match.setup());
    for (const nim::Move& move : match.moves()) {
        replay.play(move);
    }
    require(replay.position() == match.position(), "the position is not that of the moves");
    require(match.winner() || !match.is_computer(match.to_move()), "the computer has not answered");
    // Several distant moves may wait to be shown, and the title keeps to what is on screen.
    if (rig.title().starts_with("Dr. NIM: your turn") && !(match.setup().viewpoint.is_distant && rig.has("skip"))) {
        require(rig.title() == "Dr. NIM: your turn (" + nim_game::counts_words(match.position()) + ")", rig.title());
    }
    if (rig.title() == "Dr. NIM: you win") {
        require(match.winner() == nim::Side::player, "a win is shown that was not won");
    }
}

/// A shift at each of its stages, a chart, a rush, and the end of one.
void open_far_scene(NimRig& rig, std::size_t turn) {
    nim_game::App& app = rig.app();
    const nim::ShiftLog whole = test::ShiftRun({test::Knowledge::one_chart, 10, false, true}, turn, 1).shift().log();
    nim::Shift shift = nim_game::begin_shift(app, whole.seed, whole.grade);
    const std::size_t deeds = turn % 3 == 0 ? whole.deeds.size() : turn % 3 == 1 ? whole.deeds.size() / 2 : 0;
    for (std::size_t deed = 0; deed < deeds; ++deed) {
        nim_game::commit(app, shift, whole.deeds[deed]);
    }
    rig.shell().open(nim_game::shift_scene(app, shift));
    if (turn % 3 == 1) {
        rig.shell().open(nim_game::notebook_charts_scene(app));
        rig.shell().open(nim_game::chart_scene(app, {nim::Ailment::grundy}, 5));
    } else if (turn % 3 == 2) {
        rig.shell().open(nim_game::rush_scene(app));
    }
}

} // namespace

int main(int argc, char** argv) {
    // Small boards come often, so that the monkey finishes games.
    const std::vector<std::string> launches{"",
                                            "--piles 1,2",
                                            "--continue",
                                            "--piles 2,1,1 --misere --opponent nurse",
                                            "--piles 31,31,31,31,31,31,31 --max-take 20",
                                            "",
                                            "--piles 2,3 --rule wythoff --opponent human",
                                            "--piles 5,3 --rule kayles --second",
                                            "--piles 1,2,1 --rule staircase"};
    const std::vector<std::string> rare_launches{"--piles 5,6,4,3 --rule capillaries/grundy/dawson/subtract:2,3",
                                                 "--piles 7 --rule fibonacci",
                                                 "--piles 31,9 --rule capillaries --opponent human"};
    FarMonkey<nim::Game> friends;
    NimRig rig;
    rig.network = &friends.network;
    std::size_t starts = 0;
    std::size_t started = 0;
    std::size_t labs = 0;
    std::size_t far = 0;
    const auto start = [&]() -> Rig& {
        if (++starts % 5 == 2) {
            friends.start(rig, {{"piles", {4, 5, 2}}, {"opponent", "human"}});
            return rig;
        }
        const bool is_rare = ++started % 18 == 13 || started % 18 == 14;
        rig.launch(is_rare ? rare_launches[started / 9 % rare_launches.size()]
                           : launches[(started - 1) % launches.size()]);
        if (started % 18 == 0 || started % 18 == 10 || started % 18 == 16) {
            open_far_scene(rig, far++);
        }
        // The ending is too far for chance to reach.
        if (started % 18 == 1) {
            rig.shell().open(nim_game::story_scene(rig.app(), nim_game::Story::ending));
        }
        // So are the later labs, a chapter's end, the exam and its diploma.
        if (started % 9 == 3 || started % 9 == 6) {
            const std::size_t first = static_cast<std::size_t>(nim::Skill::twins);
            rig.shell().open(nim_game::lab_scene(
                rig.app(), nim::all_skills.at(first + labs++ * 7 % (nim::skill_count - first)), {}));
        }
        if (started % 18 == 9 || started % 18 == 15) {
            rig.shell().open(started % 18 == 9 ? nim_game::credits_scene() : nim_game::records_scene(rig.app()));
        }
        if (started % 18 == 4) {
            rig.shell().open(nim_game::notebook_scene(rig.app()));
        }
        if (started % 18 == 5) {
            rig.app().progress.change([](nim_game::Progress& progress) { progress.seen.clear(); });
            rig.shell().open(nim_game::after_level(rig.app(), 4));
        }
        if (started % 9 == 8) {
            rig.app().progress.change([](nim_game::Progress& progress) { progress.levels["board-exam"].won = true; });
            rig.shell().open(nim_game::exam_scene(rig.app()));
        }
        if (started % 18 == 7) {
            rig.shell().open(nim_game::diploma_scene(rig.app()));
        }
        // And a second try at a move that lost.
        if (started % 9 == 2) {
            rig.click_at(rig.rect_of("drop-1-1").centre());
            rig.click("end-turn");
            rig.wait(6);
            rig.click("review");
            rig.shell().open(nim_game::retry_scene(rig.app(), *rig.game(), 0));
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
         {"title",       "play",      "pause",       "result",         "review",      "retry",       "custom",
          "story",       "ending",    "map",         "briefing",       "puzzle-menu", "puzzle",      "how-to-play",
          "records",     "credits",   "settings",    "keys",           "my-games",    "saved-game",  "players",
          "player-form", "keyboard",  "folders",     "directory",      "lab",         "chapter-end", "exam",
          "diploma",     "notebook",  "wardrobe",    "notebook-index", "strength",    "admission",   "bedside",
          "discharge",   "shift-end", "shift-lobby", "charts",         "chart",       "rush",        "rush-end",
          "glossary",    "online",    "server",      "joining",        "seats",       "reactions"},
         {"organ-", "drop-", "try-"},
         {"3-5-7", "1 2 kayles human", "", "3 -4 5", "\xff\xfe nonsense", std::string(5000, '9'),
          "1 1 misere max2 second", "4 6 grundy/capillaries", "drnim 2-3 seed1: 1 from 2", "Оксана 李雷"}});
}
