#include "core/numbers.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/gradebook/gradebook.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/scenes/players.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float least_row_height = 40;
constexpr float least_name_width = 116;
constexpr float least_cell = 18;
constexpr float widest_cell = 52;
/// Where there are few tasks, each has its name above it.
constexpr float named_cell = 150;

/// Where a row has its parts. In a small window many marks are under the name.
struct RowParts {
    ui::Rect name;
    std::vector<ui::Rect> cells;
    bool has_task_names = false; ///< The cells are wide enough for them.
};

RowParts parts_of(const ui::Canvas& canvas, ui::Rect row, std::size_t tasks) {
    const float count = static_cast<float>(tasks);
    row = row.inset(space::hair, 0);
    if (canvas.is_small() && row.w < 1.5F * least_name_width + count * widest_cell) {
        const ui::Rect name = row.cut_top(row.h / 2);
        return {name, row.cut_left(std::min(row.w, count * widest_cell)).columns(tasks, 0)};
    }
    const bool has_names = !canvas.is_small() && row.w >= 2 * least_name_width + count * named_cell;
    const float cell = has_names ? std::min(2 * named_cell, (row.w - 2 * least_name_width) / count)
                                 : std::clamp((row.w - 1.25F * least_name_width) / count, least_cell, widest_cell);
    const ui::Rect marks = row.cut_right(count * cell);
    return {row, marks.columns(tasks, 0), has_names};
}

Phrase row_words(const Content& content, const Gradebook& book, const school::Pupil& pupil) {
    const std::vector<nim::Skill> stuck = school::stuck_ideas(pupil.marks, book.ideas);
    return core::joined(
        {progress_words(pupil.marks),
         stuck.empty() ? Phrase() : tr("Stuck on: {idea}").with("idea", idea_name(content, stuck.front())),
         pupil.game ? game_words(*pupil.game) : Phrase()},
        ", ");
}

void draw_pupil_row(ui::Gui& gui, const ui::Rect& row, const school::Pupil& pupil, ui::Control control) {
    const ui::Interaction state = gui.control(std::move(control));
    const ui::Rect plate = row.inset(0, 1);
    gui.box(plate, ui::radius::small, state.focused ? palette::white : gui.skin().raised,
            {state.focused ? palette::ink : palette::none, ui::line::thin});
    RowParts parts = parts_of(gui, plate, pupil.marks.size());
    const float side = std::min(parts.name.h, ui::extent::control) * 0.72F;
    ui::draw_player_picture(gui, parts.name.cut_left(side).fitted({1, 1}), pupil.picture);
    if (pupil.game && pupil.game->result != school::GameResult::lost) {
        ui::icon(gui, pupil.game->result == school::GameResult::won ? "medal" : "pair",
                 parts.name.cut_right(side * 0.8F).fitted({1, 1}));
    }
    const ui::TextStyle style = ui::shortened(ui::caption(ui::type::body, palette::ink, ui::Align::start));
    gui.text(verbatim(pupil.name), parts.name.inset(space::hair, 0), style);
    for (std::size_t task = 0; task < pupil.marks.size(); ++task) {
        const ui::Rect cell = parts.cells[task];
        const float width = std::min(cell.w, widest_cell);
        draw_mark(gui, cell.centred({width - 1, std::min(cell.h - space::hair, width * 1.35F)}), pupil.marks[task]);
    }
}

/// As few as show every pupil at once, if there can be so many.
std::size_t columns_for(const ui::Canvas& canvas, ui::Size room, const Gradebook& book) {
    if (canvas.is_small()) {
        return canvas.is_tall() ? 1 : 2;
    }
    const float least_width =
        least_name_width + static_cast<float>(book.assignment.tasks.size()) * least_cell + space::medium;
    const float rows = std::max(1.F, std::floor(room.h / least_row_height));
    const float wanted = std::ceil(static_cast<float>(book.pupils.size()) / rows);
    return static_cast<std::size_t>(std::max(1.F, std::min(wanted, std::floor(room.w / least_width))));
}

void write_key(ui::Column& column) {
    using school::Stage;
    constexpr float sign = 26;
    ui::Gui& gui = column.gui();
    const std::array<school::Mark, 4> marks{
        {{Stage::unaided}, {Stage::helped}, {Stage::begun}, {Stage::begun, school::Mark::misses_until_stuck}}};
    const std::vector<ui::Rect> places = column.grid(marks.size(), {gui.is_small() ? 220.F : 130.F, sign}, space::hair);
    const ui::TextStyle style = ui::shortened(ui::caption(ui::type::note, gui.skin().text, ui::Align::start));
    for (std::size_t index = 0; index < marks.size(); ++index) {
        ui::Rect place = places[index];
        draw_mark(gui, place.cut_left(sign), marks.at(index));
        gui.text(standing_words(marks.at(index)), place.inset(space::hair, 0), style);
    }
}

