#include "nim_game/menus/name_plate.hpp"

#include "nim_game/words/sides.hpp"
#include "ui/widgets.hpp"

#include <string_view>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color plinth_shade{0x8ea3bb};
constexpr float plinth_top = 16;
constexpr float arrow_width = 26;
/// A press to the left of this share of the width steps back.
constexpr float back_share = 0.35F;

Phrase name_on_plate(nim::Opponent opponent) {
    return opponent == nim::Opponent::human ? tr("A friend") : name_of(who_is(opponent));
}

Phrase reputation(nim::Opponent opponent) {
    switch (opponent) {
    case nim::Opponent::intern: return tr("opponent's strength", "very easy");
    case nim::Opponent::nurse: return tr("opponent's strength", "easy");
    case nim::Opponent::resident: return tr("opponent's strength", "medium");
    case nim::Opponent::surgeon: return tr("opponent's strength", "hard");
    case nim::Opponent::human: return tr("opponent's strength", "two players");
    case nim::Opponent::nim: break;
    }
    return tr("opponent's strength", "perfect");
}

void draw_arrow(ui::Canvas& canvas, const ui::Rect& place, std::string_view icon) {
    ui::icon(canvas, icon, place.centred({arrow_width + space::hair, place.h}));
}

/// Returns its front.
ui::Rect draw_plinth(ui::Canvas& canvas, ui::Rect rect) {
    canvas.box(rect, ui::radius::control, palette::steel, {palette::ink, ui::line::usual});
    rect.cut_top(plinth_top);
    canvas.box(rect, ui::radius::control, plinth_shade, {palette::ink, ui::line::usual});
    return rect;
}

} // namespace

float name_plate_height(const ui::Canvas& canvas) {
    return plinth_top + 2 * space::medium + (ui::type::label + ui::type::body + space::hair) * canvas.text_scale();
}

void name_plate(ui::Gui& gui, const ui::Rect& rect, nim::Opponent opponent, const std::function<void(int)>& step) {
    const auto turn = [step, &context = gui.context()](int by) {
        context.play("select");
        step(by);
    };
    const ui::Interaction state = gui.control(
        {.id = "opponent",
         .rect = rect,
         .role = ui::Role::choice,
         .name = tr("Opponent"),
         // Translators: {name} is an opponent, and {strength} a word such as "easy".
         .value =
             tr("{name} ({strength})").with("name", name_on_plate(opponent)).with("strength", reputation(opponent)),
         .on_press = [turn] { turn(1); },
         .on_adjust = turn,
         .on_point = [turn, rect](ui::Point at) { turn(at.x < rect.at(back_share, 0).x ? -1 : 1); }});
    if (state.focused) {
        ui::focus_ring(gui, rect, ui::radius::control);
    }
    ui::Rect face = draw_plinth(gui, rect).inset(space::small);
    draw_arrow(gui, face.cut_left(arrow_width), "left");
    draw_arrow(gui, face.cut_right(arrow_width), "right");
    gui.box(face, ui::radius::small, palette::cream, {palette::ink, ui::line::thin});
    face = face.inset(space::hair, space::hair + ui::line::fine);
    gui.text(reputation(opponent), face.cut_bottom(ui::type::body * gui.text_scale()),
             ui::caption(ui::type::body, palette::quiet_ink));
    gui.text(name_on_plate(opponent), face, ui::heading(ui::type::label, palette::ink));
}

} // namespace nim_game
