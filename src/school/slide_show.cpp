#include "school/slide_show.hpp"

#include <algorithm>

namespace school {

SlideShow::SlideShow(const ReadyLesson& lesson, std::size_t slide, Demonstration& shown)
    : lesson_(&lesson), slide_(std::min(slide, lesson.slides.size() - 1)) {
    put_up(shown);
}

bool SlideShow::can_step(int direction, const Demonstration& shown) const {
    if (!step_) {
        return shown.can_step(direction);
    }
    return direction > 0 ? *step_ + 1 < slide().steps.size() : *step_ > 0;
}

void SlideShow::step(int direction, Demonstration& shown) {
    if (!step_) {
        shown.step(direction);
    } else if (can_step(direction, shown)) {
        step_ = direction > 0 ? *step_ + 1 : *step_ - 1;
        put_up(shown);
    }
}

bool SlideShow::can_turn(int direction) const {
    return direction > 0 ? slide_ + 1 < lesson_->slides.size() : slide_ > 0;
}

void SlideShow::turn(int direction, Demonstration& shown, bool to_end) {
    if (can_turn(direction)) {
        slide_ = direction > 0 ? slide_ + 1 : slide_ - 1;
        step_ = to_end ? slide().steps.size() - 1 : 0;
        put_up(shown);
    }
}

void SlideShow::put_up(Demonstration& shown) const {
    shown = Demonstration(slide().board, lesson_->method);
    for (const SlideStep& step : std::span(slide().steps).first(step_.value() + 1)) {
        if (step.move) {
            shown.play(*step.move);
        }
        shown.show(step.reveal);
    }
}

} // namespace school
