#include "core/person.hpp"
#include "online/code.hpp"
#include "ui/online/chairs.hpp"
#include "ui/online/qr_code.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/page.hpp"
#include "ui/scenes/question.hpp"
#include "ui/web_buttons.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

constexpr float qr_side = 236;

void warn_of_loopback(Column& column, const std::string& server) {
    if (online::is_loopback(server)) {
        column.text(tr("This server's address works on this computer only."),
                    paragraph(type::body, column.gui().skin().accent));
    }
}

class SeatsScene : public Scene {
public:
    SeatsScene(Application& app, bool is_waiting)
        : app_(&app), ticket_(member().ticket), link_(online::invitation_link(app.program(), ticket_)), qr_(link_),
          is_waiting_(is_waiting) {
        set_focus(is_waiting ? "copy-link" : "done");
        set_fallback_focus("done");
    }

    std::string_view name() const override { return "seats"; }
    bool is_overlay() const override { return true; }

    void tick() override {
        if (is_waiting_ && !has_free_seat()) {
            pop();
        }
    }

    void draw(Gui& gui) override {
        std::vector<Button> buttons{done_button(), link_button(app_->context, [this] { return link_; })};
        buttons[0].label = tr("To the board");
        if (is_waiting_) {
            std::swap(buttons[0].look, buttons[1].look);
        }
        if (ticket_.seat) {
            buttons.push_back(link("carry", tr("Other device"), "phone", [this] { return carrying_scene(*app_); }));
            buttons.back().name = tr("Play this seat on another device");
        } else if (has_free_seat() && is_unfinished()) {
            buttons.push_back(
                link("sit", tr("Take a seat"), "chair", [this] { return joining_scene(*app_, ticket_); }));
        }
        dialog(gui,
               {.title = has_free_seat() ? tr("The invitation") : tr("Who is playing"),
                .width = dialog_width::broad,
                .buttons = buttons},
               [this](Column& column) { draw_content(column); });
    }

private:
    const online::Membership& member() const { return *app_->any_table().membership(); }
    bool has_free_seat() const { return member().sheet.count(online::Holder::nobody) > 0; }
    bool is_unfinished() const { return app_->any_table().standing().outcome.to_move.has_value(); }

    void draw_content(Column& column) {
        Gui& gui = column.gui();
        column.illustrated(
            {qr_side, qr_side}, [&](Rect rect) { qr_.draw(gui, rect); }, [this](Column& rest) { draw_code(rest); });
        draw_chairs(column, *app_, member().sheet, ticket_.seat, [this](std::size_t seat) { return button_for(seat); });
    }

    void draw_code(Column& column) const {
        constexpr float widest_plate = 440;
        Gui& gui = column.gui();
        column.text(has_free_seat() ? tr("Send your friend the link, let them scan the square, or read out the code:")
                                    : tr("Anyone with the link, the square or the code can watch:"),
                    paragraph(type::body, gui.skin().text));
        column.gap(space::small);
        const Rect row = column.take(extent::big_control);
        const Rect plate = row.centred({std::min(row.w, widest_plate), row.h});
        gui.box(plate, radius::control, palette::white, {palette::ink, line::usual});
        // In this face a nought is not like an O.
        gui.text(verbatim(online::spaced(ticket_.code)), plate.inset(space::medium, space::small),
                 caption(type::display * 1.25F, palette::ink));
        column.gap(space::small);
        column.text(tr("on {server}").with("server", verbatim(online::short_address(ticket_.server))),
                    paragraph(type::body, gui.skin().soft));
        warn_of_loopback(column, ticket_.server);
    }

    std::optional<Button> button_for(std::size_t seat) {
        const online::Chair& chair = member().sheet.seats[seat];
        if (!ticket_.seat || chair.resigned || !is_unfinished()) {
            return std::nullopt;
        }
        Button deed{.id = fmt::format("seat-{}", seat + 1), .size = type::body};
        if (seat == ticket_.seat && chair.holder == online::Holder::computer) {
            deed.label = tr("a seat", "Take it back");
            deed.on_press = [this] { app_->post({online::Deed::Kind::come_back}); };
        } else if (chair.holder == online::Holder::nobody) {
            deed.label = tr("Seat a computer");
            deed.on_press = [this, seat] {
                push(handing_over(seat, tr("Nobody else can take that seat afterwards.")));
            };
        } else if (seat != ticket_.seat && chair.holder == online::Holder::person && chair.away) {
            deed.label = tr("Seat a computer");
            deed.on_press = [this, seat, name = name_of(chair)] {
                push(handing_over(seat, tr("Do this only if {name} has left for good. If they come back, they can "
                                           "have the seat again.")
                                            .with("name", name)));
            };
        } else {
            return std::nullopt;
        }
        return deed;
    }

    std::unique_ptr<Scene> handing_over(std::size_t seat, Phrase warning) {
        return question_scene({.name = "hand-over",
                               .title = tr("Seat a computer?"),
                               .text = std::move(warning),
                               .draw_picture =
                                   [](Gui& gui, Rect rect) {
                                       gui.sprite(core::picture_art(core::computer_picture), rect.fitted({1, 1}));
                                   },
                               .safe = {.id = "wait", .label = tr("Keep waiting")},
                               .other = {.id = "hand-over", .label = tr("Seat a computer"), .on_press = [this, seat] {
                                             app_->post(online::handing_over(seat));
                                         }}});
    }

    Application* app_;
    online::Ticket ticket_;
    std::string link_;
    QrCode qr_;
    bool is_waiting_;
};

} // namespace

std::unique_ptr<Scene> seats_scene(Application& app, bool is_waiting) {
    return std::make_unique<SeatsScene>(app, is_waiting);
}

std::unique_ptr<Scene> carrying_scene(Application& app) {
    const online::Ticket& ticket = app.any_table().membership()->ticket;
    const std::string link = online::seat_link(app.program(), ticket);
    return page_scene(
        "carrying",
        {.title = tr("Take your seat along"),
         .buttons = {link_button(app.context, [link] { return std::string(link); })}},
        [qr = QrCode(link), server = ticket.server](Column& column) {
            Gui& gui = column.gui();
            column.illustrated(
                {qr_side + space::huge, qr_side + space::huge}, [&](Rect rect) { qr.draw(gui, rect); },
                [&](Column& rest) {
                    rest.text(tr("Scan this, or open the link, on your other device. Both can then play your seat."),
                              paragraph(type::body, gui.skin().text));
                    rest.text(tr("Keep it to yourself: whoever has it can move for you."),
                              paragraph(type::body, gui.skin().accent));
                    warn_of_loopback(rest, server);
                });
        });
}

} // namespace ui
