#include "nim_game/board/layout.hpp"

#include "nim_game/board/layout_parts.hpp"
#include "nim_game/scenery/cast.hpp"

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

constexpr float widest_drop = 72;
constexpr int most_lines = 6;

ui::Rect inside_of(const ui::Rect& tube) {
    return tube.inset(std::min(ui::space::medium, tube.h / 4), ui::line::thin);
}

/// Every organ is wrapped as the longest is, so that their drops line up.
std::vector<ui::Rect> cells_in(const ui::Rect& tube, nim::Count places, nim::Count longest, bool one_line) {
    constexpr float widest_pitch = 1.7F;
    const Wrapping wrapping = wrapping_in(tube, longest, one_line);
    const float across = std::max(1.F, std::ceil(static_cast<float>(longest) / wrapping.lines));
    const ui::Rect room = inside_of(tube);
    const float pitch = wrapping.drop_width * widest_pitch;
    const ui::Size size{std::min(room.w / across, pitch), std::min(room.h / wrapping.lines, pitch)};
    const ui::Point corner = room.centred({size.w * across, size.h * wrapping.lines}).origin();
    const nim::Count per_line = static_cast<nim::Count>(across);
    std::vector<ui::Rect> cells;
    for (nim::Count place = 0; place < places; ++place) {
        const nim::Count line = place / per_line;
        cells.push_back({corner.x + size.w * static_cast<float>(place % per_line),
                         corner.y + size.h * static_cast<float>(line), size.w, size.h});
    }
    return cells;
}

void fill_tubes(const nim::Match& match, BoardLayout& layout) {
    const nim::Counts most = capacities(match);
    const nim::Count longest = std::ranges::max(most);
    for (std::size_t organ = 0; organ < most.size(); ++organ) {
        RowLayout& row = layout.rows[organ];
        // Where it matters which drops are neighbours, they stay in one line, over the tags of their worth.
        const bool anywhere = match.rule().grip(organ).anywhere;
        ui::Rect tube = row.tube;
        tube.cut_bottom(anywhere && layout.xray ? layout.xray->tag_height : 0);
        row.cells = cells_in(tube, most[organ], longest, anywhere);
    }
}

} // namespace

Wrapping wrapping_in(const ui::Rect& tube, nim::Count places, bool one_line) {
    // Any gain is worth another line if that also makes the cells a fingertip high.
    constexpr float worth_a_line = 1.15F;
    const ui::Rect room = inside_of(tube);
    const float count = static_cast<float>(std::max<nim::Count>(places, 1));
    Wrapping best;
    for (int tried = 1; tried <= (one_line ? 1 : most_lines); ++tried) {
        const float lines = static_cast<float>(tried);
        const float width = std::min({room.w / std::ceil(count / lines), room.h / lines / cell_shape, widest_drop});
        if (width > best.drop_width * (room.h / lines >= ui::extent::control ? 1.01F : worth_a_line)) {
            best = {.lines = lines, .drop_width = width};
        }
    }
    return best;
}

nim::Counts capacities(const nim::Match& match) {
    nim::Counts most = match.setup().piles;
    for (std::size_t organ = most.size(); organ-- > 0;) {
        if (const std::optional<std::size_t> next = match.rule().grip(organ).flows_to) {
            most[*next] += most[organ];
        }
    }
    return most;
}

ui::Size bag_shape(nim::Count bag) {
    return bag == 1 ? ui::Size{1, 1} : ui::Size{static_cast<float>(bag) / 2, 2};
}

bool is_narrow(const ui::Canvas& canvas, const ui::Rect& area) {
    constexpr float least_broad = 600;
    return canvas.is_tall() && area.w < least_broad;
}

void add_rows(const nim::Match& match, const ui::Rect& area, float tallest, float gap, BoardLayout& layout) {
    constexpr float link_width = 340;
    const std::size_t count = match.setup().piles.size();
    const bool needs_link = match.rule().grip(0).both && layout.link.w == 0;
    if (needs_link) {
        gap = ui::extent::control + ui::space::medium;
        layout.link = area.centred({std::min(area.w - ui::space::large, link_width), ui::extent::control});
    }
    const float height = std::min(area.h, static_cast<float>(count) * (tallest + gap) - gap);
    for (const ui::Rect& panel : area.centred({area.w, height}).rows(count, gap)) {
        layout.rows.push_back({.panel = panel});
    }
}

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
    return ui::Rect::around(row.note.at(0.22F, 0.5F), film.cell * std::min(1.F, 0.5F * row.note.w / film.cell.w));
}

BoardLayout lay_out_board(const ui::Canvas& canvas, const nim::Match& match, ui::Rect area, BoardMode mode) {
    BoardLayout layout;
    const bool has_strip = !canvas.is_small() && (mode == BoardMode::plain || mode == BoardMode::xray);
    const float strip_height = has_strip ? ui::type::body + ui::type::label * canvas.text_scale() : 0;
    layout.strip = ui::Rect(area).cut_bottom(strip_height);
    if (mode == BoardMode::xray || mode == BoardMode::bare_xray) {
        lay_out_xray(canvas, match, area, layout);
    } else {
        area.cut_bottom(has_strip ? strip_height + ui::space::small : 0);
        lay_out_rows(canvas, match, area, layout);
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
