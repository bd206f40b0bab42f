#include "nim_game/board/layout.hpp"

#include "nim_game/scenery/cast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nim_game {
namespace {

constexpr float cell_shape = 1.3F; ///< Height over width.
constexpr float widest_cell = 54;
constexpr float link_height = 70;
constexpr float least_column = 58;

/// The most drops that each organ can ever hold.
nim::Counts capacities(const nim::Match& match) {
    nim::Counts most = match.setup().piles;
    for (std::size_t organ = most.size(); organ-- > 0;) {
        if (const std::optional<std::size_t> next = match.rule().grip(organ).flows_to) {
            most[*next] += most[organ];
        }
    }
    return most;
}

/// Wraps the places into as many lines as makes the drops largest.
std::vector<ui::Rect> cells_in(const ui::Rect& tube, nim::Count places, nim::Count longest, bool one_line) {
    const ui::Rect room = tube.inset(std::min(16.F, tube.h / 4), 2);
    const float count = static_cast<float>(std::max<nim::Count>(longest, 1));
    float best = 0;
    float lines = 1;
    for (int tried = 1; tried <= (one_line ? 1 : 4); ++tried) {
        const float across = std::ceil(count / static_cast<float>(tried));
        const float width = std::min({room.w / across, room.h / static_cast<float>(tried) / cell_shape, widest_cell});
        if (width > best * 1.15F) {
            best = width;
            lines = static_cast<float>(tried);
        }
    }
    const nim::Count per_line = static_cast<nim::Count>(std::ceil(count / lines));
    const ui::Size size{std::min(room.w / static_cast<float>(per_line), std::max(best * 1.15F, 41.F)), room.h / lines};
    std::vector<ui::Rect> cells;
    for (nim::Count place = 0; place < places; ++place) {
        const nim::Count line = place / per_line;
        cells.push_back({room.x + size.w * static_cast<float>(place % per_line),
                         room.y + size.h * static_cast<float>(line), size.w, size.h});
    }
    return cells;
}

void fill_tubes(const nim::Match& match, BoardLayout& layout) {
    const nim::Counts most = capacities(match);
    const nim::Count longest = *std::ranges::max_element(most);
    for (std::size_t organ = 0; organ < most.size(); ++organ) {
        RowLayout& row = layout.rows[organ];
        // Where it matters which drops are neighbours, they stay in one line, over the tags of their worth.
        const bool anywhere = match.rule().grip(organ).anywhere;
        ui::Rect tube = row.tube;
        tube.cut_bottom(anywhere && layout.xray ? 15 : 0);
        row.cells = cells_in(tube, most[organ], longest, anywhere);
    }
}

/// Panels for the organs, with room between two that can be taken from together.
void add_rows(const nim::Match& match, const ui::Rect& area, float tallest, float gap, BoardLayout& layout) {
    const std::size_t count = match.setup().piles.size();
    const bool linked = match.rule().grip(0).both;
    gap = linked ? link_height : gap;
    const float height = std::min(area.h, static_cast<float>(count) * (tallest + gap) - gap);
    for (const ui::Rect& panel : area.centred({area.w, height}).rows(count, gap)) {
        layout.rows.push_back({panel});
    }
    if (linked) {
        layout.link = area.centred({std::min(area.w - 40, 340.F), 54});
    }
}

void divide_row(RowLayout& row, float text_scale) {
    ui::Rect room = row.panel.inset(10, 5);
    row.roomy = row.panel.h >= 124;
    if (row.roomy) {
        row.organ = room.cut_left(std::min(140.F, room.h * 1.16F)).inset(4);
        row.count = room.cut_right(80).inset(4, 0);
        room = room.inset(4, 6);
        ui::Rect header = room.cut_top(std::min(room.h * 0.36F, 34 * text_scale));
        row.name = header.cut_left(header.w * 0.5F).moved({6, -2});
        row.note = header.moved({-6, -2});
        row.tube = room;
        return;
    }
    row.organ = room.cut_left(std::min(104.F, room.h * 1.16F));
    row.count = room.cut_right(row.panel.h > 80 ? 64 : 50);
    ui::Rect words = room.cut_left(row.panel.h > 80 ? 156 : 136).inset(5, 0);
    words = words.centred({words.w, std::min(words.h, 64.F)});
    row.name = words.cut_top(words.h * 0.56F);
    row.note = words;
    row.tube = room.centred({room.w, std::min(room.h + 4, 80.F)});
}

ui::Size bag_shape(nim::Count bag) {
    return bag == 1 ? ui::Size{1, 1} : ui::Size{static_cast<float>(bag) / 2, 2};
}

/// Columns as wide as their bags need, with what is left shared out.
void add_bag_columns(XrayLayout& xray, ui::Rect area, float row_height) {
    constexpr float padding = 22;
    const auto width_of = [](nim::Count bag, float cell) {
        return std::max(least_column, bag_shape(bag).w * cell + padding);
    };
    const auto total = [&](float cell) {
        return std::accumulate(xray.bags.begin(), xray.bags.end(), 0.F,
                               [&](float sum, nim::Count bag) { return sum + width_of(bag, cell); });
    };
    const float height = std::min(row_height * 0.38F, 50.F);
    float cell = std::min(41.F, height / 1.1F);
    while (cell > 8 && total(cell) > area.w) {
        cell -= 0.5F;
    }
    xray.cell = {cell, std::min(height, cell * cell_shape)};
    const float spare = (area.w - total(cell)) / static_cast<float>(xray.bags.size());
    for (const nim::Count bag : xray.bags) {
        xray.columns.push_back(area.cut_left(width_of(bag, cell) + spare).inset(2, 0));
    }
}

void divide_xray_row(RowLayout& row, const XrayLayout& xray, float right) {
    ui::Rect room{row.panel.x + 6, row.panel.y, right - row.panel.x - 6, row.panel.h};
    row.name = room.cut_left(34);
    row.organ = room.cut_left(xray.kind == nim::XrayKind::drops ? 82 : 58).inset(2);
    row.count = room.cut_right(54).inset(3, 2);
    if (xray.kind == nim::XrayKind::drops) {
        row.note = room.cut_right(72).inset(2);
    }
    row.tube = room.centred({room.w, std::min(room.h - 4, 130.F)});
}

void lay_out_xray(const nim::Match& match, const ui::Rect& area, BoardLayout& layout) {
    const nim::Xray opening = nim::xray(match.rule(), match.position_at(0), match.position_at(0));
    XrayLayout& xray = layout.xray.emplace(XrayLayout{opening.kind, area});
    for (const nim::XrayColumn& column : opening.columns) {
        xray.bags.push_back(column.bag);
    }
    ui::Rect room = area.inset(14, 12);
    layout.strip = room.cut_bottom(std::min(std::max(room.h - 440, 46.F), layout.strip.h * 1.15F));
    if (xray.kind == nim::XrayKind::grid) {
        xray.grid = room.cut_right(room.w * 0.47F).inset(4);
    }
    const float tally = match.setup().piles.size() > 4 ? 38 : 48;
    xray.leave = room.cut_bottom(tally);
    xray.now = room.cut_bottom(tally);
    room.cut_bottom(6);
    ui::Rect span = room;
    xray.header = room.cut_top(xray.kind == nim::XrayKind::grid ? 0 : 32);
    add_rows(match, room, 140, 0, layout);
    if (xray.kind == nim::XrayKind::values) {
        xray.columns =
            span.cut_right((least_column + 2) * static_cast<float>(xray.bags.size())).columns(xray.bags.size(), 4);
    }
    for (RowLayout& row : layout.rows) {
        divide_xray_row(row, xray, span.right());
    }
    if (xray.kind == nim::XrayKind::drops) {
        const RowLayout& row = layout.rows.front();
        add_bag_columns(xray, {row.tube.x, span.y, row.tube.w, span.h}, row.panel.h);
    }
}

} // namespace

