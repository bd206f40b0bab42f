#include "nim_game/paper/worksheet_pdf.hpp"

#include "core/numbers.hpp"
#include "nim_game/paper/exercise_card.hpp"
#include "nim_game/paper/figures.hpp"
#include "nim_game/words/worksheet.hpp"

#include <algorithm>

namespace nim_game {
namespace {

constexpr float sheet_gap = 8;
constexpr float sheet_head = 46;
constexpr float sheet_foot = 16;
constexpr float lesson_height = 124;
constexpr float task_height = 42;
constexpr float chart_height = 38;
constexpr std::size_t cards_across = 2;

/// Returns the room to the right of the title.
ui::Rect print_sheet_title(Pen& pen, ui::Rect head, const nim::Worksheet& sheet) {
    print_smiling_drop(pen, head.cut_left(34).centre(), head.h - 4);
    head.cut_left(sheet_gap);
    ui::Rect title = head.cut_left(head.w * 0.445F);
    pen.text(tr("A Dr. NIM worksheet"), title.cut_bottom(13), {.size = 9.5F, .align = ui::Align::start});
    pen.text(worksheet_words(sheet.topic).name, title,
             {.face = ui::Face::heading, .size = 30, .align = ui::Align::start});
    head.cut_left(sheet_gap);
    return head;
}

void print_line_to_fill(Pen& pen, ui::Rect rect, const Phrase& label) {
    pen.text(label, rect.cut_left(44), {.size = 10, .align = ui::Align::start, .valign = ui::Align::end});
    pen.line(rect.at(0, 0.92F), rect.at(1, 0.92F), paints::fine);
}

void print_sheet_foot(Pen& pen, ui::Rect foot, const nim::Worksheet& sheet) {
    pen.text(tr("{topic}, sheet {number}").with("topic", worksheet_words(sheet.topic).name).with("number", sheet.seed),
             foot, {.size = 8, .align = ui::Align::end, .valign = ui::Align::end});
}

/// Both in one size of type, the largest that fits.
void print_rule_and_tip(Pen& pen, ui::Rect rect, const TopicWords& words) {
    constexpr float heading_height = 14;
    constexpr float least_size = 6;
    const Lettering heading{.face = ui::Face::heading, .size = 12.5F, .align = ui::Align::start};
    Lettering prose{.size = 11, .align = ui::Align::start, .valign = ui::Align::start};
    const auto height_of = [&](const Phrase& text) { return pen.measure(text, {rect.w, 2 * rect.h}, prose).h; };
    const auto spare = [&] { return rect.h - 2 * heading_height - height_of(words.rule) - height_of(words.tip); };
    while (spare() < sheet_gap / 2 && prose.size > least_size) {
        prose.size -= 0.25F;
    }
    const float gap = std::clamp(spare(), 0.0F, sheet_gap);
    const float rule_height = height_of(words.rule);
    pen.text(tr("worksheet", "The rule"), rect.cut_top(heading_height), heading);
    pen.text(words.rule, rect.cut_top(rule_height + gap), prose);
    pen.text(tr("worksheet", "The trick"), rect.cut_top(heading_height), heading);
    pen.text(words.tip, rect, prose);
}

/// The rule and the tip, beside the worked example.
void print_lesson(Pen& pen, const ui::Rect& rect, const nim::Worksheet& sheet) {
    std::vector<ui::Rect> sides = rect.columns(cards_across, sheet_gap);
    sides.front().cut_right(4);
    print_rule_and_tip(pen, sides.front(), worksheet_words(sheet.topic));
    print_card(pen, sides.back(),
               {.topic = sheet.topic,
                .exercise = sheet.example,
                .label = tr("worksheet", "Example"),
                .answer = example_answer(sheet),
                .is_example = true});
}

/// The worths of the first `given` counts are filled in.
void print_worth_chart(Pen& pen, ui::Rect rect, const nim::Counts& chart, std::size_t given) {
    constexpr float counts_height = 16;
    pen.box(rect, 0, paints::usual);
    pen.line({rect.x, rect.y + counts_height}, {rect.right(), rect.y + counts_height}, paints::fine);
    ui::Rect labels = rect.cut_left(64).inset(7, 0);
    pen.text(tr("worksheet", "Drops"), labels.cut_top(counts_height), {.align = ui::Align::start});
    pen.text(tr("worksheet", "Worth"), labels, {.align = ui::Align::start});
    std::vector<ui::Rect> cells = rect.columns(chart.size(), 0);
    for (std::size_t drops = 0; drops < chart.size(); ++drops) {
        ui::Rect& cell = cells[drops];
        pen.line(cell.at(0, 0), cell.at(0, 1), paints::fine);
        pen.text(numeral(drops), cell.cut_top(counts_height), {.face = ui::Face::heading, .size = 10.5F});
        if (drops < given) {
            pen.text(numeral(chart[drops]), cell, {.face = ui::Face::heading, .size = 13});
        }
    }
}

void print_exercises(Pen& pen, ui::Rect room, const nim::Worksheet& sheet, bool is_key) {
    if (!sheet.chart.empty()) {
        // As many as the example needs.
        const auto given = static_cast<std::size_t>(std::ranges::max(sheet.example.rows)) + 1;
        print_worth_chart(pen, room.cut_top(chart_height), sheet.chart, is_key ? sheet.chart.size() : given);
        room.cut_top(sheet_gap);
    }
    const std::size_t count = sheet.exercises.size();
    const std::vector<ui::Rect> cards = room.grid(core::divided_up(count, cards_across), cards_across, sheet_gap);
    for (std::size_t index = 0; index < count; ++index) {
        const nim::Exercise& exercise = sheet.exercises[index];
        print_card(pen, cards[index],
                   {.topic = sheet.topic,
                    .exercise = exercise,
                    .label = numeral(index + 1),
                    .answer = is_key ? exercise_answer(exercise) : Phrase()});
    }
}

void print_pupils_page(Pen& pen, const nim::Worksheet& sheet) {
    ui::Rect room = pen.begin_page(paper::Orientation::portrait);
    const std::vector<ui::Rect> lines = print_sheet_title(pen, room.cut_top(sheet_head), sheet).rows(2, 0);
    print_line_to_fill(pen, lines[0], tr("worksheet", "Name"));
    print_line_to_fill(pen, lines[1], tr("worksheet", "Date"));
    room.cut_top(sheet_gap + 2);
    print_lesson(pen, room.cut_top(lesson_height), sheet);
    pen.text(worksheet_words(sheet.topic).task, room.cut_top(task_height).inset(0, 7),
             {.size = 11, .align = ui::Align::start});
    const ui::Rect foot = room.cut_bottom(sheet_foot);
    print_exercises(pen, room, sheet, false);
    print_sheet_foot(pen, foot, sheet);
}

void print_answer_key(Pen& pen, const nim::Worksheet& sheet) {
    ui::Rect room = pen.begin_page(paper::Orientation::portrait);
    const ui::Rect plate = print_sheet_title(pen, room.cut_top(sheet_head), sheet).inset(0, 5);
    pen.box(plate, 8, {.line_width = 2.4F});
    pen.text(tr("Answer key"), plate.inset(sheet_gap, 3), {.face = ui::Face::heading, .size = 22});
    pen.text(tr("One winning move is crossed out, and all of them are listed under each board. It does not matter "
                "which of a row’s drops are crossed out."),
             room.cut_top(task_height).inset(0, 7), {.size = 10, .align = ui::Align::start});
    const ui::Rect foot = room.cut_bottom(sheet_foot);
    print_exercises(pen, room, sheet, true);
    print_sheet_foot(pen, foot, sheet);
}

} // namespace

std::string worksheet_pdf(const nim::Worksheet& sheet, const Stationery& stationery) {
    Pen pen(stationery, tr("Dr. NIM worksheet: {topic}").with("topic", worksheet_words(sheet.topic).name));
    print_pupils_page(pen, sheet);
    print_answer_key(pen, sheet);
    return pen.bytes();
}

std::uint64_t new_sheet_number(core::Random& random) {
    return random.between(1000, 9999);
}

} // namespace nim_game
