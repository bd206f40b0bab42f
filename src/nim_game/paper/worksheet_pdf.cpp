#include "nim_game/paper/worksheet_pdf.hpp"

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
constexpr float task_height = 36;
constexpr float chart_height = 38;
constexpr std::size_t cards_across = 2;

/// Returns the room to the right of the title.
ui::Rect print_sheet_title(Pen& pen, ui::Rect head, const nim::Worksheet& sheet) {
    print_smiling_drop(pen, head.cut_left(34).centre(), head.h - 4);
    head.cut_left(sheet_gap);
    ui::Rect title = head.cut_left(head.w * 0.44F);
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

void print_headed(Pen& pen, ui::Rect rect, const Phrase& heading, const Phrase& text, float size) {
    pen.text(heading, rect.cut_top(14), {.face = ui::Face::heading, .size = 12.5F, .align = ui::Align::start});
    pen.text(text, rect, {.size = size, .align = ui::Align::start, .valign = ui::Align::start});
}

/// The rule and the tip, beside the worked example.
void print_lesson(Pen& pen, const ui::Rect& rect, const nim::Worksheet& sheet) {
    const TopicWords words = worksheet_words(sheet.topic);
    const std::vector<ui::Rect> sides = rect.columns(cards_across, sheet_gap);
    ui::Rect prose = sides.front();
    prose.cut_right(4);
    // The youngest get the fewest words, in the largest type.
    const bool is_for_youngest = sheet.topic == nim::Topic::twins;
    const float size = is_for_youngest ? 11 : 9.75F;
    print_headed(pen, prose.cut_top(is_for_youngest ? 60 : 52), tr("worksheet", "The rule"), words.rule, size);
    prose.cut_top(3);
    print_headed(pen, prose, tr("worksheet", "The trick"), words.tip, size);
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
        pen.text(numeral(drops), cell.cut_top(counts_height), {});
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
    const std::vector<ui::Rect> rows = room.rows((count + cards_across - 1) / cards_across, sheet_gap);
    for (std::size_t index = 0; index < count; ++index) {
        const nim::Exercise& exercise = sheet.exercises[index];
        print_card(pen, rows[index / cards_across].columns(cards_across, sheet_gap)[index % cards_across],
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
    pen.text(worksheet_words(sheet.topic).task, room.cut_top(task_height).inset(0, 4),
             {.size = sheet.topic == nim::Topic::twins ? 11 : 10.0F, .align = ui::Align::start});
    const ui::Rect foot = room.cut_bottom(sheet_foot);
    print_exercises(pen, room, sheet, false);
    print_sheet_foot(pen, foot, sheet);
}

void print_answer_key(Pen& pen, const nim::Worksheet& sheet) {
    ui::Rect room = pen.begin_page(paper::Orientation::portrait);
    const ui::Rect plate = print_sheet_title(pen, room.cut_top(sheet_head), sheet).inset(0, 5);
    pen.box(plate, 8, {.line_width = 2.4F});
    pen.text(tr("Answer key"), plate.inset(sheet_gap, 3), {.face = ui::Face::heading, .size = 22});
    pen.text(tr("One winning move is crossed out. Every move that is listed under a board is right, and so is "
                "crossing out other drops of the same row."),
             room.cut_top(task_height + sheet_gap).inset(0, 6), {.size = 10, .align = ui::Align::start});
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
