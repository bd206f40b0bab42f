#pragma once

#include "school/assignment.hpp"

// What an assignment's tasks are in this game's campaign.

namespace school {

/// With every level by its id. Throws core::InputError for a level or a lab that this game lacks.
Assignment fitted(Assignment assignment, const nim::Campaign& campaign, const std::vector<nim::Lesson>& lessons);

/// Another board for a level or a board task, on which the same idea decides. The task's own, if there is none near.
nim::Setup fresh_board(const Task& task, const nim::Campaign& campaign, core::Random& random);

/// What a task of a fitted assignment turns on.
nim::Skill idea_of(const Task& task, const nim::Campaign& campaign);

} // namespace school
