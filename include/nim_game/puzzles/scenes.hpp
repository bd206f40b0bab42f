#pragma once

#include "nim/puzzles/puzzle.hpp"
#include "nim/puzzles/rush.hpp"
#include "nim_game/board/placard.hpp"
#include "nim_game/puzzles/daily.hpp"
#include "nim_game/scenes.hpp"

#include <functional>

namespace nim_game {

/// A puzzle, and the series that it belongs to.
struct Posing {
    nim::Puzzle puzzle;
    std::function<Placard()> placard;
    std::function<void(bool right)> on_answer; ///< Told of every try.
    bool keeps_answer = false;                 ///< It is never shown, so there is no going on until it is found.
    bool has_win = false;                      ///< The player is told so, and cannot answer that there is none.
    Phrase leave_label = tr("Leave");
    Phrase next_label;
    std::function<ScenePtr()> next; ///< Takes its place. With none, it only leaves.
};

ScenePtr puzzle_scene(App& app, Posing posing);

ScenePtr puzzle_menu_scene(App& app);

ScenePtr rated_puzzle_scene(App& app);

/// The first of the day's set that is not solved; or the first of all, for practice.
ScenePtr daily_scene(App& app, Date date);

ScenePtr calendar_scene(App& app, Date chosen);

ScenePtr rush_scene(App& app);

struct RushEnding {
    bool is_best = false;
    bool is_stopped = false; ///< By the player.
};

ScenePtr rush_end_scene(App& app, const nim::Rush& rush, RushEnding ending);

} // namespace nim_game
