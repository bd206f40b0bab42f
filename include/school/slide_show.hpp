#pragma once

#include "school/ready_lessons.hpp"

namespace school {

/// A teacher's place in a ready lesson. Each change is put on the board that it is given.
class SlideShow {
public:
    /// `lesson` must outlive this.
    SlideShow(const ReadyLesson& lesson, std::size_t slide, Demonstration& shown);

    const ReadyLesson& lesson() const { return *lesson_; }
    std::size_t index() const { return slide_; }
    const Slide& slide() const { return lesson_->slides[slide_]; }
    /// Null once the teacher has left the script, until the next slide.
    const SlideStep* scripted_step() const { return step_ ? &slide().steps[*step_] : nullptr; }

    /// Within the slide: by its script, or else through all that can be uncovered.
    bool can_step(int direction, const Demonstration& shown) const;
    void step(int direction, Demonstration& shown);

    bool can_turn(int direction) const;
    /// To the start of another slide; or with `to_end`, to its last step.
    void turn(int direction, Demonstration& shown, bool to_end = false);

    void leave_script() { step_.reset(); }

private:
    void put_up(Demonstration& shown) const;

    const ReadyLesson* lesson_;
    std::size_t slide_;
    std::optional<std::size_t> step_ = 0;
};

} // namespace school
