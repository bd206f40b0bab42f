#include "nim_game/board/layout_parts.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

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
    .header = 32, .tallest_row = 260, .key = 34, .organ = 72, .count = 54, .tray = 72, .column = 58, .bag_padding = 22};
constexpr Measures brief_measures{
    .header = 26, .tallest_row = 260, .key = 0, .organ = 48, .count = 42, .tray = 62, .column = 42, .bag_padding = 19};

/// Whether there is room for the drops themselves in the bags, beside any sets.
bool bags_hold_drops(const nim::Lens& lens) {
    constexpr nim::Count largest_set = 8;
    return lens.bags_drops() || lens.counting == nim::Counting::odd_chambers ||
           (lens.counting == nim::Counting::remainders && lens.set <= largest_set);
}

/// Bags with so many lines of drops, as large as fits.
struct BagSizes {
    BagSizes(const nim::Counts& bags, nim::Count lines, ui::Size room, const Measures& measures) : depth(lines) {
        constexpr ui::Size largest_cell{56, 70};
        constexpr float least_cell = 6;
        // The rest of the row is for the lines between twins.
        const float height = std::min(room.h * (depth == 1 ? 0.54F : 0.33F), largest_cell.h);
        float across = std::min(largest_cell.w, height / 1.1F) + 0.5F;
        do {
            across -= 0.5F;
            widths.clear();
            for (const nim::Count bag : bags) {
                widths.push_back(std::max(measures.column, bag_shape(bag, depth).w * across + measures.bag_padding));
            }
        } while (across > least_cell && total() > room.w);
        cell = {across, std::min(height, across * cell_shape)};
    }

    float total() const { return std::accumulate(widths.begin(), widths.end(), 0.F); }

    nim::Count depth;
    ui::Size cell;
    std::vector<float> widths;
};

