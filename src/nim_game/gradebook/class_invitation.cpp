#include "nim_game/gradebook/live.hpp"
#include "online/code.hpp"
#include "ui/dialog.hpp"
#include "ui/online/qr_code.hpp"
#include "ui/scenes/page.hpp"
#include "ui/web_buttons.hpp"

namespace nim_game {
namespace {

ScenePtr teachers_key_scene(App& app, const online::Ticket& ticket) {
    const std::string link = school::class_link(ticket);
    return ui::page_scene(
        "teachers-key",
        {.title = tr("The teacher's link"), .buttons = {ui::link_button(app.context, [link] { return link; })}},
        [](ui::Column& column) {
            const ui::Skin& skin = column.gui().skin();
            column.text(tr("It opens the class's results on another device of yours. This one remembers the class, "
                           "under Results."),
                        ui::paragraph(ui::type::body, skin.text));
            column.text(tr("Keep it from your pupils: whoever has it can see and delete the class."),
                        ui::paragraph(ui::type::body, skin.accent));
        });
}

class ClassInvitationScene final : public LiveScene {
public:
    ClassInvitationScene(App& app, std::shared_ptr<LiveClass> live)
        : LiveScene(app, std::move(live)),
          ticket_{.server = live_->link.ticket().server, .code = live_->link.ticket().code},
          qr_(school::class_link(ticket_)) {
        set_focus("done");
    }

    std::string_view name() const override { return "class-invitation"; }

private:
    void draw_dialog(ui::Gui& gui) override {
        std::vector<ui::Button> foot{done_button(),
                                     ui::link_button(app_->context, [this] { return school::class_link(ticket_); }),
                                     link("teachers-key", tr("Teacher's link"), "lock",
                                          [this] { return teachers_key_scene(*app_, live_->link.ticket()); })};
        foot.front().label = tr("See the class");
        ui::filled_dialog(gui, {.title = tr("Join the class"), .width = gui.stage().w, .buttons = foot},
                          [&](ui::Rect room) {
                              qr_.draw(gui, gui.is_tall() ? room.cut_top(room.h * 0.38F)
                                                          : room.cut_left(std::min(room.h, room.w * 0.4F)));
                              gui.is_tall() ? room.cut_top(ui::space::small) : room.cut_left(ui::space::large);
                              write_directions(gui, room);
                          });
    }

    void write_directions(ui::Gui& gui, ui::Rect room) const {
        const ui::Skin& skin = gui.skin();
        const float share = room.h / 100;
        const ui::TextStyle lead = ui::paragraph(ui::type::title, skin.text);
        const ui::TextStyle address = ui::shortened(ui::caption(ui::type::display * 1.3F, skin.accent));
        gui.text(tr("Scan the square, or open this address:"), room.cut_top(15 * share), lead);
        gui.text(verbatim(std::string(online::short_address(ticket_.server)) + "/class"), room.cut_top(17 * share),
                 address);
        gui.text(tr("Then type the class code:"), room.cut_top(15 * share), lead);
        const ui::Rect plate = room.cut_top(28 * share);
        gui.box(plate, ui::radius::control, ui::palette::white, {ui::palette::ink, ui::line::usual});
        // In this face a nought is not like an O.
        gui.text(verbatim(online::spaced(ticket_.code)), plate.inset(ui::space::medium, ui::space::hair),
                 ui::caption(std::min(plate.w / 7.6F, plate.h * 0.72F), ui::palette::ink));

        const std::size_t joined = live_->book ? live_->book->pupils.size() : 0;
        Phrase news = trouble();
        if (news.empty() && joined == 0 && online::is_loopback(ticket_.server)) {
            news = tr("Only this computer can open that address. Use the server's address on your network.");
        }
        const bool is_warning = !news.empty();
        if (!is_warning) {
            news = joined == 0 ? tr("Waiting for pupils...")
                               : trn("{count} pupil has joined.", "{count} pupils have joined.", joined);
        }
        const ui::TextStyle style = ui::shortened(is_warning ? ui::paragraph(ui::type::label, skin.accent) : lead);
        gui.text(news, room, style);
    }

    online::Ticket ticket_; ///< Without the teacher's token.
    ui::QrCode qr_;
};

} // namespace

ScenePtr class_invitation_scene(App& app, std::shared_ptr<LiveClass> live) {
    return std::make_unique<ClassInvitationScene>(app, std::move(live));
}

} // namespace nim_game
