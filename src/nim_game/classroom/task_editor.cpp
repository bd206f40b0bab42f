#include "core/error.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/menus/board_request.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/clipboard.hpp"
#include "ui/dialog.hpp"
#include "ui/objection.hpp"
#include "ui/text_field.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class TaskEditorScene final : public ui::Scene {
public:
    explicit TaskEditorScene(App& app)
        : app_(&app), title_(app.context, *this,
                             {.id = "title",
                              .label = tr("A title, which pupils will see"),
                              .most_letters = school::max_title_letters,
                              .on_change = [this] { retitle(); },
                              .on_enter = [this] { set_focus("add-lab"); }}) {
        set_fallback_focus("add-lab");
    }

    std::string_view name() const override { return "task-editor"; }
    bool is_overlay() const override { return true; }

    // The screen that hands it out changes its aids and its theme.
    void enter() override {
        if (const std::string& line = app_->progress.get().school.draft; line != line_) {
            try {
                adopt(assignment_in(app_->content, line));
            } catch (const core::InputError&) {
                // One with no task yet has no line that can be read.
            }
        }
    }

    void draw(ui::Gui& gui) override {
        const bool is_ready = !draft_.tasks.empty();
        const std::vector<ui::Button> foot{way_back(),
                                           {.id = "paste-line",
                                            .label = tr("Paste"),
                                            .on_press = [this] { paste(); },
                                            .icon = "paste",
                                            .name = tr("Paste an assignment's line or link")},
                                           {.id = "hand-out",
                                            .label = tr("Hand out"),
                                            .on_press =
                                                [this, is_ready] {
                                                    is_ready ? push(handout_scene(*app_, draft_, true))
                                                             : app_->context.refuse(tr("Add a task first."));
                                                },
                                            .look = is_ready ? ui::Look::primary : ui::Look::dormant,
                                            .icon = "tasks"}};
        ui::dialog(gui,
                   {.title = tr("Your own tasks"),
                    .prop = ui::Prop::clipboard,
                    .width = ui::dialog_width::broad,
                    .buttons = foot},
                   [&](ui::Column& column) {
                       title_.draw(gui, column.take(ui::extent::control));
                       column.buttons(adding_buttons());
                       write_tasks(column);
                   });
    }

private:
    std::vector<ui::Button> adding_buttons() {
        using Kind = school::TaskKind;
        const auto adding = [this](Kind kind, Phrase label) {
            return ui::Button{.id = fmt::format("add-{}", key_of(kind)),
                              .label = std::move(label),
                              .on_press = [this, kind] { ask_for(kind); },
                              .icon = icon_of(kind),
                              .size = ui::type::body};
        };
        return {adding(Kind::lab, tr("Add a lab")), adding(Kind::level, tr("Add a level")),
                adding(Kind::board, tr("Add a game")), adding(Kind::puzzle, tr("Add a puzzle"))};
    }

    void write_tasks(ui::Column& column) {
        ui::Gui& gui = column.gui();
        if (draft_.tasks.empty()) {
            column.text(
                tr("A lab teaches an idea, and a level tests it. A game or a puzzle is on a board of your own."),
                ui::paragraph(ui::type::body, gui.skin().soft));
        }
        const std::vector<ui::Rect> places =
            column.list(draft_.tasks.size(), {480, tile_height(gui)}, ui::space::small);
        for (std::size_t index = 0; index < places.size(); ++index) {
            ui::Rect row = places[index];
            const Phrase name = numbered_name(app_->content, draft_, index);
            const ui::Rect bin = row.cut_right(ui::extent::control + ui::space::small).inset(ui::space::hair);
            const ui::Rect up = row.cut_right(ui::extent::control + ui::space::small).inset(ui::space::hair);
            draw_tile(gui, row, {.icon = icon_of(draft_.tasks[index].kind), .name = name});
            ui::button(gui, up,
                       {.id = fmt::format("up-{}", index + 1),
                        .on_press = [this, index] { move_up(index); },
                        .look = index == 0 ? ui::Look::dormant : ui::Look::plain,
                        .icon = "up",
                        .name = tr("Move up: {task}").with("task", name)});
            ui::button(gui, bin,
                       {.id = fmt::format("remove-{}", index + 1),
                        .on_press = [this, index] { remove(index); },
                        .icon = "bin",
                        .name = tr("Remove: {task}").with("task", name)});
        }
    }

    void ask_for(school::TaskKind kind) {
        if (draft_.tasks.size() >= school::max_tasks) {
            app_->context.refuse(trn("An assignment has at most {count} task.",
                                     "An assignment has at most {count} tasks.", school::max_tasks));
        } else if (kind == school::TaskKind::lab || kind == school::TaskKind::level) {
            push(task_picker_scene(*app_, kind, [this](school::Task task) { add(std::move(task)); }));
        } else {
            const bool is_game = kind == school::TaskKind::board;
            push(
                board_form_scene(*app_, {.title = is_game ? tr("A game to win") : tr("A puzzle to solve"),
                                         .note = is_game ? tr("Pupils choose who starts, and must beat Dr. NIM.")
                                                         : tr("Pupils find a winning move, or say that there is none."),
                                         .setup = board_,
                                         .take = [this, kind](const nim::Setup& setup) {
                                             board_ = setup;
                                             add(school::task_on(kind, setup));
                                         }}));
        }
    }

    void add(school::Task task) {
        school::Assignment longer = draft_;
        longer.tasks.push_back(std::move(task));
        read(school::line_of(longer));
    }

    void move_up(std::size_t index) {
        if (index > 0) {
            std::swap(draft_.tasks[index], draft_.tasks[index - 1]);
            set_focus(fmt::format("up-{}", index));
            app_->context.play("select");
            keep();
        }
    }

    void remove(std::size_t index) {
        draft_.tasks.erase(draft_.tasks.begin() + static_cast<std::ptrdiff_t>(index));
        app_->context.play("unmark");
        begin_phase();
        keep();
    }

    void retitle() {
        try {
            draft_.title = school::tidy_title(title_.text());
            keep();
        } catch (const core::InputError& error) {
            app_->context.refuse(ui::objection_to(error));
        }
    }

    void paste() {
        if (const std::optional<std::string> text = app_->context.devices.clipboard.text()) {
            read(*text);
        } else {
            is_pasting_ = true;
        }
    }

    // A browser presses the paste key once the player has let it read the clipboard.
    bool intercept(const ui::Event& event) override {
        const ui::KeyPress* key = std::get_if<ui::KeyPress>(&event);
        if (key == nullptr || !ui::is_paste_key(*key) ||
            (!std::exchange(is_pasting_, false) && memory().focus == "title")) {
            return false;
        }
        paste();
        return true;
    }

    void read(const std::string& text) {
        try {
            adopt(assignment_in(app_->content, text));
            keep();
        } catch (const core::InputError& error) {
            app_->context.refuse(ui::objection_to(error));
        }
    }

    void adopt(school::Assignment assignment) {
        draft_ = std::move(assignment);
        line_ = school::line_of(draft_);
        title_.set_text(draft_.title);
    }

    void keep() {
        line_ = school::line_of(draft_);
        app_->progress.change([line = line_](Progress& progress) { progress.school.draft = line; });
    }

    App* app_;
    school::Assignment draft_{.has_classroom_theme = true};
    std::string line_;
    nim::Setup board_{.piles = {3, 5, 7}}; ///< The last that was added.
    ui::TextField title_;
    bool is_pasting_ = false;
};

} // namespace

ScenePtr task_editor_scene(App& app) {
    return std::make_unique<TaskEditorScene>(app);
}

} // namespace nim_game