/// Columns as wide as their bags need, with what is left shared out.
void add_bag_columns(XrayLayout& xray, ui::Rect area, float row_height, const Measures& measures) {
    const BagSizes flat(xray.bags, 1, {area.w, row_height}, measures);
    const BagSizes deep(xray.bags, 2, {area.w, row_height}, measures);
    const BagSizes& best = flat.cell.w > deep.cell.w ? flat : deep;
    xray.cell = best.cell;
    xray.bag_depth = best.depth;
    const float spare = (area.w - best.total()) / static_cast<float>(xray.bags.size());
    for (const float width : best.widths) {
        xray.columns.push_back(area.cut_left(width + spare).inset(ui::line::fine, 0));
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

/// The legend, and the words under the counts, are there only if that leaves the rows ample.
void cut_foot(XrayLayout& xray, ui::Rect& room, float organs, bool wants_legend) {
    constexpr float line_height = 29;
    constexpr float two_lines = 50;
    constexpr float ample_row = 64;
    constexpr float ample_grid = 330;
    const bool is_grid = xray.kind == nim::XrayKind::grid;
    const float spare = room.h - (xray.has_verdict() ? 3 * line_height : 0) -
                        (is_grid && xray.is_brief ? ample_grid : organs * ample_row);
    const float legend = xray.is_brief || is_grid ? two_lines : line_height;
    xray.legend = room.cut_bottom(wants_legend && spare > legend + two_lines ? legend : 0);
    if (xray.has_verdict()) {
        const bool is_ample = spare > space::large || !xray.is_brief;
        xray.verdict = room.cut_bottom(is_ample ? line_height + space::medium : line_height);
        const bool has_counts = !is_grid && xray.kind != nim::XrayKind::doses;
        xray.counts = room.cut_bottom(!has_counts ? 0 : (spare > space::large ? two_lines : line_height));
    }
}

/// In a tall window the grid is above the organs, and the button for both is beside them.
void cut_tall_grid(ui::Rect& room, BoardLayout& layout) {
    constexpr float least_rows = 100;
    constexpr float link_width = 128;
    layout.xray.value().grid = room.cut_top(room.h - std::max(least_rows, room.h * 0.28F));
    layout.link = room.cut_right(link_width).centred({link_width - space::small, least_rows - space::hair});
}

/// A few organs leave no empty film around them.
ui::Rect brief_frame(const ui::Rect& area, nim::XrayKind kind, float rows_height) {
    constexpr float trimmings = 180;
    const float most = kind == nim::XrayKind::grid ? area.h : rows_height + trimmings;
    return area.centred({area.w, std::min(area.h, most)});
}

/// Gives the film its frame and foot, and returns the room for its header and rows.
ui::Rect lay_out_film(const ui::Canvas& canvas, const ui::Rect& area, float organs, bool wants_legend,
                      const Measures& measures, BoardLayout& layout) {
    constexpr float least_rest = 440;
    constexpr float least_strip = 46;
    XrayLayout& xray = layout.xray.value();
    const bool is_grid = xray.kind == nim::XrayKind::grid;
    if (!xray.is_brief) {
        xray.frame = area.inset(-space::small, 0);
        ui::Rect room = xray.frame.inset(space::medium, space::medium - 2);
        layout.strip = room.cut_bottom(std::min(std::max(room.h - least_rest, least_strip), layout.strip.h * 1.15F));
        xray.grid = room.cut_right(is_grid ? room.w * 0.5F : 0).inset(is_grid ? space::hair : 0);
        cut_foot(xray, room, organs, wants_legend);
        return room;
    }
    xray.frame = brief_frame(area, xray.kind, organs * measures.tallest_row);
    ui::Rect room = xray.frame.inset(space::small + 2, space::small);
    // A map on its side needs all the height that there is.
    if (is_grid && !canvas.is_tall()) {
        xray.grid = room.cut_right(room.w * 0.47F);
    }
    cut_foot(xray, room, organs, wants_legend);
    if (is_grid && canvas.is_tall()) {
        cut_tall_grid(room, layout);
    }
    return room;
}

/// Takes the scratch grid from `room`: from beside the organs, or in a narrow film from under them if both then have
/// height enough.
void cut_scratch_grid(XrayLayout& xray, ui::Rect& room, std::size_t organs, bool narrow, const Measures& measures) {
    constexpr float least_line = 34;
    constexpr float wide_column = 48;
    const float lines = static_cast<float>(organs);
    const float columns = static_cast<float>(xray.bags.size());
    const float line = std::min((room.h - measures.header) / lines / 2, ui::extent::big_control);
    const bool is_beside = !narrow || line < least_line;
    const float column = xray.is_brief || columns < 5 ? ui::extent::control : wide_column;
    ui::Rect grid = is_beside ? room.cut_right(std::min(room.w * 0.5F, columns * column + measures.count))
                              : room.cut_bottom(measures.header + lines * line);
    xray.labels = grid.cut_left(is_beside ? 0 : measures.organ + measures.count);
    xray.sums = grid.cut_right(is_beside ? measures.count : ui::extent::control);
    xray.columns = grid.columns(xray.bags.size(), 0);
    xray.header = grid.cut_top(measures.header);
    xray.lines = grid.rows(organs, 0);
    room.cut_top(is_beside ? measures.header : 0);
}

void lay_out_scratch(const nim::Match& match, ui::Rect room, bool narrow, const Measures& measures,
                     BoardLayout& layout) {
    cut_scratch_grid(layout.xray.value(), room, match.setup().piles.size(), narrow, measures);
    add_rows(match, room, room.h, 0, layout);
    for (RowLayout& row : layout.rows) {
        divide_side_by_side(row, row.panel.inset(ui::line::thin, 0), false, measures);
    }
}

/// Shares each tube between its full sets, if it can have any, and the columns.
void add_bags(const nim::Match& match, const ui::Rect& span, const Measures& measures, BoardLayout& layout) {
    constexpr float ample_column = 104;
    XrayLayout& xray = layout.xray.value();
    const nim::Count set = match.rule().lens().set;
    const ui::Rect tube = layout.rows.front().tube;
    const bool has_sets = set > 0 && std::ranges::max(match.setup().piles) >= set;
    const float width =
        has_sets ? std::min(tube.w * 0.45F, ample_column * static_cast<float>(xray.bags.size())) : tube.w;
    add_bag_columns(xray, {tube.right() - width, span.y, width, span.h}, layout.rows.front().panel.h, measures);
    for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
        RowLayout& row = layout.rows[organ];
        row.is_bagged = nim::can_count(match.rule(), organ);
        row.tube.cut_right(has_sets ? width : 0);
    }
}

void lay_out_bags(const ui::Canvas& canvas, const nim::Match& match, ui::Rect room, bool narrow,
                  const Measures& measures, BoardLayout& layout) {
    constexpr float least_stacked_row = 116;
    XrayLayout& xray = layout.xray.value();
    ui::Rect span = room;
    xray.header = room.cut_top(xray.kind == nim::XrayKind::grid ? 0 : measures.header);
    add_rows(match, room, measures.tallest_row, 0, layout);
    span.w = layout.rows.front().panel.w;
    const float row_height =
        std::ranges::min(layout.rows, {}, [](const RowLayout& row) { return row.panel.h; }).panel.h;
    const float tag = canvas.least_text_size() + space::small;
    xray.tag_height = row_height > 2 * tag ? tag : 0;
    if (!xray.holds_drops && !xray.bags.empty() && xray.kind != nim::XrayKind::doses) {
        const float width = measures.column * static_cast<float>(xray.bags.size());
        xray.columns = span.cut_right(width).columns(xray.bags.size(), ui::line::thin);
    }
    for (RowLayout& row : layout.rows) {
        const ui::Rect part = ui::Rect{span.x, row.panel.y, span.w, row.panel.h}.inset(ui::line::thin, 0);
        if (narrow && row_height >= least_stacked_row) {
            divide_stacked(row, part, xray.holds_drops);
        } else {
            divide_side_by_side(row, part, xray.holds_drops, measures);
        }
    }
    if (xray.holds_drops) {
        add_bags(match, span, measures, layout);
    }
}

} // namespace

