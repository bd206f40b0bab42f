#include "school/csv.hpp"
#include "core/calendar.hpp"
#include "core/catalogue.hpp"
#include "nim_game/gradebook/gradebook.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/saving.hpp"

namespace nim_game {
namespace {

Phrase stuck_words(const Content& content, const Gradebook& book, const school::Pupil& pupil) {
    std::vector<Phrase> names;
    for (const nim::Skill idea : school::stuck_ideas(pupil.marks, book.ideas)) {
        names.push_back(idea_name(content, idea));
    }
    return core::joined(std::move(names), " / ");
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

} // namespace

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
