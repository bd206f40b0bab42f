#include "nim_game/shift/page.hpp"

#include "nim_game/menus/wall.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/pictures.hpp"

namespace nim_game {

void ShiftPage::enter() {
    app_->context.devices.speaker.loop(music_of(night_ward));
}

bool ShiftPage::pause() {
    push(ui::pause_scene(app_->context, {.pages = {shift_rules_link()}}));
    return true;
}

void ShiftPage::draw(ui::Gui& gui) {
    constexpr ui::Size largest{1180, 1180};
    const float gap = gui.is_small() ? ui::space::small : ui::space::medium;
    ui::Rect room = gui.stage().inset(ui::space::medium, gap);
    room = room.centred({std::min(room.w, largest.w), std::min(room.h, gui.is_tall() ? largest.h : 780)});
    std::vector<ui::Button> row = buttons();
    const ui::Rect bar = room.cut_bottom(ui::button_bar_height(gui, room.w, row));
    room.cut_bottom(ui::space::medium);
    draw_bare_room(gui, bar.y - ui::space::huge, night_ward);
    draw_weather(gui);
    draw_rounds(gui, room.cut_top(rounds_height(gui)), shift_);
    ui::TextStyle style = ui::heading(gui.is_small() ? ui::type::label : ui::type::title);
    style.wrap = gui.is_tall();
    style.outline = ui::line::thin;
    gui.text(heading(), room.cut_top(gui.is_tall() ? 56 : style.size + 2 * gap), style);
    draw_body(gui, room);
    ui::button_bar(gui, bar, std::move(row));
}

ui::Button ShiftPage::menu_button() {
    return {
        .id = "menu", .label = tr("Menu"), .on_press = [this] { pause(); }, .action = ui::action::back, .icon = "gear"};
}

void ShiftPage::perform(const nim::Deed& deed) {
    // This scene is still drawn as it slides away.
    nim::Shift next = shift_;
    replace(commit(*app_, next, deed) ? shift_scene(*app_, next) : resumed_shift(*app_));
}

} // namespace nim_game
