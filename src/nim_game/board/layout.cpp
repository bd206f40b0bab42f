#include "nim_game/board/layout.hpp"

#include "core/numbers.hpp"
#include "nim_game/board/layout_parts.hpp"
#include "nim_game/scenery/cast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nim_game {
namespace {

constexpr int most_lines = 6;
constexpr float set_gap = 0.45F; ///< In drops.
constexpr nim::Count longest_unbroken_set = 12;

ui::Rect inside_of(const ui::Rect& tube) {
    return tube.inset(std::min(ui::space::medium, tube.h / 4), ui::line::thin);
}

bool keeps_sets(const Grouping& grouping) {
    return grouping.set > 0 && grouping.set <= longest_unbroken_set;
}

/// How far along its line a drop is, in drops.
float offset_of(nim::Count place, const Grouping& grouping) {
    const nim::Count gaps = keeps_sets(grouping) ? place / grouping.set : 0;
    return static_cast<float>(place) + set_gap * static_cast<float>(gaps);
}

/// Every organ is wrapped as the longest is, so that their drops line up.
std::vector<ui::Rect> cells_in(const ui::Rect& tube, nim::Count places, nim::Count longest, const Grouping& grouping) {
    const Wrapping wrapping = wrapping_in(tube, longest, grouping);
    const ui::Rect room = inside_of(tube);
    const float pitch = wrapping.drop_width * 1.7F;
    const ui::Size size{std::min(room.w / wrapping.span, keeps_sets(grouping) ? wrapping.drop_width * 1.15F : pitch),
                        std::min(room.h / wrapping.lines, pitch)};
    const ui::Point corner = room.centred({size.w * wrapping.span, size.h * wrapping.lines}).origin();
    std::vector<ui::Rect> cells;
    for (nim::Count place = 0; place < places; ++place) {
        const nim::Count line = place / wrapping.per_line;
        cells.push_back({corner.x + size.w * offset_of(place % wrapping.per_line, grouping),
                         corner.y + size.h * static_cast<float>(line), size.w, size.h});
    }
    return cells;
}

/// How many of so many drops lie outside the row's bags.
nim::Count unbagged(const RowLayout& row, nim::Count drops) {
    if (!row.is_bagged) {
        return drops;
    }
    return row.set == 0 ? 0 : drops - drops % row.set;
}

/// The X-ray writes the worths of a tree and of a Prescription as a chart does. It has tags of its own for runs.
nim::Count charted_in(const BoardLayout& layout, const nim::Grip& grip, nim::Count known) {
    if (layout.xray && !layout.xray->is_scratch()) {
        return grip.is_tree || (grip.is_listed && !grip.splits()) ? nim::max_drops : 0;
    }
    return grip.is_tree || grip.is_listed ? known : 0;
}

void fill_tubes(const ui::Canvas& canvas, const nim::Match& match, nim::Counts charted, BoardLayout& layout) {
    constexpr float least_drop_height = 22;
    const nim::Rule& rule = match.rule();
    nim::Counts places = capacities(match);
    nim::Count longest = 0;
    charted.resize(places.size());
    for (std::size_t organ = 0; organ < places.size(); ++organ) {
        RowLayout& row = layout.rows[organ];
        row.set = grouping_of(rule, organ).set;
        row.charted = charted_in(layout, rule.grip(organ), charted[organ]);
        places[organ] = unbagged(row, places[organ]);
        // The chart of a Prescription ends one place after its drops.
        const bool runs_over = row.charted > 0 && rule.grip(organ).counts_from_end();
        longest = std::max(longest, rule.grip(organ).is_tree ? 0 : places[organ] + (runs_over ? 1 : 0));
    }
    for (std::size_t organ = 0; organ < places.size(); ++organ) {
        RowLayout& row = layout.rows[organ];
        const nim::Grip grip = rule.grip(organ);
        if (grip.is_tree) {
            row.tree = TreeLayout(grip.tree, places[organ], row.tube.inset(ui::space::hair));
            row.cells = row.tree.cells;
            continue;
        }
        Grouping grouping = grouping_of(rule, organ);
        ui::Rect tube = row.tube;
        const float band = 1.25F * std::max(canvas.least_text_size(), ui::type::note);
        if (row.charted > 0 && tube.h >= band + least_drop_height + 2 * ui::line::thin) {
            row.chart_height = tube.cut_bottom(band).h;
            grouping.one_line = true;
        } else if (layout.xray) {
            grouping.one_line = grouping.one_line || (grip.rises && !layout.xray->is_scratch());
            tube.cut_bottom(grouping.one_line ? layout.xray->tag_height : 0);
            tube = tube.inset(0, grouping.one_line || grouping.set > 0 ? std::min(ui::space::small, tube.h / 12) : 0);
            grouping.widest_drop = layout.is_bagged() ? layout.xray->cell.w : grouping.widest_drop;
        }
        row.cells = cells_in(tube, places[organ], longest, grouping);
    }
}

/// Of the board's height. A tree needs more, the wider it spreads.
std::vector<float> row_shares(const nim::Match& match) {
    std::vector<float> shares;
    for (std::size_t organ = 0; organ < match.setup().piles.size(); ++organ) {
        const nim::Grip grip = match.rule().grip(organ);
        const nim::Tree tree = grip.tree.first(grip.is_tree ? static_cast<std::size_t>(match.setup().piles[organ]) : 0);
        shares.push_back(std::clamp(0.3F + 0.45F * lanes_of(tree), 1.F, 2.F));
    }
    return shares;
}

/// A crowded board has no height to spare for it.
float ribbon_height(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area) {
    const float ample_row = canvas.form() == ui::Form::low ? 90 : 72;
    const bool has_room = area.h >= ample_row * static_cast<float>(match.setup().piles.size() + 1);
    return match.setup().variant.misere && has_room ? (canvas.is_small() ? 34 : 40) : 0;
}

} // namespace

