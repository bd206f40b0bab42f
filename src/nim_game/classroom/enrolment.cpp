#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/person.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/schoolroom.hpp"
#include "nim_game/words/classroom.hpp"
#include "online/code.hpp"
#include "online/entry.hpp"
#include "ui/dialog.hpp"
#include "ui/objection.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/trouble.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/players.hpp"
#include "ui/text_field.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {
namespace {

class EnrolmentScene final : public SchoolroomScene {
public:
    EnrolmentScene(App& app, online::Ticket invitation, const std::string& typed)
        : app_(&app), invitation_(std::move(invitation)), picture_(app.players.current().picture),
          nickname_(app.context, *this,
                    {.id = "nickname",
                     .label = tr("Your nickname"),
                     .most_letters = core::max_name_letters,
                     .on_change = [this] { trouble_.clear(); },
                     .on_enter = [this] { join(); }}),
          code_(app.context, *this,
                {.id = "code",
                 .label = tr("The class code"),
                 .most_letters = online::max_invitation_bytes,
                 .on_change = [this] { trouble_.clear(); },
                 .on_enter = [this] { mend_code(); }}) {
        code_.set_text(typed);
        nickname_.set_text(app.players.current().name);
        // Otherwise a whole class would wear the same one.
        if (app.players.current().name.empty()) {
            picture_ =
                core::player_pictures.at(static_cast<std::size_t>(app.random.below(core::player_pictures.size())));
        }
        set_fallback_focus("cancel");
    }

    std::string_view name() const override { return "enrolment"; }
    void come_to_rest() override { app_->network->get_ready(); }

    void enter() override {
        const std::string server = invitation_.server.empty() ? ui::known_server(*app_) : invitation_.server;
        if (invitation_.code.empty()) {
            mend_code();
        } else if (server.empty()) {
            std::exchange(has_asked_for_server_, true) ? pop() : push(ui::server_scene(*app_));
        } else if (server != ticket_.server) {
            ticket_ = {.server = server, .code = invitation_.code};
            look();
        }
    }

    void tick() override {
        const std::optional<school::Query::End> end =
            query_ ? query_->advance(app_->context.now(), [this](const core::Json& answer) { take(answer); })
                   : std::nullopt;
        if (!end) {
            return;
        }
        query_.reset();
        if (end->failure) {
            trouble_.tell(app_->context, words_of(*end->failure, ticket_.server));
            doubts_code_ = !assignment_ && end->failure == school::Failure::no_class;
        } else if (enrolment_) {
            keep_place();
            if (ui::known_server(*app_).empty()) {
                ui::remember_server(*app_, ticket_.server);
            }
            open_tasks();
        } else {
            read_assignment();
        }
        set_focus(assignment_ ? "nickname" : doubts_code_ ? "code" : "retry");
    }

private:
    void draw_dialog(ui::Gui& gui) override {
        std::vector<ui::Button> foot{cancel_button()};
        if (assignment_) {
            foot.push_back({.id = "join",
                            .label = tr("Join the class"),
                            .on_press = [this] { join(); },
                            .look = query_ ? ui::Look::dormant : ui::Look::primary});
        } else if (!query_) {
            if (invitation_.server.empty()) {
                foot.push_back(link("server", tr("Server"), "globe", [this] { return ui::server_scene(*app_); }));
            }
            foot.push_back({.id = "retry",
                            .label = tr("Try again"),
                            .on_press = [this] { doubts_code_ ? mend_code() : look(); },
                            .look = ui::Look::primary});
        }
        ui::dialog(gui, {.title = tr("Join the class"), .buttons = foot},
                   [this](ui::Column& column) { write_form(column); });
    }

