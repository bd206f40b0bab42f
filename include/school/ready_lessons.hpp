#pragma once

#include "nim/worksheet.hpp"
#include "school/assignment.hpp"
#include "school/demonstration.hpp"

namespace school {

/// A board for the projector, and what to ask about it.
struct Slide {
    nim::Setup board;
    std::string text{};
};

/// All that a teacher needs for one lesson.
struct ReadyLesson {
    nim::Topic topic = nim::Topic::twins;
    std::string name;
    int age = 0;
    std::string idea;   ///< For a teacher who has never played.
    nim::Setup picture; ///< Shows the idea.
    Method method = Method::bags;
    std::vector<Slide> slides{};
    Assignment assignment;
    nim::Setup game; ///< For pupils to play against each other.
};

/// From assets/nim/text/classroom.json. Throws core::InputError.
std::vector<ReadyLesson> read_ready_lessons(const core::Json& json);

} // namespace school
