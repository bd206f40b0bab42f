#pragma once

#include "swamp_game/app.hpp"
#include "swamp_game/roster.hpp"
#include "ui/online/scenes.hpp"
#include "ui/scene.hpp"

namespace swamp_game {

using ScenePtr = std::unique_ptr<ui::Scene>;

ScenePtr title_scene(App& app);
ScenePtr new_game_scene(App& app, ui::Purpose purpose = ui::Purpose::play_here);
/// Who is to play a seat of `app.setup`: the ladder of computers with the records against them, and the people.
ScenePtr sitter_scene(App& app, swamp::Seat seat, ui::Purpose purpose);
/// The format of `app.setup`: the presets, and each part on its own.
ScenePtr format_scene(App& app);
/// The game on the table, perhaps with moves proposed to the person who is to move.
ScenePtr play_scene(App& app, std::vector<swamp::Move> proposal = {});
/// Starts a game on the table, and gives its scene.
ScenePtr started_game(App& app, swamp::Match match, Origin origin = {});
/// The scene for a saved game that has just been put on the table.
ScenePtr resumed_game(App& app);
/// Asks before a turn ends with so many snakes still ready; `answer` gets whether to end it.
ScenePtr snake_warning_scene(int snakes, const std::function<void(bool)>& answer);
/// Asks whether the player to move means to give up.
ScenePtr resign_scene(const swamp::Match& match, const Roster& roster, std::function<void()> resign);
/// The game on the table is over.
ScenePtr result_scene(App& app);
/// The players in their order after `shown` moves, with what each did last.
ScenePtr scores_scene(swamp::Match match, Roster roster, std::size_t shown);
/// It plays on from after `shown` moves, or else waits where play began.
ScenePtr replay_scene(App& app, swamp::Match match, const Origin& origin, std::size_t shown = 0);
ScenePtr review_scene(App& app, swamp::Match match, Origin origin);
/// Where the tutorial was left.
ScenePtr tutorial_scene(App& app);
ScenePtr lesson_scene(App& app, Course course, std::size_t index);
/// The lists of strategy lessons and puzzles.
ScenePtr practice_scene(App& app);
/// It opens at the page of `kind`, or else at the one that tells how `format` is won.
ScenePtr rule_book_scene(App& app, const swamp::Format& format = {}, std::optional<swamp::Kind> kind = std::nullopt);
ScenePtr facts_scene(App& app, const swamp::Board& board);
ScenePtr credits_scene();

} // namespace swamp_game
