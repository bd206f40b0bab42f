#include "nim_game/charts/cells.hpp"

#include "core/numbers.hpp"
#include "nim_game/sketch/slate.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/pictures.hpp"

namespace nim_game {

ui::Rect draw_chart_cell(ui::Canvas& canvas, ui::Rect cell, nim::Count drops, ui::Color ground, bool is_present) {
    canvas.box(cell, ui::radius::small, ground, {is_present ? ui::palette::focus : ground, ui::line::thin});
    cell = cell.centred({cell.w, least_chart_cell.h});
    canvas.text(numeral(drops), cell.cut_top(chart_line_height), ui::heading(ui::type::body));
    return cell.cut_top(chart_line_height - ui::line::fine);
}

void draw_worth(ui::Canvas& canvas, const ui::Rect& place, nim::Count worth) {
    const ui::Rect tag = place.fitted({1, 1});
    canvas.fill(tag, ui::palette::sky, tag.h / 2);
    canvas.text(numeral(worth), tag, ui::heading(ui::type::body, ui::palette::ink));
}

void write_chart(ui::Column& column, const nim::Counts& worths) {
    const std::size_t across = static_cast<std::size_t>(column.width() / least_chart_cell.w);
    const std::size_t lines = core::divided_up(worths.size(), across);
    constexpr float line_height = least_chart_cell.h + 2 * ui::space::hair;
    column.gap(0);
    ui::Rect room = column.take(static_cast<float>(lines) * line_height);
    const ui::Canvas::Passage picture = still_picture(column.gui(), room, [&worths] { return worths_words(worths); });
    ui::Rect line;
    for (std::size_t drops = 0; drops < worths.size(); ++drops) {
        if (drops % across == 0) {
            line = room.cut_top(line_height);
            line.cut_top(ui::space::hair);
        }
        const ui::Rect cell = line.cut_left(least_chart_cell.w).inset(1, 0);
        draw_worth(column.gui(), draw_chart_cell(column.gui(), cell, drops, slate_color::lane), worths[drops]);
    }
}

} // namespace nim_game
