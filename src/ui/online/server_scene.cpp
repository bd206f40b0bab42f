#include "core/error.hpp"
#include "ui/objection.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/trouble.hpp"
#include "ui/online/words.hpp"
#include "ui/text_field.hpp"

namespace ui {
namespace {

class ServerScene : public Scene {
public:
    explicit ServerScene(Application& app)
        : app_(&app), address_(app.context, *this,
                               {.id = "address",
                                .label = tr("The server's address"),
                                .most_letters = online::max_invitation_bytes,
                                .on_change = [this] { forget(); },
                                .on_enter = [this] { check(); }}) {
        address_.set_text(known_server(app));
        set_focus("address");
    }

    std::string_view name() const override { return "server"; }
    bool is_overlay() const override { return true; }

    void tick() override {
        const std::optional<core::Network::Answer> answer =
            errand_ ? errand_->advance(app_->context.now()) : std::nullopt;
        if (answer && online::is_our_server(*answer)) {
            remember_server(*app_, candidates_.front());
            pop();
        } else if (answer && candidates_.size() > 1) {
            candidates_.erase(candidates_.begin());
            ask();
        } else if (answer || (errand_ && errand_->failures() > 0)) {
            using Failure = online::Entry::Failure;
            errand_.reset();
            trouble_.tell(app_->context,
                          words_of(answer ? Failure::not_a_server : Failure::unreachable, candidates_.front()));
        }
    }

    void draw(Gui& gui) override {
        const Button connect{.id = "connect",
                             .label = tr("Connect"),
                             .on_press = [this] { check(); },
                             .look = errand_ ? Look::dormant : Look::primary};
        dialog(gui, {.title = tr("Which server?"), .buttons = {cancel_button(), address_.paste_button(), connect}},
               [&](Column& column) {
                   column.text(tr("Online games live on a server. We run none: a grown-up or a school can start one "
                                  "with the program drnim-server, which tells its address."),
                               paragraph(type::body, gui.skin().text));
                   address_.draw(gui, column.take(extent::control + space::small));
                   trouble_.write(column, errand_.has_value(),
                                  tr("It looks like games.example.org or 192.168.1.7:8643."));
               });
    }

private:
    void forget() {
        errand_.reset();
        trouble_.clear();
    }

    void check() {
        forget();
        try {
            candidates_ = online::server_addresses(address_.text());
            ask();
        } catch (const core::InputError& error) {
            trouble_.tell(app_->context, objection_to(error));
            set_focus("address");
        }
    }

    void ask() {
        errand_.emplace(*app_->network, core::Network::Call{online::api_url(candidates_.front(), "health")},
                        app_->context.now());
    }

    Application* app_;
    TextField address_;
    std::vector<std::string> candidates_;
    std::optional<online::Errand> errand_;
    Trouble trouble_;
};

} // namespace

std::unique_ptr<Scene> server_scene(Application& app) {
    return std::make_unique<ServerScene>(app);
}

} // namespace ui
