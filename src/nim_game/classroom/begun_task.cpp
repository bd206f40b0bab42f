// Each kind of task on the screen that Story mode or the puzzles have for it.
#include "nim_game/board/briefing.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "nim_game/words/titles.hpp"
#include "school/tasks.hpp"

namespace nim_game {
namespace {

ScenePtr task_briefing(App& app, const std::string& work, std::size_t index) {
    const school::Assignment& assignment = app.desk.assignment();
    const school::Task& task = assignment.tasks[index];
    Briefing briefing{.origin = {.mode = Mode::task,
                                 .level = task.level,
                                 .aids = assignment.aids == school::Aids::all,
                                 .has_bags = assignment.aids == school::Aids::bags,
                                 .work = work,
                                 .task = index},
                      .setup = task.setup,
                      .title = task_title(index),
                      .text = tr("Win this game. Choose with care who starts."),
                      .choose_starter = true,
                      .leave = [&app] { return tasks_scene(app); },
                      .leave_label = tr("My tasks"),
                      .leave_icon = "tasks"};
    if (const nim::Level* level = app.level_of(briefing.origin)) {
        briefing.setup = level->setup;
        briefing.text = task_words(*level, Mode::level);
        briefing.choose_starter = level->choose_starter;
    }
    // Help has given this board's moves away.
    if (app.desk.marks()[index].stage >= school::Stage::assisted) {
        briefing.setup = school::fresh_board(task, app.content.campaign, app.random);
        briefing.text = core::joined({tr("A new board with the same idea. Win it with no help for a star."),
                                      briefing.choose_starter ? tr("Choose with care who starts.") : Phrase()});
    }
    return briefing_scene(app, std::move(briefing));
}

} // namespace

ScenePtr begun_task(App& app, std::size_t task) {
    using school::Outcome;
    const school::Assignment& assignment = app.desk.assignment();
    const school::Task& facts = assignment.tasks.at(task);
    const std::string work = app.desk.work()->id;
    const auto mark = [&app, work, task](Outcome outcome) { app.desk.mark(work, task, outcome); };
    mark(Outcome::opened);
    if (facts.kind == school::TaskKind::lab) {
        return watched_lab_scene(app, facts.lab,
                                 [mark](bool is_done) { mark(is_done ? Outcome::done : Outcome::missed); });
    }
    if (facts.kind != school::TaskKind::puzzle) {
        return task_briefing(app, work, task);
    }
    const auto placard = [&app, task] { return Placard{"tasks", task_title(task), progress_words(app.desk.marks())}; };
    return puzzle_scene(app, {.puzzle = {.question = nim::Question::move, .setup = facts.setup},
                              .placard = placard,
                              .on_answer = [mark](bool right) { mark(right ? Outcome::answered : Outcome::missed); },
                              .keeps_answer = assignment.aids != school::Aids::all,
                              .leave_label = tr("My tasks")});
}

} // namespace nim_game
