#include "swamp_game/panels/columns.hpp"

namespace swamp_game {

RightColumn::RightColumn(ui::Rect room) {
    banner = room.cut_top(56);
    room.cut_top(column_gap);
    prompt = room.cut_top(room.h * 0.13F);
    room.cut_top(column_gap);
    button = room.cut_bottom(66);
    room.cut_bottom(column_gap);
    tools = room.cut_bottom(tool_height);
    room.cut_bottom(column_gap);
    card = room;
}

void tool_row(ui::Gui& gui, const ui::Rect& rect, std::vector<ui::Button> tools) {
    const std::vector<ui::Rect> places = rect.columns(tools.size(), column_gap);
    for (std::size_t index = 0; index < tools.size(); ++index) {
        tools[index].stacked = true;
        tools[index].size = 19;
        ui::button(gui, places[index], std::move(tools[index]));
    }
}

void draw_note(ui::Canvas& canvas, const ui::Rect& rect, const Phrase& text, ui::Color fill) {
    canvas.box(rect, 18, fill, {ui::palette::ink, 4});
    canvas.text(text, rect.inset(12, 8), ui::paragraph(19, ui::palette::ink));
}

} // namespace swamp_game
