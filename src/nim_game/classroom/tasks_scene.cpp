#include "core/error.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/schoolroom.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/dialog.hpp"
#include "ui/online/scenes.hpp"
#include "ui/saving.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// A pupil's list of tasks, which is their home for as long as the desk is open.
class TasksScene final : public SchoolroomScene {
public:
    TasksScene(App& app, std::optional<std::size_t> first) : app_(&app), first_(first) {
        set_fallback_focus("leave");
        look_at_desk();
    }

    std::string_view name() const override { return "tasks"; }
    void back() override { leave(); }

    void enter() override {
        app_->table.leave();
        app_->context.devices.speaker.loop("title");
        if (!app_->desk.is_open() && !seat_next_pupil()) {
            return;
        }
        look_at_desk();
        if (const std::optional<std::size_t> task = std::exchange(first_, std::nullopt)) {
            push(begun_task(*app_, *task));
            return;
        }
        entered_at_ = app_->context.now();
        set_focus(waiting_game() != nullptr ? "game" : "next");
        app_->context.announce(ui::Topic::notice, progress_words(marks_));
    }

    void tick() override { look_at_desk(); }

private:
    /// It is copied, since this scene is still drawn as it slides away from a closed desk.
    void look_at_desk() {
        if (const school::Work* work = app_->desk.work()) {
            assignment_ = app_->desk.assignment();
            marks_ = app_->desk.marks();
            enrolment_ = work->enrolment;
        }
    }

    /// Another player has sat down, who gets the same tasks. False if they have to join the class first.
    bool seat_next_pupil() {
        if (enrolment_) {
            replace(enrolment_scene(*app_, enrolment_->ticket));
            return false;
        }
        try {
            return app_->desk.open(app_->desk.take(assignment_));
        } catch (const core::InputError& error) {
            app_->context.refuse(unopened_words(error));
            leave();
            return false;
        }
    }

    void leave() {
        app_->desk.close();
        if (app_->desk.host().empty()) {
            pop();
        } else {
            app_->desk.give_back();
            go_home(classroom_scene(*app_));
        }
    }

    const school::Pairing* waiting_game() const { return app_->desk.waiting_game(); }
    std::size_t next_task() const { return school::next_task(marks_); }
    bool is_lent() const { return !app_->desk.host().empty(); }
    bool is_in_class() const { return enrolment_ && !enrolment_->ticket.token.empty(); }
    bool is_nameless() const { return !enrolment_ && !is_lent() && app_->players.current().name.empty(); }

    void draw_dialog(ui::Gui& gui) override {
        if (next_task() == marks_.size()) {
            draw_confetti(gui, entered_at_);
        }
        ui::dialog(gui,
                   {.title = tr("Your tasks"),
                    .prop = ui::Prop::pinboard,
                    .width = ui::dialog_width::broad,
                    .buttons = foot()},
                   [this](ui::Column& column) {
                       write_head(column);
                       draw_tiles(column, tiles());
                   });
    }

    std::vector<ui::Button> foot() {
        std::vector<ui::Button> row{{.id = "leave",
                                     .label = tr("Leave"),
                                     .on_press = [this] { leave(); },
                                     .action = ui::action::back,
                                     .icon = "door"}};
        const auto naming = [this] { return ui::player_form_scene(*app_, app_->players.current()); };
        row.push_back(is_nameless() ? link("who", tr("Write your name"), "pencil", naming)
                                    : link("who", is_lent() ? tr("Next pupil") : tr("Not you?"), "people",
                                           [this] { return turn_scene(*app_, nullptr); }));
        if (enrolment_ && !is_in_class()) {
            row.push_back({.id = "rejoin", .label = tr("Join again"), .on_press = [this] { rejoin(); }, .icon = "qr"});
        }
        if (!is_in_class() && !is_lent()) {
            row.push_back(
                {.id = "hand-in", .label = tr("Hand in"), .on_press = [this] { hand_in(); }, .icon = "export"});
        }
        if (const std::size_t next = next_task(); next < marks_.size()) {
            row.push_back({.id = "next",
                           .label = marks_ == school::Marks(marks_.size()) ? tr("Start") : tr("Next task"),
                           .on_press = [this, next] { push(begun_task(*app_, next)); },
                           .look = waiting_game() != nullptr ? ui::Look::plain : ui::Look::primary,
                           .icon = "play"});
        }
        return row;
    }

    Phrase standing() const {
        const Phrase praise = next_task() == marks_.size() ? tr("All done. Well played!") : Phrase();
        const school::PupilLink* link = app_->desk.link();
        if (link != nullptr && link->failure()) {
            return core::joined({praise, tr("The server does not answer. Go on: your work is kept, and sent later.")});
        }
        if (link != nullptr && link->pupil() && link->pupil()->game && waiting_game() == nullptr) {
            return core::joined({praise, game_words(*link->pupil()->game)});
        }
        return core::joined(
            {praise, assignment_.aids == school::Aids::all && school::count_unaided(marks_) < marks_.size()
                         ? tr("A star is for a task that you did with no help.")
                         : Phrase()});
    }

    void write_head(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const Phrase who = enrolment_ ? verbatim(enrolment_->name) : verbatim(app_->players.current().name);
        column.text(core::joined({who, title_of(app_->content, assignment_), progress_words(marks_)}, " · "),
                    ui::heading(ui::type::label, gui.skin().accent));
        column.gap(ui::space::hair);
        column.text(standing(), ui::paragraph(ui::type::body, gui.skin().text));
        if (const school::Pairing* game = waiting_game()) {
            online::Ticket seat = enrolment_.value().ticket;
            seat.code = game->code;
            ui::Button play = link("game", tr("Play against {name}").with("name", verbatim(game->partner)), "pair",
                                   [this, seat] { return ui::joining_scene(*app_, seat); });
            play.look = ui::Look::primary;
            column.buttons({play});
        }
        column.gap(ui::space::medium);
    }

    std::vector<Tile> tiles() {
        std::vector<Tile> list;
        for (std::size_t task = 0; task < marks_.size(); ++task) {
            // "Stuck" is a word for the teacher.
            const school::Mark mark{.stage = marks_[task].stage};
            list.push_back({.id = fmt::format("task-{}", task + 1),
                            .icon = icon_of(assignment_.tasks[task].kind),
                            .name = numbered_name(app_->content, assignment_, task),
                            .note = mark.stage == school::Stage::untouched
                                        ? Phrase()
                                        : standing_words(mark, assignment_.tasks[task].kind),
                            .mark = mark,
                            .on_press = [this, task] { push(begun_task(*app_, task)); }});
        }
        return list;
    }

    void rejoin() {
        app_->desk.close();
        replace(enrolment_scene(*app_, enrolment_.value().ticket));
    }

    void hand_in() {
        if (is_nameless()) {
            app_->context.notices.answer(tr("Write your name first, so that your teacher knows whose work it is."));
            push(ui::player_form_scene(*app_, app_->players.current()));
        } else {
            ui::export_current_player(*app_, *this);
        }
    }

    App* app_;
    std::optional<std::size_t> first_;
    school::Assignment assignment_;
    school::Marks marks_;
    std::optional<school::Enrolment> enrolment_;
    ui::Seconds entered_at_ = 0;
};

} // namespace

ScenePtr tasks_scene(App& app, std::optional<std::size_t> first) {
    return std::make_unique<TasksScene>(app, first);
}

ScenePtr tasks_scene(App& app, const school::Assignment& assignment) {
    app.desk.open(app.desk.take(assignment));
    return tasks_scene(app);
}

} // namespace nim_game