Grouping grouping_of(const nim::Rule& rule, std::size_t organ) {
    // Where it matters which drops are neighbours, they stay in one line.
    return {.one_line = rule.grip(organ).splits(), .set = rule.lens_on({.organ = organ}).set};
}

Wrapping wrapping_in(const ui::Rect& tube, nim::Count places, const Grouping& grouping) {
    // Any gain is worth another line if that also makes the cells a fingertip high.
    constexpr float worth_a_line = 1.15F;
    const ui::Rect room = inside_of(tube);
    const nim::Count count = std::max<nim::Count>(places, 1);
    const nim::Count step = keeps_sets(grouping) ? grouping.set : 1;
    Wrapping best;
    for (int tried = 1; tried <= (grouping.one_line ? 1 : most_lines); ++tried) {
        const nim::Count per_line =
            std::min(count, core::divided_up(core::divided_up(count, static_cast<nim::Count>(tried)), step) * step);
        const float lines = static_cast<float>(core::divided_up(count, per_line));
        const float span = offset_of(per_line - 1, grouping) + 1;
        const float width = std::min({room.w / span, room.h / lines / cell_shape, grouping.widest_drop});
        if (width > best.drop_width * (room.h / lines >= ui::extent::control ? 1.01F : worth_a_line)) {
            best = {.lines = lines, .per_line = per_line, .span = span, .drop_width = width};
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

ui::Size bag_shape(nim::Count bag, nim::Count depth) {
    const float down = static_cast<float>(std::min(bag, depth));
    return {static_cast<float>(bag) / down, down};
}

bool is_narrow(const ui::Canvas& canvas, const ui::Rect& area) {
    constexpr float least_broad = 600;
    return canvas.is_tall() && area.w < least_broad;
}

void add_rows(const nim::Match& match, ui::Rect area, float tallest, float gap, BoardLayout& layout) {
    constexpr float link_width = 340;

    area.cut_right(match.rule().grip(0).pumps ? pipe_gutter : 0);
    const bool needs_link = match.rule().grip(0).both && layout.link.w == 0;
    if (needs_link) {
        gap = ui::extent::control + ui::space::medium;
        layout.link = area.centred({std::min(area.w - ui::space::large, link_width), ui::extent::control});
    }
    const std::vector<float> shares = row_shares(match);
    const float all = std::accumulate(shares.begin(), shares.end(), 0.F);
    const float gaps = gap * static_cast<float>(shares.size() - 1);
    const float unit = std::min((area.h - gaps) / all, tallest);
    area = area.centred({area.w, unit * all + gaps});
    for (const float share : shares) {
        layout.rows.push_back({.panel = area.cut_top(unit * share)});
        area.cut_top(gap);
    }
}

ui::Rect BoardLayout::bounds() const {
    const ui::Rect& top = rows.front().panel;
    return xray ? xray->frame : ui::Rect{top.x, top.y, top.w, rows.back().panel.bottom() - top.y};
}

ui::Rect BoardLayout::bag(std::size_t organ, std::size_t column) const {
    const XrayLayout& film = xray.value();
    const ui::Size shape = bag_shape(film.bags[column], film.bag_depth);
    return ui::Rect::around({film.columns[column].centre().x, rows[organ].panel.centre().y},
                            {shape.w * film.cell.w, shape.h * film.cell.h});
}

std::optional<Bag> BoardLayout::bag_of(const nim::Spot& spot, nim::Count kept) const {
    const nim::Count outside = unbagged(rows[spot.organ], kept);
    nim::Count first = outside;
    for (std::size_t column = 0; spot.place >= outside && spot.place < kept; ++column) {
        const nim::Count size = xray.value().bags.at(column) & (kept - outside);
        if (spot.place < first + size) {
            return Bag{.column = column, .first = first, .size = size};
        }
        first += size;
    }
    return std::nullopt;
}

ui::Rect BoardLayout::cell(const nim::Spot& spot, nim::Count kept) const {
    const RowLayout& row = rows[spot.organ];
    if (!row.is_bagged || spot.place < unbagged(row, kept)) {
        return row.cells.at(static_cast<std::size_t>(spot.place));
    }
    const XrayLayout& film = xray.value();
    if (const std::optional<Bag> holder = bag_of(spot, kept)) {
        const ui::Rect rect = bag(spot.organ, holder->column);
        const nim::Count place = spot.place - holder->first;
        const nim::Count across = place / film.bag_depth;
        return {rect.x + film.cell.w * static_cast<float>(across),
                rect.y + film.cell.h * static_cast<float>(place % film.bag_depth), film.cell.w, film.cell.h};
    }
    return ui::Rect::around(row.note.at(0.22F, 0.5F), film.cell * std::min(1.F, 0.5F * row.note.w / film.cell.w));
}

nim::Spot BoardLayout::aimed_at(const nim::Match& match, const nim::Spot& spot, ui::Point at) const {
    constexpr float link_share = 0.3F;
    const auto links = [&spot](const nim::Pile& run) {
        return run.organ == spot.organ && run.start < spot.place && spot.place < run.start + run.drops;
    };
    const bool is_on_link = match.rule().grip(spot.organ).takes_pairs() &&
                            std::ranges::any_of(match.position(), links) &&
                            at.x < cell(spot, nim::max_drops).at(link_share, 0).x;
    return {.organ = spot.organ, .place = spot.place - (is_on_link ? 1 : 0)};
}

BoardLayout lay_out_board(const ui::Canvas& canvas, const nim::Match& match, ui::Rect area, BoardMode mode,
                          nim::XrayStrength strength, const nim::Counts& charted) {
    BoardLayout layout;
    const float ribbon = area.cut_top(ribbon_height(canvas, match, area)).h;
    const bool has_strip = !canvas.is_small() && (mode == BoardMode::plain || mode == BoardMode::xray);
    const float strip_height = has_strip ? ui::type::body + ui::type::label * canvas.text_scale() : 0;
    layout.strip = ui::Rect(area).cut_bottom(strip_height);
    if ((mode == BoardMode::xray || mode == BoardMode::bare_xray) && strength != nim::XrayStrength::none) {
        lay_out_xray(canvas, match, area, strength, mode == BoardMode::bare_xray, layout);
    } else {
        area.cut_bottom(has_strip ? strip_height + ui::space::small : 0);
        lay_out_rows(canvas, match, area, layout);
    }
    fill_tubes(canvas, match, charted, layout);
    const ui::Rect board = layout.bounds();
    layout.ribbon = {board.x, board.y - ribbon, board.w, ribbon};
    return layout;
}

ui::Rect drop_in(const ui::Rect& cell) {
    return cell.centred({cell.w * 0.9F, cell.h * 0.92F}).fitted(drop_size);
}

} // namespace nim_game
