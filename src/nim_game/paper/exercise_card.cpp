#include "nim_game/paper/exercise_card.hpp"

#include "nim_game/paper/figures.hpp"
#include "nim_game/words/worksheet.hpp"

#include <algorithm>
#include <array>

namespace nim_game {
namespace {

constexpr float card_radius = 8;
constexpr float card_padding = 7;
constexpr float card_head = 20;
constexpr float card_foot = 24;
constexpr float letter_width = 14;
constexpr float count_width = 19;
constexpr float bag_width = 17;
constexpr float worth_width = 42;
constexpr float tick_box_side = 11;
constexpr nim::Count least_drops_across = 10; ///< A board with a longer row has smaller drops.
constexpr std::array<nim::Count, 4> bag_sizes{8, 4, 2, 1};

constexpr Lettering filled_in{.face = ui::Face::heading, .size = 12};

/// How a topic's boards use a card.
struct CardPlan {
    float working_width = 0; ///< Of what is filled in beside the rows.
    float most_row_height = 0;
    std::size_t extra_rows = 0;
};

CardPlan card_plan(nim::Topic topic) {
    if (topic == nim::Topic::twins) {
        return {.most_row_height = 30};
    }
    if (topic == nim::Topic::binary) {
        return {.working_width = bag_width * 4, .most_row_height = 21, .extra_rows = 1};
    }
    return {.working_width = worth_width, .most_row_height = 25};
}

/// White on black, in the corner of the frame.
void print_card_label(Pen& pen, ui::Rect& head, const Phrase& label) {
    const Lettering lettering{.face = ui::Face::heading, .size = 12.5F, .ink = paper::Ink::white};
    const float width = pen.measure(label, {head.w / 3, head.h}, lettering).w;
    const ui::Rect tab = head.cut_left(std::max(width + 2 * card_padding, card_head + 2));
    pen.box(tab, card_radius, paints::solid);
    pen.box({tab.centre().x, tab.y, tab.w / 2, tab.h / 2}, 0, paints::solid);
    pen.box({tab.x, tab.centre().y, tab.w / 2, tab.h / 2}, 0, paints::solid);
    pen.text(label, tab, lettering);
}

void print_question(Pen& pen, ui::Rect head, const ExerciseCard& card) {
    const Lettering lettering{.size = 10, .align = ui::Align::start};
    const nim::Exercise& exercise = card.exercise;
    if (exercise.question == nim::Question::complete) {
        pen.text(tr("Draw row {row}, so that the board is safe.").with("row", row_letter(exercise.rows.size() - 1)),
                 head, lettering);
        return;
    }
    const ui::Rect box = head.cut_left(tick_box_side).centred({tick_box_side, tick_box_side});
    pen.box(box, 2, paints::usual);
    if (!card.answer.empty() && exercise.wins.empty()) {
        print_tick(pen, box.centre(), tick_box_side);
    }
    head.cut_left(5);
    pen.text(tr("I go second"), head, lettering);
}

void print_row_of_drops(Pen& pen, const ui::Rect& rect, const ExerciseCard& card, std::size_t row) {
    const nim::Exercise& exercise = card.exercise;
    const bool is_answered = !card.answer.empty();
    const bool is_to_draw = exercise.question == nim::Question::complete && row + 1 == exercise.rows.size();
    const float pitch = rect.w / static_cast<float>(std::max(least_drops_across, std::ranges::max(exercise.rows)));
    const float height = std::min(pitch * 1.16F, rect.h - (is_to_draw ? 6 : 4));
    if (is_to_draw) {
        pen.box(rect.inset(0, 1), 5, {.line_width = 0.7F, .dash = 3});
        if (!is_answered) {
            return;
        }
    }
    const bool is_taken_from = is_answered && !exercise.wins.empty() && exercise.wins.front().pile == row;
    const nim::Count kept = exercise.rows[row] - (is_taken_from ? exercise.wins.front().take : 0);
    for (nim::Count drop = 0; drop < exercise.rows[row]; ++drop) {
        const ui::Point centre{rect.x + pitch * (static_cast<float>(drop) + 0.5F), rect.centre().y};
        if (is_to_draw) {
            pen.draw(drop_shape(centre, height), paints::solid);
        } else {
            print_drop(pen, centre, height);
        }
        if (drop >= kept) {
            print_slash(pen, centre, height);
        }
    }
}

/// `rows` has one more than the board, for the ticks.
void print_bag_grid(Pen& pen, const ui::Rect& head, std::vector<ui::Rect> rows, const ExerciseCard& card) {
    for (std::size_t column = bag_sizes.size(); column-- > 0;) {
        const nim::Count bag = bag_sizes.at(column);
        const ui::Rect lonely = rows.back().cut_right(bag_width);
        pen.text(numeral(bag), {lonely.x, head.y, bag_width, head.h},
                 {.face = ui::Face::heading, .size = 10.5F, .valign = ui::Align::end});
        for (std::size_t row = 0; row < card.exercise.rows.size(); ++row) {
            const ui::Rect cell = rows[row].cut_right(bag_width);
            pen.box(cell, 0, paints::fine);
            if (!card.answer.empty()) {
                pen.text(numeral((card.exercise.worths[row] & bag) != 0 ? 1 : 0), cell, filled_in);
            }
        }
        const ui::Point centre = lonely.centre() + ui::Point{0, 1};
        pen.circle(centre, tick_box_side / 2, paints::fine);
        if (!card.answer.empty() && (card.exercise.nim_sum & bag) != 0) {
            print_tick(pen, centre, tick_box_side * 0.85F);
        }
    }
    pen.text(tr("Lonely?"), rows.back().moved({-4, 1}), {.size = 9, .align = ui::Align::end});
}

void print_worth_boxes(Pen& pen, const ui::Rect& head, std::vector<ui::Rect> rows, const ExerciseCard& card) {
    pen.text(tr("worksheet", "Worth"), head, {.size = 9, .valign = ui::Align::end});
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const ui::Rect cell = rows[row].cut_right(worth_width).inset(6, 1.5F);
        pen.box(cell, 3, paints::fine);
        if (!card.answer.empty()) {
            pen.text(numeral(card.exercise.worths[row]), cell, filled_in);
        }
    }
}

void print_board(Pen& pen, const std::vector<ui::Rect>& rows, const ExerciseCard& card) {
    const float working_width = card_plan(card.topic).working_width;
    for (std::size_t row = 0; row < card.exercise.rows.size(); ++row) {
        ui::Rect room = rows[row];
        pen.text(row_letter(row), room.cut_left(letter_width),
                 {.face = ui::Face::heading, .size = 12, .align = ui::Align::start});
        if (working_width > 0) {
            room.cut_right(working_width);
            pen.text(numeral(card.exercise.rows[row]), room.cut_right(count_width).moved({-4, 0}),
                     {.face = ui::Face::heading, .size = 10.5F, .align = ui::Align::end});
        }
        print_row_of_drops(pen, room, card, row);
    }
}

} // namespace

