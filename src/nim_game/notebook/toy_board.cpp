#include "nim_game/notebook/toy_board.hpp"

#include "nim/hints.hpp"
#include "nim/reasons.hpp"
#include "nim_game/sketch/row_keys.hpp"
#include "nim_game/sketch/sketch.hpp"
#include "nim_game/words/hints.hpp"
#include "nim_game/words/organs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace nim_game {

ToyBoard::ToyBoard(const nim::Lesson& lesson, ui::Context& context)
    : lesson_(&lesson), context_(&context), rule_(nim::make_rule(lesson.variant)),
      position_(nim::position_of(lesson.piles)) {}

bool ToyBoard::needs_later_idea() const {
    const nim::Position position = position_;
    if (!rule_->is_safe(position)) {
        return false;
    }
    // The page on bags already draws the lines that the next one explains.
    const nim::Skill shown = lesson_->skill == nim::Skill::bags ? nim::Skill::lonely : lesson_->skill;
    return nim::why_safe(*rule_, position).skill > shown;
}

Phrase ToyBoard::words() const {
    const nim::Position position = position_;
    return core::joined({board_words(*rule_, position),
                         rule_->is_safe(position) ? tr("It is safe to leave.") : tr("It is not safe to leave.")});
}

bool ToyBoard::can_be_mended() const {
    return !rule_->winning_moves(position_).empty();
}

void ToyBoard::mend() {
    const nim::Position position = position_;
    nim::Hint hint = nim::hint(*rule_, position, lesson_->skill);
    // Of several moves, it makes the one that the picture points to.
    const std::vector<nim::Bunch> bunches = nim::group(*rule_, position, lesson_->skill).bunches;
    for (const nim::Move& move : rule_->winning_moves(position)) {
        const auto is_taken = [&](const nim::Bunch& bunch) {
            return bunch.lonely && bunch.organ == position[move.pile].organ && bunch.drops == move.take;
        };
        if (std::ranges::any_of(bunches, is_taken)) {
            hint.win.move = move;
        }
    }
    mend_words_ = hint_words(*rule_, position, hint, hint.steps.back());
    position_ = rule_->after(position, hint.win.move);
    context_->play("zip");
    context_->announce(ui::Topic::move, core::joined({mend_words_, words()}));
}

void ToyBoard::put_back() {
    mend_words_ = {};
    position_ = nim::position_of(lesson_->piles);
    context_->play("undo");
    context_->announce(ui::Topic::move, words());
}

void ToyBoard::draw(ui::Gui& gui, const ui::Rect& rect) {
    nim::Counts frame = nim::organ_counts(position_);
    std::ranges::transform(frame, lesson_->piles, frame.begin(),
                           [](nim::Count now, nim::Count first) { return std::max(now, first); });
    // A toy's columns are wider than a small window can afford.
    const SketchLayout layout = draw_sketch(gui, rect.inset(row_key_side(gui) + ui::space::hair, 0),
                                            {.variant = lesson_->variant,
                                             .position = position_,
                                             .skill = lesson_->skill,
                                             .frame = nim::position_of(frame),
                                             .verdict = true,
                                             .is_toy = !gui.is_small()});
    for (std::size_t organ = 0; organ < frame.size(); ++organ) {
        draw_row(gui, {rect.x, layout.rows[organ].y, rect.w, layout.rows[organ].h}, organ);
    }
}

// As many as the lesson's bags hold, and enough to try a few patterns.
nim::Count ToyBoard::most_drops(std::size_t organ) const {
    constexpr nim::Count least = 10;
    if (const nim::Grip grip = rule_->grip(organ); grip.is_tree) {
        return grip.tree.size();
    }
    return std::max(least, std::bit_ceil(std::ranges::max(lesson_->piles) + 1) - 1);
}

void ToyBoard::draw_row(ui::Gui& gui, const ui::Rect& row, std::size_t organ) {
    const ui::Interaction state =
        gui.control({.id = fmt::format("drops-{}", organ + 1),
                     .rect = row,
                     .role = ui::Role::slider,
                     .name = organ_look(*rule_, organ).name,
                     .value = contents_words(*rule_, position_, organ),
                     .reach = ui::Reach::list,
                     .on_adjust = [this, organ](int step) { adjust(organ, step); },
                     .on_point = [this, organ, row](ui::Point at) { adjust(organ, at.x < row.centre().x ? -1 : 1); }});
    const nim::Count drops = nim::organ_counts(position_)[organ];
    draw_row_keys(gui, row, state.focused, drops > 0, drops < most_drops(organ));
}

void ToyBoard::adjust(std::size_t organ, int step) {
    nim::Counts piles = nim::organ_counts(position_);
    nim::Count& drops = piles[organ];
    if (step > 0 ? drops >= most_drops(organ) : drops == 0) {
        context_->refuse(step > 0 ? tr("No more drops fit on this page.") : tr("There is no drop left to take."));
        return;
    }
    drops = step > 0 ? drops + 1 : drops - 1;
    position_ = nim::position_of(piles);
    mend_words_ = {};
    context_->play(step > 0 ? "mark" : "unmark");
    context_->announce(ui::Topic::move, words());
}

} // namespace nim_game