ui::Rect BoardLayout::bag(std::size_t organ, std::size_t column) const {
    const XrayLayout& film = xray.value();
    const ui::Size shape = bag_shape(film.bags[column]);
    return ui::Rect::around({film.columns[column].centre().x, rows[organ].panel.centre().y},
                            {shape.w * film.cell.w, shape.h * film.cell.h});
}

ui::Rect BoardLayout::cell(const nim::Spot& spot, nim::Count kept) const {
    const RowLayout& row = rows[spot.organ];
    if (!is_bagged()) {
        return row.cells.at(spot.place);
    }
    const XrayLayout& film = xray.value();
    nim::Count place = spot.place;
    for (std::size_t column = 0; column < film.bags.size(); ++column) {
        const nim::Count size = film.bags[column] & kept;
        if (place < size) {
            const ui::Rect holder = bag(spot.organ, column);
            const nim::Count across = place / 2;
            return {holder.x + film.cell.w * static_cast<float>(across),
                    holder.y + film.cell.h * static_cast<float>(place % 2), film.cell.w, film.cell.h};
        }
        place -= size;
    }
    return ui::Rect::around(row.note.at(0.26F, 0.5F), film.cell);
}

BoardLayout lay_out_board(const nim::Match& match, ui::Rect area, BoardMode mode, float text_scale) {
    BoardLayout layout;
    ui::Rect rows = area;
    const bool bare = mode == BoardMode::bare || mode == BoardMode::bare_xray;
    layout.strip = rows.cut_bottom(bare ? 0 : 20 + 26 * text_scale);
    if (mode == BoardMode::xray || mode == BoardMode::bare_xray) {
        lay_out_xray(match, area.inset(-8, 0), layout);
    } else {
        rows.cut_bottom(bare ? 0 : 8);
        add_rows(match, rows, 156, match.setup().piles.size() > 4 ? 6 : 14, layout);
        for (RowLayout& row : layout.rows) {
            divide_row(row, text_scale);
        }
    }
    if (!layout.is_bagged()) {
        fill_tubes(match, layout);
    }
    return layout;
}

ui::Rect drop_in(const ui::Rect& cell) {
    return cell.centred({cell.w * 0.9F, cell.h * 0.92F}).fitted(drop_size);
}

} // namespace nim_game
