#pragma once

#include "nim_game/scenes.hpp"

namespace nim_game {

/// How to play, under the rule of this game and against its opponent.
ScenePtr rules_scene(const nim::Setup& setup);
/// What a level's briefing said, beside its board as that began.
ScenePtr task_scene(Phrase task, const nim::Setup& setup);
/// What Story mode's words mean, in those of the theory.
ScenePtr glossary_scene();
/// The same, shown unasked before a mode that uses them.
ScenePtr first_glossary_scene();

/// True once, for a player who has not met the words in Story mode.
bool needs_glossary(App& app);

} // namespace nim_game