    void write_form(ui::Column& column) {
        ui::Gui& gui = column.gui();
        if (doubts_code_) {
            column.text(tr("Is this your class code? Mend it, and try again."),
                        ui::paragraph(ui::type::label, gui.skin().text));
            code_.draw(gui, column.take(ui::extent::control + ui::space::small));
        }
        if (assignment_) {
            column.text(title_of(app_->content, *assignment_), ui::heading(ui::type::title, gui.skin().accent));
            column.text(tr("What shall we call you? A first name is enough."),
                        ui::paragraph(ui::type::label, gui.skin().text));
            ui::Rect row = column.take(ui::extent::control + ui::space::small);
            ui::draw_player_picture(gui, row.cut_left(row.h), picture_);
            row.cut_left(ui::space::medium);
            nickname_.draw(gui, row);
        }
        trouble_.write(column, query_.has_value(),
                       assignment_ ? tr("Your teacher will see your nickname, and which tasks you have done.")
                                   : Phrase());
    }

    void mend_code() {
        try {
            const online::Ticket typed = school::read_class_link(code_.text());
            invitation_ = ui::on_own_site(
                *app_, {.server = typed.server.empty() ? invitation_.server : typed.server, .code = typed.code});
            ticket_ = {};
            enter();
        } catch (const core::InputError& error) {
            doubts_code_ = true;
            trouble_.tell(app_->context, ui::objection_to(error));
            set_focus("code");
        }
    }

    void look() {
        trouble_.clear();
        doubts_code_ = false;
        const school::Work* work = app_->progress.get().school.work_in(ticket_);
        if (work != nullptr && !work->enrolment.value().ticket.token.empty()) {
            work_ = work->id;
            open_tasks();
        } else if (app_->network->is_available()) {
            query_.emplace(*app_->network, ticket_, "", std::nullopt);
        } else {
            trouble_.tell(app_->context, ui::no_network_words());
        }
    }

    void take(const core::Json& answer) {
        if (enrolment_) {
            enrolment_->name = core::required_name(core::text_or(answer, "name", ""));
            enrolment_->ticket.token =
                online::read_token(core::field(answer, "token", tr("what a fault is in", "the answer")));
        } else {
            line_ = core::text_or(answer, "assignment", "");
        }
    }

    void read_assignment() {
        try {
            assignment_ = assignment_in(app_->content, line_);
        } catch (const core::InputError& error) {
            trouble_.tell(app_->context, unopened_words(error));
        }
    }

    void join() {
        if (query_ || !assignment_) {
            return;
        }
        try {
            const school::Work* earlier = app_->progress.get().school.work_in(ticket_);
            const std::string claim = earlier != nullptr ? earlier->enrolment.value().claim : online::fresh_claim();
            enrolment_ = {.ticket = ticket_, .claim = claim, .name = core::required_name(nickname_.text())};
            keep_place();
            trouble_.clear();
            query_.emplace(*app_->network, ticket_, "/pupils",
                           core::Json{{"name", enrolment_->name}, {"picture", picture_}, {"claim", claim}}.dump());
        } catch (const core::InputError& error) {
            trouble_.tell(app_->context, nickname_.text().empty()
                                             ? tr("Write a nickname first, so that your teacher knows you.")
                                             : ui::objection_to(error));
            set_focus("nickname");
        }
    }

    void keep_place() { work_ = app_->desk.take(assignment_.value(), enrolment_); }

    void open_tasks() {
        if (app_->desk.open(work_)) {
            replace(tasks_scene(*app_));
        }
    }

    App* app_;
    online::Ticket invitation_;
    online::Ticket ticket_;
    std::string picture_;
    ui::TextField nickname_;
    ui::TextField code_;
    bool doubts_code_ = false;
    ui::Trouble trouble_;
    std::optional<school::Query> query_;
    std::string line_;
    std::optional<school::Assignment> assignment_;
    std::optional<school::Enrolment> enrolment_; ///< Once a place has been asked for.
    std::string work_;
    bool has_asked_for_server_ = false;
};

} // namespace

ScenePtr enrolment_scene(App& app, online::Ticket live_class) {
    const std::string code = online::spaced(live_class.code);
    return std::make_unique<EnrolmentScene>(app, std::move(live_class), code);
}

ScenePtr enrolment_scene(App& app, const std::string& mistyped) {
    return std::make_unique<EnrolmentScene>(app, online::Ticket(), mistyped);
}

} // namespace nim_game
