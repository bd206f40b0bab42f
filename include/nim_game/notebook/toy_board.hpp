#pragma once

#include "nim/lessons.hpp"
#include "ui/gui.hpp"

#include <memory>

namespace nim_game {

/// A lesson's small board, whose organs can be given drops and have them taken away.
class ToyBoard {
public:
    /// `lesson` and `context` must outlive it.
    ToyBoard(const nim::Lesson& lesson, ui::Context& context);

    const nim::Lesson& lesson() const { return *lesson_; }
    bool is_changed() const { return position_ != nim::position_of(lesson_->piles); }
    /// Whether it is safe to leave for a reason that its lesson has not come to.
    bool needs_later_idea() const;
    /// What the picture shows: the counts, and the verdict.
    Phrase words() const;

    /// Whether one move makes it safe to leave.
    bool can_be_mended() const;
    /// The move that has just mended it, if any.
    const Phrase& mend_words() const { return mend_words_; }

    void mend();
    void put_back();
    /// Each organ's row is a control, whose left half takes a drop away and whose right half adds one.
    void draw(ui::Gui& gui, const ui::Rect& rect);

private:
    nim::Count most_drops(std::size_t organ) const;
    void draw_row(ui::Gui& gui, const ui::Rect& row, std::size_t organ);
    void adjust(std::size_t organ, int step);

    const nim::Lesson* lesson_;
    ui::Context* context_;
    std::shared_ptr<const nim::Rule> rule_;
    nim::Position position_;
    Phrase mend_words_;
};

} // namespace nim_game
