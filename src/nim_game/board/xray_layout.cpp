#include "nim_game/board/layout_parts.hpp"

#include <algorithm>
#include <numeric>

namespace nim_game {
namespace {

namespace space = ui::space;

/// The sizes of the film's parts, which a small window pares down.
struct Measures {
    float header = 0;
    float tallest_row = 0;
    float key = 0;
    float organ = 0;
    float count = 0;
    float tray = 0;
    float column = 0; ///< At the least.
    float bag_padding = 0;
};

constexpr Measures full_measures{
    .header = 32, .tallest_row = 140, .key = 34, .organ = 72, .count = 54, .tray = 72, .column = 58, .bag_padding = 22};
constexpr Measures brief_measures{
    .header = 26, .tallest_row = 190, .key = 0, .organ = 48, .count = 42, .tray = 62, .column = 42, .bag_padding = 16};

/// Columns as wide as their bags need, with what is left shared out.
void add_bag_columns(XrayLayout& xray, ui::Rect area, float row_height, const Measures& measures) {
    constexpr ui::Size largest_cell{41, 50};
    constexpr float least_cell = 6;
    const auto width_of = [&](nim::Count bag, float cell) {
        return std::max(measures.column, bag_shape(bag).w * cell + measures.bag_padding);
    };
    const auto total = [&](float cell) {
        return std::accumulate(xray.bags.begin(), xray.bags.end(), 0.F,
                               [&](float sum, nim::Count bag) { return sum + width_of(bag, cell); });
    };
    const float height = std::min(row_height * 0.38F, largest_cell.h);
    float cell = std::min(largest_cell.w, height / 1.1F);
    while (cell > least_cell && total(cell) > area.w) {
        cell -= 0.5F;
    }
    xray.cell = {cell, std::min(height, cell * cell_shape)};
    const float spare = (area.w - total(cell)) / static_cast<float>(xray.bags.size());
    for (const nim::Count bag : xray.bags) {
        xray.columns.push_back(area.cut_left(width_of(bag, cell) + spare).inset(ui::line::fine, 0));
    }
}

void divide_side_by_side(RowLayout& row, ui::Rect room, bool is_bagged, const Measures& measures) {
    row.name = room.cut_left(measures.key);
    row.organ = room.cut_left(measures.organ).inset(ui::line::fine);
    row.count = room.cut_right(measures.count).inset(ui::line::fine, 0);
    row.note = room.cut_right(is_bagged ? measures.tray : 0);
    row.tube = room;
}

/// A narrow film spends height, where it has it, to leave the drops more width.
void divide_stacked(RowLayout& row, ui::Rect room, bool is_bagged) {
    constexpr float side = 70;
    constexpr float line_height = 34;
    if (is_bagged) {
        ui::Rect stack = room.cut_left(side).inset(space::hair);
        stack = stack.centred({stack.w, std::min(stack.h, side + 2 * line_height)});
        row.note = stack.cut_bottom(line_height);
        row.count = stack.cut_bottom(line_height);
        row.organ = stack;
    } else {
        ui::Rect header = room.cut_top(std::min(side, room.h * 0.4F));
        row.organ = header.cut_left(side).inset(ui::line::fine);
        row.count = header.cut_left(side);
    }
    row.tube = room;
}

/// Takes the lines under the rows from `room`, and the grid from beside them.
void cut_full_foot(XrayLayout& xray, ui::Rect& room, float organs, ui::Rect& strip) {
    constexpr float least_rest = 440;
    constexpr float least_strip = 46;
    strip = room.cut_bottom(std::min(std::max(room.h - least_rest, least_strip), strip.h * 1.15F));
    if (xray.kind == nim::XrayKind::grid) {
        xray.grid = room.cut_right(room.w * 0.47F).inset(space::hair);
    }
    const float tally = organs > 4 ? 38 : 48;
    xray.leave = room.cut_bottom(tally);
    xray.legend = xray.leave;
    xray.now = room.cut_bottom(tally);
    room.cut_bottom(ui::line::thick);
}

/// The legend and the words "odd" and "even" are there only if that leaves the rows ample.
void cut_brief_foot(XrayLayout& xray, ui::Rect& room, float organs) {
    constexpr float line_height = 29;
    constexpr float two_lines = 50;
    constexpr float ample_row = 64;
    constexpr float ample_grid = 330;
    const bool is_grid = xray.kind == nim::XrayKind::grid;
    const float spare = room.h - 3 * line_height - (is_grid ? ample_grid : organs * ample_row);
    xray.legend = room.cut_bottom(spare > 2 * two_lines ? two_lines : 0);
    xray.leave = room.cut_bottom(spare > space::large ? line_height + space::small : line_height);
    if (!is_grid) {
        xray.now = room.cut_bottom(spare > space::large ? two_lines : line_height);
    }
}

/// In a tall window the grid is above the organs, and the button for both is beside them.
void cut_brief_grid(const ui::Canvas& canvas, ui::Rect& room, BoardLayout& layout) {
    constexpr float least_rows = 100;
    constexpr float link_width = 128;
    XrayLayout& xray = layout.xray.value();
    if (canvas.is_tall()) {
        xray.grid = room.cut_top(room.h - std::max(least_rows, room.h * 0.32F));
        layout.link = room.cut_right(link_width).centred({link_width - space::small, least_rows - space::hair});
    } else {
        xray.grid = room.cut_right(room.w * 0.47F);
    }
}

/// A few organs leave no empty film around them.
ui::Rect brief_frame(const ui::Rect& area, nim::XrayKind kind, float organs) {
    constexpr float trimmings = 180;
    const float most = kind == nim::XrayKind::grid ? area.h : organs * brief_measures.tallest_row + trimmings;
    return area.centred({area.w, std::min(area.h, most)});
}

/// Gives the film its frame and foot, and returns the room for its header and rows.
ui::Rect lay_out_film(const ui::Canvas& canvas, const ui::Rect& area, float organs, BoardLayout& layout) {
    XrayLayout& xray = layout.xray.value();
    if (!xray.is_brief) {
        xray.frame = area.inset(-space::small, 0);
        ui::Rect room = xray.frame.inset(space::medium, space::medium - 2);
        cut_full_foot(xray, room, organs, layout.strip);
        return room;
    }
    xray.frame = brief_frame(area, xray.kind, organs);
    ui::Rect room = xray.frame.inset(space::small + 2, space::small);
    cut_brief_foot(xray, room, organs);
    if (xray.kind == nim::XrayKind::grid) {
        cut_brief_grid(canvas, room, layout);
    }
    return room;
}

} // namespace

void lay_out_xray(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area, BoardLayout& layout) {
    constexpr float least_stacked_row = 116;
    const nim::Xray opening = nim::xray(match.rule(), match.position_at(0), match.position_at(0));
    XrayLayout& xray = layout.xray.emplace(XrayLayout{.kind = opening.kind, .is_brief = canvas.is_small()});
    for (const nim::XrayColumn& column : opening.columns) {
        xray.bags.push_back(column.bag);
    }
    Measures measures = xray.is_brief ? brief_measures : full_measures;
    // A few columns can be wide enough for words, unless they would crowd the drops beside them.
    if (xray.bags.size() < (layout.is_bagged() ? 5U : 4U)) {
        measures.column = full_measures.column;
    }
    ui::Rect room = lay_out_film(canvas, area, static_cast<float>(match.setup().piles.size()), layout);
    ui::Rect span = room;
    xray.header = room.cut_top(xray.kind == nim::XrayKind::grid ? 0 : measures.header);
    add_rows(match, room, measures.tallest_row, 0, layout);
    const float row_height = layout.rows.front().panel.h;
    const float tag = canvas.least_text_size() + ui::line::thin;
    xray.tag_height = row_height > 2 * tag ? tag : 0;
    if (xray.kind == nim::XrayKind::values) {
        const float width = measures.column * static_cast<float>(xray.bags.size());
        xray.columns = span.cut_right(width).columns(xray.bags.size(), ui::line::thin);
    }
    for (RowLayout& row : layout.rows) {
        const ui::Rect part = ui::Rect{span.x, row.panel.y, span.w, row.panel.h}.inset(ui::line::thin, 0);
        if (is_narrow(canvas, area) && row_height >= least_stacked_row) {
            divide_stacked(row, part, layout.is_bagged());
        } else {
            divide_side_by_side(row, part, layout.is_bagged(), measures);
        }
    }
    if (layout.is_bagged()) {
        const ui::Rect& tube = layout.rows.front().tube;
        add_bag_columns(xray, {tube.x, span.y, tube.w, span.h}, row_height, measures);
    }
}

} // namespace nim_game
