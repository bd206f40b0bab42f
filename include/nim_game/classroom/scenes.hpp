#pragma once

#include "nim_game/scenes.hpp"
#include "school/ready_lessons.hpp"

namespace nim_game {

/// The one way in, for teachers and for pupils.
ScenePtr classroom_scene(App& app);
/// `lesson` must outlive the scene.
ScenePtr lesson_plan_scene(App& app, const school::ReadyLesson& lesson);
/// The teacher's own assignment.
ScenePtr task_editor_scene(App& app);
/// A list of all the labs, or of all the levels.
ScenePtr task_picker_scene(App& app, school::TaskKind kind, std::function<void(school::Task)> take);
/// The aids and the theme, and the ways to give it to pupils. If it `is_draft`, those choices are kept.
ScenePtr handout_scene(App& app, school::Assignment assignment, bool is_draft);

/// Asks for a nickname, unless the player is in the class already. A ticket with no server is for the known one.
ScenePtr enrolment_scene(App& app, online::Ticket live_class);
/// The same for what is no code, which it offers to be mended.
ScenePtr enrolment_scene(App& app, const std::string& mistyped);
/// Who sits down at this computer. With `then`, which may give null, a teacher is lending it; otherwise it pops.
ScenePtr turn_scene(App& app, std::function<ScenePtr()> then);
/// Of the work that is open on the desk. It may go straight on to one of them.
ScenePtr tasks_scene(App& app, std::optional<std::size_t> first = std::nullopt);
/// Opens the current player's work on it. Throws core::InputError.
ScenePtr tasks_scene(App& app, const school::Assignment& assignment);
ScenePtr begun_task(App& app, std::size_t task);
/// Of the task's game on the table, whose work is open.
ScenePtr task_result_scene(App& app);

/// From a line, a link or the topic of a ready lesson, and fitted. Throws core::InputError.
school::Assignment assignment_in(const Content& content, std::string_view text);
/// For a pupil, or with a token for the teacher.
ScenePtr class_link_scene(App& app, const online::Ticket& ticket);
/// What the launch's link asks for, or where a reloaded page was, from the bottom up. Throws core::InputError.
std::vector<ScenePtr> launch_classroom(App& app, const Launch& launch);

} // namespace nim_game
