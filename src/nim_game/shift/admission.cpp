#include "nim_game/board/miniature.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/shift/page.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/shift.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

Phrase case_words(const nim::Patient& patient) {
    return patient.is_critical ? tr("patient", "Critical") : tr("patient", "Routine");
}

/// The choice between two patients, each on a card with their board and their reward.
class AdmissionScene final : public ShiftPage {
public:
    AdmissionScene(App& app, const nim::Shift& shift)
        : ShiftPage(app, shift), boards_{nim::Match(shift.offers()[0].setup), nim::Match(shift.offers()[1].setup)} {
        set_focus("admit-1");
        app.context.announce(ui::Topic::notice, standing_words(shift));
    }

    std::string_view name() const override { return "admission"; }

private:
    Phrase heading() const override {
        return shift_.step() + 1 == nim::shift_length ? tr("Dr. NIM himself! Choose your last patient.")
                                                      : tr("Choose a patient. The other must wait.");
    }

    std::vector<ui::Button> buttons() override {
        return {menu_button(),
                kit_button(
                    shift_, [this] { push(kit_scene(*app_, shift_, {})); }, ui::Reach::focus),
                charts_button([this] { push(offered_charts_scene(*app_, shift_)); }, ui::Reach::focus)};
    }

    void draw_body(ui::Gui& gui, ui::Rect room) override {
        const std::vector<ui::Rect> places =
            gui.is_tall() ? room.rows(2, space::medium) : room.columns(2, space::large);
        for (std::size_t offer = 0; offer < places.size(); ++offer) {
            draw_card(gui, places[offer], offer);
        }
    }

    void draw_card(ui::Gui& gui, const ui::Rect& rect, std::size_t offer) {
        const nim::Patient& patient = shift_.offers().at(offer);
        const nim::Match& board = boards_.at(offer);
        const Phrase title = core::headed(patient_name(shift_.face_of(offer)), case_words(patient));
        const Phrase reward = tr("Win: {reward}").with("reward", reward_words(patient.reward));
        const Phrase stake = trn("Lose: {count} life", "Lose: {count} lives", patient.stake());
        const ui::Interaction state =
            gui.control({.id = fmt::format("admit-{}", offer + 1),
                         .rect = rect,
                         .name = title,
                         .value = core::joined({board_words(board.rule(), board.position()), reward, stake}, "\n"),
                         .on_press = [this, offer] { perform({.kind = nim::Deed::Kind::admit, .index = offer}); }});
        if (state.focused) {
            ui::focus_ring(gui, rect, ui::radius::panel);
        }
        const ui::Color color = case_color(patient.is_critical);
        const ui::Rect card = rect.moved({0, state.down ? ui::line::thin : 0});
        gui.box(card, ui::radius::panel, mix(color, palette::cream, state.hovered || state.focused ? 0.75F : 0.5F),
                {palette::ink, ui::line::usual});
        ui::Rect room = card.inset(space::medium, space::small + ui::line::fine);
        ui::Rect head = room.cut_top(gui.is_small() ? 88 : 116);
        draw_patient(gui, head.cut_left(head.h), shift_.face_of(offer), false, color);
        head.cut_left(space::medium);
        gui.text(title, head.cut_top(head.h * 0.4F),
                 ui::heading(gui.is_small() ? ui::type::label : ui::type::title, palette::ink, ui::Align::start));
        ui::write_what_fits(gui, {diagnosis_words(patient.setup), tr("Several conditions")}, head,
                            ui::paragraph(ui::type::body, palette::ink, ui::Align::start));
        draw_reward(gui, room.cut_bottom(gui.is_small() ? 58 : 64), patient.reward, {reward, stake});
        const ui::Rect plate = room.inset(0, space::hair);
        gui.box(plate, ui::radius::control, palette::panel, {palette::ink, ui::line::thin});
        draw_miniature(gui, plate.inset(space::medium, space::hair), board);
    }

    static void draw_reward(ui::Gui& gui, ui::Rect row, const nim::Reward& reward, const std::array<Phrase, 2>& lines) {
        gui.sprite(art_of(reward), row.cut_left(row.h).inset(ui::line::fine));
        row.cut_left(space::small);
        const ui::TextStyle style{.color = palette::ink, .align = ui::Align::start, .shortens = true};
        gui.text(lines[0], row.cut_top(row.h / 2), style);
        gui.text(lines[1], row, style);
    }

    std::array<nim::Match, 2> boards_;
};

} // namespace

ScenePtr admission_scene(App& app, const nim::Shift& shift) {
    return std::make_unique<AdmissionScene>(app, shift);
}

} // namespace nim_game