void lay_out_xray(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area, nim::XrayStrength strength,
                  bool is_bare, BoardLayout& layout) {
    const nim::Xray opening = nim::xray(match.rule(), match.position_at(0), match.position_at(0));
    XrayLayout& xray =
        layout.xray.emplace(XrayLayout{.kind = opening.kind, .strength = strength, .is_brief = canvas.is_small()});
    xray.holds_drops = !xray.is_scratch() && bags_hold_drops(match.rule().lens());
    for (const nim::XrayColumn& column : opening.columns) {
        xray.bags.push_back(column.bag);
    }
    Measures measures = xray.is_brief ? brief_measures : full_measures;
    // A few columns can be wide enough for words, unless they would crowd the drops beside them.
    if (xray.bags.size() < (opening.kind == nim::XrayKind::drops ? 5U : 4U)) {
        measures.column = full_measures.column;
    }
    // A tree grows into whatever height it is given.
    if (nim::has_ailment(match.setup().variant, nim::Ailment::capillaries)) {
        measures.tallest_row *= 2;
    }
    const float organs = static_cast<float>(match.setup().piles.size());
    // Elsewhere the sentence under the board is the legend, unless a verdict has taken its place.
    const bool wants_legend =
        is_bare ? !(xray.is_scratch() && xray.is_brief) : xray.has_verdict() && xray.kind != nim::XrayKind::drops;
    const ui::Rect room = lay_out_film(canvas, area, organs, wants_legend, measures, layout);
    if (xray.is_scratch() && xray.kind != nim::XrayKind::grid) {
        lay_out_scratch(match, room, is_narrow(canvas, area), measures, layout);
    } else {
        lay_out_bags(canvas, match, room, is_narrow(canvas, area), measures, layout);
    }
}

} // namespace nim_game
