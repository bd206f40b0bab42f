#include "ui/fields.hpp"
#include "ui/online/entry_scene.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"

#include <nlohmann/json.hpp>

namespace ui {
namespace {

class HostingScene : public EntryScene {
public:
    HostingScene(Application& app, const core::Json& setup) : EntryScene(app), setup_(setup.dump()) {
        set_focus(usual_nickname(app).empty() ? "nickname" : "invite");
    }

    std::string_view name() const override { return "hosting"; }
    void enter() override { server_ = known_server(*app_); }

    void draw(Gui& gui) override {
        std::vector<Button> buttons{cancel_button(),
                                    {.id = "invite",
                                     .label = tr("Make the invitation"),
                                     .on_press = [this] { submit(); },
                                     .look = is_asking() ? Look::dormant : Look::primary,
                                     .icon = "envelope"}};
        if (doubts_server()) {
            buttons.push_back(server_button());
        }
        dialog(gui, {.title = tr("Invite a friend"), .buttons = buttons}, [&](Column& column) {
            draw_nickname(column);
            toggle(gui, {.id = "aids", .label = tr("Hints and undo for all"), .rect = column.take(field_height(gui))},
                   has_aids_, [this](bool on) { has_aids_ = on; });
            column.text(has_aids_ ? tr("Anyone may ask for hints, and undo until another has moved.")
                                  : tr("No hints. A move is taken back only if the others agree."),
                        paragraph(type::body, gui.skin().text));
            draw_note(column, tr("Next you get a code and a link to give to your friend."));
        });
    }

private:
    void submit() override {
        const std::optional<std::string> name = is_asking() ? std::nullopt : nickname();
        if (!name) {
            return;
        }
        const online::Ticket ticket{.server = server_, .code = {}};
        begin({.ticket = ticket,
               .new_game = online::new_game_body(app_->any_table().api_name(), core::Json::parse(setup_), has_aids_),
               .guest = guest_for(*app_, ticket, {.name = *name, .picture = picture_}, true)});
    }

    std::string setup_;
    std::string server_;
    bool has_aids_ = false;
};

class RematchScene : public EntryScene {
public:
    explicit RematchScene(Application& app) : EntryScene(app) {
        begin({.ticket = app.any_table().membership()->ticket, .is_rematch = true});
        set_fallback_focus("cancel");
    }

    std::string_view name() const override { return "rematch"; }

    void tick() override {
        // The server must have the last move first.
        if (!app_->any_table().standing().has_unsent) {
            EntryScene::tick();
        }
    }

    void draw(Gui& gui) override {
        std::vector<Button> buttons{cancel_button()};
        if (!is_asking()) {
            buttons.push_back(retry_button());
        }
        dialog(gui, {.title = tr("Rematch"), .width = dialog_width::narrow, .buttons = buttons},
               [this](Column& column) { draw_note(column, {}); });
    }
};

} // namespace

std::unique_ptr<Scene> hosting_scene(Application& app, const core::Json& setup) {
    return std::make_unique<HostingScene>(app, setup);
}

std::unique_ptr<Scene> rematch_scene(Application& app) {
    return std::make_unique<RematchScene>(app);
}

} // namespace ui
