#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/clipboard.hpp"
#include "ui/objection.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/trouble.hpp"
#include "ui/online/words.hpp"
#include "ui/text_field.hpp"

namespace ui {
namespace {

class OnlineScene : public Scene {
public:
    OnlineScene(Application& app, const std::string& code)
        : app_(&app), code_(app.context, *this,
                            {.id = "code",
                             .label = tr("A code or a link"),
                             .most_letters = online::max_invitation_bytes,
                             .on_change = [this] { trouble_.clear(); },
                             .on_enter = [this] { join(); }}) {
        code_.set_text(code);
        set_focus(code.empty() ? "invite" : "code");
    }

    std::string_view name() const override { return "online"; }
    bool is_overlay() const override { return true; }
    void come_to_rest() override { app_->network->get_ready(); }

    void enter() override {
        server_ = known_server(*app_);
        if (const std::function<void()> next = std::exchange(after_server_, nullptr); next && !server_.empty()) {
            next();
        }
    }

    bool intercept(const Event& event) override {
        const KeyPress* key = std::get_if<KeyPress>(&event);
        if (key != nullptr && is_paste_key(*key)) {
            set_focus("code");
        }
        return false;
    }

    void draw(Gui& gui) override {
        const Button back = way_back();
        const Button server = link("server", tr("Server"), "globe", [this] { return server_scene(*app_); });
        dialog(gui, {.title = tr("Play online"), .buttons = quiet({back, server})},
               [this](Column& column) { draw_form(column); });
    }

private:
    void draw_form(Column& column) {
        constexpr Size picture{480, 200};
        constexpr float join_width = 150;
        Gui& gui = column.gui();
        if (gui.form() != Form::low) {
            gui.sprite("online/post", column.take(gui.is_tall() ? 180 : 130).fitted(picture));
        }
        const Rect first = column.take(gui.form() == Form::low ? extent::control : extent::big_control);
        button(gui, first.centred({std::min(first.w, dialog_width::narrow), first.h}),
               {.id = "invite",
                .label = tr("Invite a friend"),
                .on_press = [this] { invite(); },
                .look = code_.text().empty() ? Look::primary : Look::plain,
                .icon = "envelope",
                .size = type::title});
        column.text(tr("Or did a friend invite you? Put their code or link here."),
                    paragraph(type::body, gui.skin().text));
        column.gap(space::small);
        const Button join_button{.id = "join",
                                 .label = tr("Join"),
                                 .on_press = [this] { join(); },
                                 .look = code_.text().empty() ? Look::plain : Look::primary};
        Rect row = column.take(extent::control);
        const Rect tools = gui.is_tall() ? column.take(extent::control) : row.cut_right(2 * join_width + space::huge);
        row.cut_right(gui.is_tall() ? 0 : space::medium);
        code_.draw(gui, row);
        const std::vector<Rect> places = tools.columns(2, space::medium);
        button(gui, places[0], code_.paste_button());
        button(gui, places[1], join_button);
        trouble_.write(column, false, advice());
    }

    Phrase advice() const {
        return server_.empty() ? tr("Play live, or a move a day. You need a server that you can all reach.")
                               : tr("Play live, or a move a day, on {server}.")
                                     .with("server", verbatim(online::short_address(server_)));
    }

    /// False if something must be seen to first, after which `next` is tried again.
    bool is_ready(const std::string& server, std::function<void()> next) {
        if (!app_->network->is_available()) {
            complain(no_network_words());
            return false;
        }
        if (server.empty()) {
            after_server_ = std::move(next);
            push(server_scene(*app_));
        }
        return !server.empty();
    }

    void invite() {
        if (is_ready(server_, [this] { invite(); })) {
            push(app_->hosting_setup_scene());
        }
    }

    void join() {
        try {
            const online::Ticket ticket = online::read_invitation(code_.text());
            if (is_ready(ticket.server.empty() ? server_ : ticket.server, [this] { join(); })) {
                push(joining_scene(*app_, ticket));
            }
        } catch (const core::InputError& error) {
            complain(core::trimmed(code_.text()).empty() ? tr("Write the code first. Your friend can read it out.")
                                                         : objection_to(error));
            set_focus("code");
        }
    }

    void complain(Phrase trouble) { trouble_.tell(app_->context, std::move(trouble)); }

    Application* app_;
    TextField code_;
    std::string server_;
    Trouble trouble_;
    std::function<void()> after_server_;
};

} // namespace

std::unique_ptr<Scene> online_scene(Application& app, const std::string& code) {
    return std::make_unique<OnlineScene>(app, code);
}

} // namespace ui
