#include "nim_game/gradebook/gradebook.hpp"

#include "core/calendar.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/words/classroom.hpp"
#include "school/csv.hpp"
#include "ui/saving.hpp"
#include "ui/scenes/page.hpp"

namespace nim_game {
namespace {

Phrase misses_words(const school::Mark& mark) {
    return mark.misses == 0 ? Phrase() : trn("in a task", "{count} miss", "{count} misses", mark.misses);
}

Phrase tally_words(const school::TaskTally& tally) {
    return tr("of pupils at a task", "Alone: {alone} · With help: {helped} · Stuck: {stuck}")
        .with("alone", tally.unaided)
        .with("helped", tally.helped)
        .with("stuck", tally.stuck);
}

Phrase stuck_words(const Content& content, const Gradebook& book, const school::Pupil& pupil) {
    std::vector<Phrase> names;
    for (const nim::Skill idea : school::stuck_ideas(pupil.marks, book.ideas)) {
        names.push_back(idea_name(content, idea));
    }
    return core::joined(std::move(names), " / ");
}

} // namespace

Gradebook::Gradebook(const Content& content, std::string_view line) : assignment(assignment_in(content, line)) {
    for (const school::Task& task : assignment.tasks) {
        ideas.push_back(school::idea_of(task, content.campaign));
    }
}

void write_report(ui::Column& column, const Content& content, const Gradebook& book, const school::Pupil& pupil) {
    column.text(core::joined({progress_words(pupil.marks), pupil.game ? game_words(*pupil.game) : Phrase()}, " · "),
                ui::heading(ui::type::label, column.gui().skin().accent));
    for (const nim::Skill idea : school::stuck_ideas(pupil.marks, book.ideas)) {
        // Translators: {idea} is one or two sentences from the notebook.
        column.text(tr("Remind them: {idea}").with("idea", core::authored(content.lesson(idea).idea)),
                    ui::paragraph(ui::type::body, column.gui().skin().text));
    }
    std::vector<Tile> tiles;
    for (std::size_t task = 0; task < pupil.marks.size(); ++task) {
        const school::Mark& mark = pupil.marks[task];
        tiles.push_back(
            {.icon = icon_of(book.assignment.tasks[task].kind),
             .name = numbered_name(content, book.assignment, task),
             .note = core::joined({standing_words(mark, book.assignment.tasks[task].kind), misses_words(mark)}, ", "),
             .mark = mark});
    }
    draw_tiles(column, tiles);
}

std::string gradebook_csv(const core::Catalogue& words, const Content& content, const Gradebook& book) {
    const std::size_t tasks = book.assignment.tasks.size();
    std::vector<school::CsvRow> rows{{words.word(tr("column", "Pupil")), words.word(tr("column", "Done")),
                                      words.word(tr("column", "Done alone")), words.word(tr("column", "Misses")),
                                      words.word(tr("column", "Stuck on")), words.word(tr("column", "Game"))}};
    for (std::size_t task = 0; task < tasks; ++task) {
        // With the number in front, a spreadsheet would need it marked as text.
        rows.front().emplace_back(words.word(tr("column", "Task {number} ({name})")
                                                 .with("number", task + 1)
                                                 .with("name", name_of(content, book.assignment.tasks[task]))));
    }
    for (const school::Pupil& pupil : book.pupils) {
        std::size_t misses = 0;
        for (const school::Mark& mark : pupil.marks) {
            misses += static_cast<std::size_t>(mark.misses);
        }
        school::CsvRow& row = rows.emplace_back(school::CsvRow{
            pupil.name, school::count_done(pupil.marks), school::count_unaided(pupil.marks), misses,
            words.word(stuck_words(content, book, pupil)), pupil.game ? words.word(game_words(*pupil.game)) : ""});
        for (std::size_t task = 0; task < tasks; ++task) {
            row.emplace_back(words.word(standing_words(pupil.marks[task], book.assignment.tasks[task].kind)));
        }
    }
    return school::csv_of(rows);
}

ui::Button by_task_button(App& app, ui::Scene& owner, const Gradebook& book) {
    const auto open = [&app, &owner, &book] {
        std::vector<Tile> tiles;
        for (std::size_t task = 0; task < book.assignment.tasks.size(); ++task) {
            tiles.push_back({.icon = icon_of(book.assignment.tasks[task].kind),
                             .name = numbered_name(app.content, book.assignment, task),
                             .note = tally_words(school::tally_of(book.pupils, task))});
        }
        const Phrase key = trn("Help is a hint, an undo, the X-ray's verdict, or a second try at a puzzle. A pupil is "
                               "stuck after {count} miss at a task that is not done.",
                               "Help is a hint, an undo, the X-ray's verdict, or a second try at a puzzle. A pupil is "
                               "stuck after {count} misses at a task that is not done.",
                               school::Mark::misses_until_stuck);
        owner.push(ui::page_scene(
            "by-task", {.title = tr("Task by task"), .width = ui::dialog_width::broad},
            [tiles, key](ui::Column& column) {
                draw_tiles(column, tiles, 480);
                column.text(
                    core::joined(
                        {key, tr("Beside a name, two faces mean a game under way, and a medal one that is won.")}),
                    ui::paragraph(ui::type::body, column.gui().skin().soft));
            }));
    };
    return {.id = "by-task", .label = tr("By task"), .on_press = open, .icon = "tasks", .size = ui::type::body};
}

ui::Button csv_button(App& app, ui::Scene& owner, const Gradebook& book, const std::string& stem) {
    const auto save = [&app, &owner, &book, stem] {
        ui::save_file(app, owner,
                      {.stem = stem + "-" + core::date_key(app.today()),
                       .ending = ".csv",
                       .make = [text = gradebook_csv(app.context.language.catalogue(app.theme().name), app.content,
                                                     book)] { return text; }});
    };
    return {.id = "csv",
            .label = tr("Save CSV"),
            .on_press = save,
            .icon = "export",
            .size = ui::type::body,
            .name = tr("Save the results for a spreadsheet, as CSV")};
}

} // namespace nim_game
