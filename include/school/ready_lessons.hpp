#pragma once

#include "nim/worksheet.hpp"
#include "school/assignment.hpp"
#include "school/demonstration.hpp"

namespace school {

struct SlideStep {
    std::optional<nim::Move> move{}; ///< Made after those of the steps before.
    Reveal reveal = Reveal::board;
    std::string text{}; ///< Empty for what the projector would say by itself.
};

/// A board for the projector. Its first step asks a question, and the others answer it.
struct Slide {
    nim::Setup board;
    std::vector<SlideStep> steps{};
    bool is_game = false; ///< It is for the class to play against Dr. NIM.
};

/// All that a teacher needs for one lesson.
struct ReadyLesson {
    nim::Topic topic = nim::Topic::twins;
    std::string name;
    int age = 0;
    std::string intro;  ///< What pupils learn.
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