void print_card(Pen& pen, ui::Rect rect, const ExerciseCard& card) {
    const CardPlan plan = card_plan(card.topic);
    pen.box(rect, card_radius, paints::usual);
    if (!card.answer.empty()) {
        const ui::Rect foot = rect.cut_bottom(card_foot);
        pen.line(foot.at(0, 0), foot.at(1, 0), paints::fine);
        pen.text(card.answer, foot.inset(card_padding, 1.5F), {.size = 9.5F, .align = ui::Align::start});
    }
    ui::Rect head = rect.cut_top(card_head);
    print_card_label(pen, head, card.label);
    head = head.inset(card_padding, 0);
    head.cut_top(2);
    ui::Rect working_head = head.cut_right(plan.working_width);
    if (!card.is_example) {
        print_question(pen, head, card);
    }

    const ui::Rect room = rect.inset(card_padding, 3);
    const std::size_t count = card.exercise.rows.size() + plan.extra_rows;
    const float height = std::min(room.h, plan.most_row_height * static_cast<float>(count));
    const std::vector<ui::Rect> rows = room.centred({room.w, height}).rows(count, 0);
    print_board(pen, rows, card);
    working_head.y = rows.front().y - working_head.h - 1;
    if (card.topic == nim::Topic::binary) {
        print_bag_grid(pen, working_head, rows, card);
    } else if (card.topic == nim::Topic::worths) {
        print_worth_boxes(pen, working_head, rows, card);
    }
}

} // namespace nim_game
