#pragma once

#include "nim_game/result/explanation.hpp"
#include "nim_game/result/result_scene.hpp"

namespace nim_game {

/// A result whose card is a lesson: a title, small boards and a sentence or two.
class LessonResult : public ResultScene {
protected:
    explicit LessonResult(App& app) : ResultScene(app) {}

    virtual Phrase lesson_title() const = 0;
    /// What the card has below the lesson.
    virtual void write_footer(ui::Column& /*column*/) const {}

    Explanation lesson_;

private:
    std::size_t boards_shown() const final { return lesson_.figures.size(); }
    void write_card(ui::Column& column, float height) final;
    /// `draw` fills the place of the figures, which is so tall.
    void write_lesson(ui::Column& column, float figures, const std::function<void(ui::Rect)>& draw) const;
};

} // namespace nim_game
