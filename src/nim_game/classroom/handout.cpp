#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/clipboard.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/trouble.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/question.hpp"
#include "ui/web_buttons.hpp"
#include "ui/widgets.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {
namespace {

class HandoutScene final : public ui::Scene {
public:
    HandoutScene(App& app, school::Assignment assignment, bool is_draft)
        : app_(&app), assignment_(std::move(assignment)), is_draft_(is_draft) {
        set_fallback_focus("live");
    }

    std::string_view name() const override { return "handout"; }
    bool is_overlay() const override { return true; }
    void come_to_rest() override { app_->network->get_ready(); }

    void enter() override {
        const std::string known = ui::known_server(*app_);
        const bool has_changed = std::exchange(server_, known) != known;
        if (std::exchange(awaits_server_, false) && has_changed) {
            open_class();
        }
        if (std::exchange(awaits_editor_, false)) {
            replace(task_editor_scene(*app_));
        }
    }

    void tick() override {
        online::Ticket ticket{.server = server_, .code = {}};
        const auto take = [&ticket](const core::Json& answer) {
            const Phrase what = tr("what a fault is in", "the answer");
            ticket.code = online::read_code(core::field(answer, "code", what));
            ticket.token = online::read_token(core::field(answer, "token", what));
        };
        const std::optional<school::Query::End> end =
            query_ ? query_->advance(app_->context.now(), take) : std::nullopt;
        if (!end) {
            return;
        }
        query_.reset();
        if (end->failure) {
            const bool is_missing = end->failure == school::Failure::no_class;
            trouble_.tell(app_->context, words_of(is_missing ? school::Failure::not_a_server : *end->failure, server_));
        } else {
            remember_class(*app_, ticket, asked_line_);
            replace(live_class_scene(*app_, ticket));
        }
    }

    void draw(ui::Gui& gui) override {
        std::vector<ui::Button> foot{way_back()};
        if (!is_draft_) {
            foot.push_back(
                {.id = "change", .label = tr("Change the tasks"), .on_press = [this] { edit(); }, .icon = "pencil"});
        }
        if (!server_.empty()) {
            foot.push_back({.id = "server",
                            .label = tr("Server"),
                            .on_press = [this] { ask_for_server(trouble_.exists()); },
                            .icon = "globe"});
        }
        ui::dialog(gui,
                   {.title = tr("Hand out the tasks"),
                    .prop = ui::Prop::clipboard,
                    .width = ui::dialog_width::broad,
                    .buttons = ui::quiet(foot)},
                   [this](ui::Column& column) {
                       write_choices(column);
                       write_ways(column);
                   });
    }

private:
    void write_choices(ui::Column& column) {
        ui::Gui& gui = column.gui();
        column.text(trn("{title}: {count} task", "{title}: {count} tasks", assignment_.tasks.size())
                        .with("title", title_of(app_->content, assignment_)),
                    ui::heading(ui::type::label, gui.skin().accent));
        const std::vector<ui::Rect> fields = column.list(2, {440, ui::field_height(gui)});
        ui::chooser(gui, {.id = "aids", .label = tr("Help allowed"), .rect = fields[0]}, name_of(assignment_.aids),
                    [this](int step) {
                        assignment_.aids = school::all_aids.at(
                            ui::cycled(static_cast<std::size_t>(assignment_.aids), step, school::all_aids.size()));
                        keep();
                    });
        ui::toggle(gui, {.id = "theme", .label = tr("Classroom theme: water and a straw"), .rect = fields[1]},
                   assignment_.has_classroom_theme, [this](bool on) {
                       assignment_.has_classroom_theme = on;
                       keep();
                   });
    }

