#include "nim_game/classroom/tiles.hpp"
#include "nim_game/gradebook/gradebook.hpp"
#include "nim_game/words/classroom.hpp"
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

} // namespace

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

} // namespace nim_game
