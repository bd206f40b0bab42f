#include "nim_game/classroom/bookmarks.hpp"
#include "nim_game/gradebook/live.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "online/code.hpp"
#include "ui/dialog.hpp"
#include "ui/scenes/question.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// The teacher's grid.
class LiveClassScene final : public LiveScene {
public:
    LiveClassScene(App& app, const online::Ticket& ticket)
        : LiveScene(app, std::make_shared<LiveClass>(LiveClass{.link = {*app.network, ticket}})) {
        set_fallback_focus("invite");
    }

    std::string_view name() const override { return "live-class"; }

    void enter() override { app_->bookmark = fmt::format("{} {}", bookmark::live_class, ticket().code); }
    void back() override { leave(); }

    void tick() override {
        LiveScene::tick();
        if (live_->link.is_deleted()) {
            forget();
            app_->context.notices.confirm(tr("The class is deleted, with its nicknames, results and games."));
        } else if (live_->book && !std::exchange(has_come_, true) && live_->book->pupils.empty()) {
            push(class_invitation_scene(*app_, live_));
        }
    }

private:
    const online::Ticket& ticket() const { return live_->link.ticket(); }
    bool is_gone() const { return live_->link.failure() == school::Failure::no_class; }

    void draw_dialog(ui::Gui& gui) override {
        const Phrase title = tr("Class {code}").with("code", verbatim(online::spaced(ticket().code)));
        ui::filled_dialog(gui, {.title = title, .width = gui.stage().w, .buttons = foot(gui)}, [&](ui::Rect room) {
            const bool has_pupils = live_->book && !live_->book->pupils.empty();
            ui::TextStyle style = ui::paragraph(ui::type::label, gui.skin().text);
            if (!has_pupils) {
                gui.text(core::joined({trouble(), trouble().empty() ? waiting_words() : Phrase()}), room, style);
                return;
            }
            if (!trouble().empty()) {
                style = ui::shortened(ui::paragraph(ui::type::body, gui.skin().accent));
                gui.text(trouble(), room.cut_bottom(ui::extent::control), style);
            }
            draw_gradebook(gui, room, app_->content, *live_->book,
                           [this](const school::Pupil& pupil) { push(pupil_scene(*app_, live_, pupil.id)); });
        });
    }

    Phrase waiting_words() const {
        return live_->book ? tr("Nobody has joined yet. Invite shows the code for your pupils.")
                           : tr("Asking the server...");
    }

    std::vector<ui::Button> foot(const ui::Canvas& canvas) {
        std::vector<ui::Button> row{way_back()};
        if (live_->book && !is_gone()) {
            row.push_back(
                link("invite", tr("pupils", "Invite"), "qr", [this] { return class_invitation_scene(*app_, live_); }));
            row.push_back({.id = "pair", .label = tr("Pair up"), .on_press = [this] { pair(); }, .icon = "pair"});
        }
        if (live_->book) {
            row.push_back(by_task_button(*app_, *this, *live_->book));
            row.push_back(csv_button(*app_, *this, *live_->book, "class-" + ticket().code));
        }
        if (is_gone()) {
            row.push_back({.id = "forget", .label = tr("Forget it"), .on_press = [this] { forget(); }, .icon = "bin"});
        } else if (live_->book) {
            row.push_back(link("delete", tr("Delete"), "bin", [this] { return deletion(); }));
            row.back().name = tr("Delete the class");
        }
        for (ui::Button& button : row) {
            button.size = ui::type::body;
            // A phone on its side has one row for them all.
            if (canvas.form() == ui::Form::low && button.id == "delete") {
                button.label = {};
            }
        }
        return row;
    }

    void pair() {
        if (live_->book.value().pupils.size() < 2) {
            app_->context.refuse(tr("A game needs two pupils."));
        } else {
            push(pairing_scene(*app_, live_, std::nullopt));
        }
    }

    ScenePtr deletion() {
        return ui::question_scene(
            {.name = "delete-class",
             .title = tr("Delete this class?"),
             .text = tr("Its nicknames, results and games will be gone from the server for good. Save the CSV first if "
                        "you need it."),
             .draw_picture = [](ui::Gui& gui, ui::Rect rect) { ui::icon(gui, "bin", rect); },
             .safe = {.id = "keep", .label = tr("Keep it")},
             .other = {.id = "delete",
                       .label = tr("Delete"),
                       .on_press = [live = live_] { live->link.delete_class(); },
                       .icon = "bin"}});
    }

    void forget() {
        app_->progress.change([gone = ticket()](Progress& progress) {
            std::erase_if(progress.school.classes, [&gone](const school::TaughtClass& each) {
                return school::is_same_class(each.ticket, gone);
            });
        });
        leave();
    }

    void leave() {
        app_->bookmark.clear();
        pop();
    }

    bool has_come_ = false;
};

} // namespace

ScenePtr live_class_scene(App& app, const online::Ticket& ticket) {
    return std::make_unique<LiveClassScene>(app, ticket);
}

} // namespace nim_game
