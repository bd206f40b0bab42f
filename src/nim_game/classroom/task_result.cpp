#include "nim_game/classroom/scenes.hpp"
#include "nim_game/result/lesson_result.hpp"
#include "nim_game/words/classroom.hpp"
#include "school/tasks.hpp"

namespace nim_game {
namespace {

class TaskResult final : public LessonResult {
public:
    explicit TaskResult(App& app)
        : LessonResult(app), title_(numbered_name(app.content, app.desk.assignment(), game_.origin.task)) {
        const nim::Skill known =
            std::max(skill_for(app, game_.match, game_.origin),
                     school::idea_of(app.desk.assignment().tasks[game_.origin.task], app.content.campaign));
        lesson_ = won_ ? explain_win(game_.match, known) : explain_loss(game_.match, known);
        open(core::joined({lesson_.spoken(), note()}, "\n"));
    }

private:
    Phrase lesson_title() const override { return title_; }
    void play_again() override { replace(begun_task(*app_, game_.origin.task)); }

    Phrase note() const {
        if (!won_) {
            return {};
        }
        return game_.helped ? tr("Done, with help. Win a new board alone for a star!") : tr("Done alone: a star!");
    }

    void write_footer(ui::Column& column) const override {
        if (won_) {
            write_text(column, note(), ui::extent::control, ui::palette::mint);
        }
    }

    std::vector<ui::Button> buttons() override {
        const ui::Button tasks{"tasks", tr("My tasks"), [this] { go_home(tasks_scene(*app_)); }, ui::Look::plain,
                               ui::action::back};
        const ui::Button again{"again", won_ ? tr("New board") : tr("Try again"), [this] { play_again(); }};
        if (!won_) {
            return {again, review_button(), tasks};
        }
        const school::Marks marks = app_->desk.marks();
        const std::size_t next = school::next_task(marks, game_.origin.task);
        if (next == marks.size() || app_->desk.waiting_game() != nullptr) {
            return {tasks, again, review_button()};
        }
        const auto go_on = [this, next] { go_home(tasks_scene(*app_, next)); };
        return {{"next", tr("Next task"), go_on}, again, review_button(), tasks};
    }

    Phrase title_;
};

} // namespace

ScenePtr task_result_scene(App& app) {
    return std::make_unique<TaskResult>(app);
}

} // namespace nim_game
