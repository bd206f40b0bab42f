#pragma once

#include "swamp_game/app.hpp"
#include "ui/scene.hpp"

namespace swamp_game {

using ScenePtr = std::unique_ptr<ui::Scene>;

ScenePtr title_scene(App& app);
ScenePtr new_game_scene(App& app);
/// The game on the table.
ScenePtr play_scene(App& app);
/// Starts a game on the table, and gives its scene.
ScenePtr started_game(App& app, swamp::Match match);
/// The scene for a saved game that has just been put on the table.
ScenePtr resumed_game(App& app);
/// Asks before a turn ends with so many snakes still ready; `answer` gets whether to end it.
ScenePtr snake_warning_scene(int snakes, const std::function<void(bool)>& answer);
/// The game on the table is over.
ScenePtr result_scene(App& app);
/// The players in their order after `shown` moves, with what each did last.
ScenePtr scores_scene(swamp::Match match, std::size_t shown);
ScenePtr replay_scene(App& app, swamp::Match match);
ScenePtr tutorial_scene(App& app);
/// Opens at the page of a kind of animal, or else at the first.
ScenePtr rule_book_scene(App& app, std::optional<swamp::Kind> kind = std::nullopt);
ScenePtr facts_scene(App& app, const swamp::Board& board);
ScenePtr credits_scene();

} // namespace swamp_game