void draw_hurdle(ui::Gui& gui, ui::Rect rect, const Content& content, const Gradebook& book) {
    const std::optional<school::Hurdle> hurdle = school::highest_hurdle(book.pupils, book.ideas);
    const bool is_urgent = hurdle && !hurdle->is_past;
    gui.box(rect, ui::radius::small, is_urgent ? palette::refusal : palette::mint, {palette::ink, ui::line::fine});
    rect = rect.inset(space::small, ui::line::fine);
    ui::icon(gui, is_urgent ? "stuck" : "tick", rect.cut_left(ui::extent::icon).fitted({1, 1}));
    const ui::TextStyle style = ui::shortened(ui::paragraph(ui::type::body, palette::ink, ui::Align::start));
    gui.text(hurdle_words(content, hurdle), rect.inset(space::small, 0), style);
}

/// Cut from the top of `room`.
void draw_task_headings(ui::Gui& gui, ui::Rect& room, const Content& content, const Gradebook& book,
                        std::size_t columns) {
    const std::size_t tasks = book.assignment.tasks.size();
    const bool has_names = parts_of(gui, room.columns(columns, space::small).front(), tasks).has_task_names;
    const ui::Rect line = room.cut_top(has_names ? ui::extent::control : gui.is_small() ? 30 : 19);
    for (const ui::Rect& heading : line.columns(columns, space::small)) {
        const std::vector<ui::Rect> cells = parts_of(gui, heading, tasks).cells;
        for (std::size_t task = 0; task < tasks; ++task) {
            const ui::Rect place{cells[task].x, line.y, cells[task].w, line.h};
            if (has_names) {
                ui::TextStyle style = ui::shortened(ui::paragraph(ui::type::body, gui.skin().text));
                style.valign = ui::Align::end;
                gui.text(numbered_name(content, book.assignment, task), place.inset(space::hair, 0), style);
            } else {
                gui.text(numeral(task + 1), place, ui::heading(ui::type::note, gui.skin().soft));
            }
        }
    }
}

/// The lines of the register that nobody has filled yet.
void rule_off(ui::Canvas& canvas, ui::Rect room, float row_height) {
    while (room.h >= row_height) {
        canvas.fill(room.cut_top(row_height).cut_bottom(ui::line::fine).inset(space::small, 0), canvas.skin().raised);
    }
}

} // namespace

void draw_gradebook(ui::Gui& gui, ui::Rect room, const Content& content, const Gradebook& book,
                    const std::function<void(const school::Pupil&)>& open) {
    ui::Rect head = room.cut_top(gui.is_tall() ? ui::extent::control : least_row_height);
    if (!gui.is_small()) {
        const ui::Rect key = head.cut_right(head.w * 0.52F).inset(space::small, 0);
        ui::Column column(gui, key.centred({key.w, 26}).origin(), key.w);
        write_key(column);
    }
    draw_hurdle(gui, head, content, book);

    const std::size_t columns = columns_for(gui, {room.w, room.h - 2 * space::medium}, book);
    const std::size_t rows = core::divided_up(book.pupils.size(), columns);
    draw_task_headings(gui, room, content, book, columns);
    // Clear of the line that shows when the rows have scrolled.
    room.cut_top(space::small + 1);

    const float least = gui.is_small() ? ui::extent::control + space::hair : least_row_height;
    const float height = std::clamp(room.h / static_cast<float>(std::max<std::size_t>(rows, 1)), least,
                                    std::max(least, ui::extent::control));
    ui::scrolled(gui, "pupils", room, [&](ui::Column& column) {
        const std::vector<ui::Rect> lanes =
            column.take(height * static_cast<float>(rows)).columns(columns, space::small);
        for (std::size_t index = 0; index < book.pupils.size(); ++index) {
            const school::Pupil& pupil = book.pupils[index];
            const ui::Rect row = lanes[index / rows].rows(rows, 0)[index % rows];
            draw_pupil_row(gui, row, pupil,
                           {.id = fmt::format("pupil-{}", pupil.id),
                            .rect = row,
                            .role = ui::Role::item,
                            .name = verbatim(pupil.name),
                            .value = row_words(content, book, pupil),
                            .on_press = [open, &pupil] { open(pupil); }});
        }
        if (gui.is_small()) {
            write_key(column);
        }
        rule_off(gui, {room.x, room.y + column.height(), room.w, room.h - column.height()}, height);
    });
}

} // namespace nim_game
