#include "nim_game/classroom/tiles.hpp"

#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace nim_game {

float tile_height(const ui::Canvas& canvas) {
    return ui::field_height(canvas) + ui::space::small;
}

void draw_tile(ui::Gui& gui, const ui::Rect& rect, const Tile& tile) {
    namespace palette = ui::palette;
    constexpr float picture_side = 46;
    constexpr float name_share = 0.54F;
    ui::Interaction state;
    if (tile.on_press) {
        state = gui.control({.id = tile.id,
                             .rect = rect,
                             .role = ui::Role::item,
                             .name = tile.name,
                             .value = tile.note,
                             .on_press = tile.on_press});
    }
    if (state.focused) {
        ui::focus_ring(gui, rect.inset(ui::line::fine), ui::radius::control - ui::line::fine);
    }
    gui.box(rect, ui::radius::control, state.focused || state.hovered ? palette::white : palette::cream,
            {palette::ink, tile.on_press ? ui::line::usual : ui::line::fine});

    ui::Rect room = rect.inset(ui::space::small + ui::line::fine, ui::space::hair + ui::line::fine);
    ui::icon(gui, tile.icon, room.cut_left(picture_side).fitted({1, 1}));
    if (tile.mark) {
        draw_mark(gui, room.cut_right(picture_side).fitted({1, 1}), *tile.mark);
    }
    room = room.inset(ui::space::small, 0);
    ui::TextStyle name = ui::heading(ui::type::label, palette::ink, ui::Align::start);
    ui::TextStyle note = ui::caption(ui::type::body, palette::quiet_ink, ui::Align::start);
    name.shortens = note.shortens = true;
    gui.text(tile.name, tile.note.empty() ? room : room.cut_top(room.h * name_share), name);
    gui.text(tile.note, room, note);
}

void draw_tiles(ui::Column& column, const std::vector<Tile>& tiles, float least_width) {
    const std::vector<ui::Rect> places =
        column.list(tiles.size(), {least_width, tile_height(column.gui())}, ui::space::small);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        draw_tile(column.gui(), places[index], tiles[index]);
    }
}

void write_explained_button(ui::Column& column, float width, const ui::Button& button, const Phrase& text) {
    ui::Gui& gui = column.gui();
    column.illustrated(
        {width, ui::extent::control}, [&](ui::Rect rect) { ui::button(gui, rect, button); },
        [&](ui::Column& words) { words.text(text, ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start)); });
}

void draw_mark(ui::Canvas& canvas, const ui::Rect& rect, const school::Mark& mark) {
    namespace palette = ui::palette;
    constexpr ui::Color alone{0x1f8a5b};
    constexpr ui::Color stuck{0xc81e46};
    const float side = std::min(rect.w, rect.h);
    const auto draw = [&](ui::Color color, std::string_view sign) {
        canvas.box(rect, side / 5, color, {palette::ink, ui::line::fine});
        ui::icon(canvas, sign, rect.fitted({1, 1}).inset(side / 10));
    };
    if (mark.stage == school::Stage::unaided) {
        draw(alone, "star");
    } else if (mark.stage == school::Stage::helped) {
        draw(palette::sky, "tick");
    } else if (mark.is_stuck()) {
        draw(stuck, "stuck");
    } else if (mark.stage != school::Stage::untouched) {
        draw(palette::steel, "working");
    } else {
        canvas.box(rect, side / 5, palette::none, {palette::dormant, ui::line::fine});
    }
}

std::string icon_of(school::TaskKind kind) {
    constexpr std::array<const char*, 4> icons{"flask", "map", "sliders", "puzzle"};
    return icons.at(static_cast<std::size_t>(kind));
}

} // namespace nim_game
