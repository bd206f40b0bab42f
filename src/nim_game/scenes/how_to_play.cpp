#include "nim_game/actions.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "ui/scenes/page.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

namespace palette = ui::palette;

/// A small organ's row, with one letter for each drop: full, marked or ghost.
void draw_sample(ui::Gui& gui, ui::Rect rect, std::string_view organ, std::string_view drops) {
    const bool marked = drops.find('m') != std::string_view::npos;
    gui.box(rect, 18, palette::panel, {marked ? palette::focus : palette::ink, 4});
    rect = rect.inset(8);
    draw_organ(gui, rect.cut_left(rect.h * 1.16F), organ, drops.front() == 'g' ? "drained" : "content", 0);
    const std::vector<ui::Rect> cells = rect.inset(4, 0).columns(5, 4);
    for (std::size_t index = 0; index < drops.size(); ++index) {
        const char drop = drops[index];
        const std::string_view kind = drop == 'f' ? "full" : "ghost";
        draw_drop(gui, drop == 'm' ? "marked" : kind,
                  cells[index].fitted(drop_size).moved({0, drop == 'm' ? -5.F : 0.F}));
    }
}

void draw_marking(ui::Gui& gui, const ui::Rect& area) {
    const std::vector<ui::Rect> rows = area.inset(6, 14).rows(2, 12);
    draw_sample(gui, rows[0], "brain", "ffmmm");
    draw_sample(gui, rows[1], "lungs", "ffff");
    const ui::Point tip = rows[0].at(0.62F, 0.72F) + ui::Point{0, 3 * ui::wave(gui.idle_time(), 0.9)};
    gui.sprite("icon/hand", {tip.x - 20, tip.y, 50, 50});
}

void draw_answer(ui::Gui& gui, const ui::Rect& area) {
    const std::vector<ui::Rect> rows = area.inset(6, 14).rows(2, 12);
    draw_portrait(gui, rows[0].inset(0, -16), nim::Opponent::nim, DoctorFace::gloat);
    draw_sample(gui, rows[1], "lungs", "ffgg");
}

void draw_winning(ui::Gui& gui, const ui::Rect& area) {
    draw_heart(gui, heart_standing(area.at(0.36F, 0.95F), area.h),
               {HeartFace::cheer, HeartArms::cheer, resting_beat(gui)});
    gui.sprite("prop/trophy", ui::Rect::around(area.at(0.78F, 0.66F), {106, 120}));
}

struct Step {
    Phrase title;
    Phrase text;
    void (*illustrate)(ui::Gui&, const ui::Rect&);
};

Phrase controls(const ui::Gui& gui) {
    const auto key = [&](std::string_view action) { return gui.hint(action).name; };
    if (gui.context().device == ui::Device::touch) {
        return tr("Tap a drop to mark it and all after it, or drag across drops. Tap the first marked drop to put it "
                  "back. Then tap the button below the board to end the turn.");
    }
    if (gui.context().device == ui::Device::pad) {
        return tr("Up and Down choose an organ. Left marks a drop, Right puts one back. {button} ends the turn.")
            .with("button", key(action::end_turn));
    }
    // Translators: each placeholder is the name of a key.
    return tr("Click a drop to mark it and all after it; right-click to put one back. Or press the organ's key "
              "({first}, {second}, {third}...) to mark, {back} to put back and {end} to end the turn.")
        .with("first", key(action::organs[0]))
        .with("second", key(action::organs[1]))
        .with("third", key(action::organs[2]))
        .with("back", key(action::fewer))
        .with("end", key(action::end_turn));
}

void draw_page(ui::Gui& gui, ui::Rect room) {
    const std::array<Step, 3> steps{
        {{tr("1. Rescue drops"), tr("Mark as many as you like, all in one organ. Then end your turn."), draw_marking},
         {tr("2. He steals some"), tr("Dr. NIM plays by the same rule: any number, from one organ."), draw_answer},
         {tr("3. Last drop wins"), tr("He has a trick. Hints, the X-ray and Story mode will teach it to you."),
          draw_winning}}};
    gui.text(controls(gui), room.cut_bottom(88).inset(20, 0).moved({0, 6}), ui::paragraph(20, palette::sky));
    const std::vector<ui::Rect> cards = room.columns(steps.size(), 18);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        ui::panel(gui, cards[index], palette::raised, {palette::ink, 4});
        ui::Rect card = cards[index].inset(18, 14);
        gui.text(steps.at(index).title, card.cut_top(46), ui::heading(30, palette::focus));
        steps.at(index).illustrate(gui, card.cut_top(204));
        gui.text(steps.at(index).text, card, ui::paragraph(21));
    }
}

} // namespace

ScenePtr how_to_play_scene() {
    return ui::page_scene("how-to-play", tr("How to play"), {1200, 690}, draw_page);
}

} // namespace nim_game