    void write_ways(ui::Column& column) {
        write_way(column,
                  {.id = "live",
                   .label = tr("Start a live class"),
                   .on_press = [this] { open_class(); },
                   .look = query_ ? ui::Look::dormant : ui::Look::primary,
                   .icon = "qr"},
                  tr("Pupils join from any browser with a code, and you watch their progress. It needs a server."));
        trouble_.write(column, query_.has_value(), {});
        const ui::WebPage* page = app_->context.devices.page;
        if (page != nullptr || !server_.empty()) {
            write_way(column, ui::link_button(app_->context, [this] { return school::link_to(site(), assignment_); }),
                      tr("For homework. Pupils hand in a file, which you open under Results."));
        }
        write_way(column, {.id = "copy", .label = tr("Copy as a line"), .on_press = [this] { copy(); }, .icon = "copy"},
                  tr("Pupils paste the line under Classroom, in any copy of the game."));
        write_way(column, {.id = "here", .label = tr("Do it here"), .on_press = [this] { begin(); }, .icon = "play"},
                  tr("Try it yourself, or let pupils take turns at this computer. Results lists them all."));
    }

    static void write_way(ui::Column& column, ui::Button button, const Phrase& text) {
        button.reach = ui::Reach::list;
        write_explained_button(column, 300, button, text);
    }

    std::string site() const {
        ui::WebPage* page = app_->context.devices.page;
        return page != nullptr ? page->site() : server_;
    }

    void keep() {
        if (is_draft_) {
            keep_as_draft();
        }
    }

    void keep_as_draft() {
        app_->progress.change(
            [line = school::line_of(assignment_)](Progress& progress) { progress.school.draft = line; });
    }

    void edit() {
        const auto take_over = [this] {
            keep_as_draft();
            awaits_editor_ = true;
        };
        const std::string& draft = app_->progress.get().school.draft;
        if (draft.empty() || draft == school::line_of(assignment_)) {
            take_over();
            enter();
            return;
        }
        push(ui::question_scene({.name = "replace-draft",
                                 .title = tr("Replace your own tasks?"),
                                 .text = tr("A copy of these takes the place of the tasks that you last put together."),
                                 .draw_picture = [](ui::Gui& gui, ui::Rect rect) { ui::icon(gui, "tasks", rect); },
                                 .safe = {.id = "keep", .label = tr("Keep mine")},
                                 .other = {.id = "replace", .label = tr("Replace them"), .on_press = take_over}}));
    }

    void ask_for_server(bool opens_class) {
        awaits_server_ = opens_class;
        query_.reset();
        trouble_.clear();
        push(ui::server_scene(*app_));
    }

    void open_class() {
        if (!app_->network->is_available()) {
            trouble_.tell(app_->context, ui::no_network_words());
        } else if (server_.empty()) {
            ask_for_server(true);
        } else if (!query_) {
            trouble_.clear();
            asked_line_ = school::line_of(assignment_);
            query_.emplace(*app_->network, online::Ticket{.server = server_, .code = {}}, "",
                           core::Json{{"assignment", asked_line_}}.dump());
        }
    }

    void copy() {
        if (ui::copy_text(app_->context, school::line_of(assignment_))) {
            app_->context.notices.confirm(tr("The line is copied. Paste it into a message."));
        }
    }

    void begin() {
        push(turn_scene(*app_, [app = app_, assignment = assignment_]() -> ScenePtr {
            try {
                return tasks_scene(*app, assignment);
            } catch (const core::InputError& error) {
                app->desk.give_back();
                app->context.refuse(unopened_words(error));
                return nullptr;
            }
        }));
    }

    App* app_;
    school::Assignment assignment_;
    bool is_draft_;
    std::string server_;
    std::optional<school::Query> query_;
    std::string asked_line_;
    ui::Trouble trouble_;
    bool awaits_server_ = false;
    bool awaits_editor_ = false;
};

} // namespace

ScenePtr handout_scene(App& app, school::Assignment assignment, bool is_draft) {
    return std::make_unique<HandoutScene>(app, std::move(assignment), is_draft);
}

} // namespace nim_game
