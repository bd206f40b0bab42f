#pragma once

#include "nim_game/app.hpp"
#include "ui/online/scenes.hpp"
#include "ui/scene.hpp"

#include <cstddef>
#include <functional>
#include <memory>

namespace nim_game {

using ScenePtr = std::unique_ptr<ui::Scene>;

ScenePtr title_scene(App& app);
/// All that the title leaves out.
ScenePtr directory_scene(App& app);
/// The game on the table, whose moves after the first `shown` are played out.
ScenePtr play_scene(App& app, std::size_t shown);
/// Starts a game on the table, and gives its scene.
ScenePtr started_game(App& app, const nim::Setup& setup, Origin origin);
/// The same for one that a menu has chosen. Two people are asked for their names first.
ScenePtr chosen_game(App& app, const nim::Setup& setup, Mode mode);
/// The scene for a saved game that has just been put on the table.
ScenePtr resumed_game(App& app);
/// Starts a game that has moves already, and gives its scene.
ScenePtr continued_game(App& app, Record game);
/// Asks two people at one screen for their names, and then starts their game.
ScenePtr duel_scene(App& app, nim::Setup setup, Mode mode);
/// What follows once the game on the table is over: its result, or its place in the exam.
ScenePtr finished_game(App& app);
ScenePtr result_scene(App& app);
ScenePtr review_scene(App& app, Record game);
/// Of a patient's board, which a tool altered between each stretch and the next.
ScenePtr shift_review_scene(App& app, std::vector<nim::Match> stretches);
/// Another try at the move with this index.
ScenePtr retry_scene(App& app, const Record& game, std::size_t move);
ScenePtr custom_scene(App& app, ui::Purpose purpose = ui::Purpose::play_here);

enum class Story {
    opening,
    opening_then_level, ///< Skipping it leads to the map.
    ending
};
ScenePtr story_scene(App& app, Story story);
/// The map, or for a newcomer the tale and then the first level.
ScenePtr story_mode(App& app);
/// The end of the chapter that this level closes, which leads on to `then()`. Null once it has been seen.
ScenePtr chapter_end_scene(App& app, std::size_t level, const std::function<ScenePtr()>& then);
ScenePtr map_scene(App& app, std::size_t level);
ScenePtr map_at_exam_scene(App& app);
/// The labs that the level needs and the player has not seen, and then its briefing.
ScenePtr visit_level(App& app, std::size_t level);
/// What follows a level that is won: the next, or first the end of its chapter.
ScenePtr after_level(App& app, std::size_t level);
/// Sets a level's puzzle; `setup` is the level's own, or its bonus or warm-up board.
ScenePtr briefing_scene(App& app, std::size_t level, nim::Setup setup, Mode mode);

ScenePtr how_to_play_scene();
ScenePtr records_scene(App& app);
ScenePtr wardrobe_scene(App& app);
ScenePtr credits_scene();

} // namespace nim_game
