#include "nim_game/board/conditions.hpp"

#include "nim/grip.hpp"
#include "nim/marking.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim_game/board/layout.hpp"
#include "nim_game/board/vessels.hpp"
#include "nim_game/board/view.hpp"
#include "nim_game/scenery/labels.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"
#include "ui/gui.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;

constexpr ui::Color membrane{0x62f0d0};
constexpr ui::Color plasm{0x1c7a74};
constexpr ui::Color spent_plasm{0x1a4c52};
constexpr ui::Color clot_color{0x9a6cf0};
constexpr ui::Color reach_color{0xffa64d};
constexpr ui::Color reach_tray{0x8f4f1c};

/// Round so many drops of one line, from a place.
ui::Rect span_of(const RowLayout& row, nim::Count first, nim::Count drops) {
    const ui::Rect& start = row.cells[static_cast<std::size_t>(first)];
    const ui::Rect drop = drop_in(start);
    return {start.x, drop.y, row.cells[static_cast<std::size_t>(first + drops - 1)].right() - start.x, drop.h};
}

nim::Counts places_in(const std::vector<nim::Spot>& spots, std::size_t organ) {
    nim::Counts places;
    for (const nim::Spot& spot : spots) {
        if (spot.organ == organ) {
            places.push_back(spot.place);
        }
    }
    return places;
}

std::vector<nim::Spot> marked_in(const BoardView& view) {
    return view.marked ? nim::marked_spots(view.position(), *view.marked) : std::vector<nim::Spot>();
}

/// A cell that can divide no more has lost its shine.
void draw_membrane(ui::Gui& gui, const RowLayout& row, const nim::Pile& cell, bool is_alive, bool is_new) {
    const ui::Rect span = span_of(row, cell.start, cell.drops);
    // A chart begins just below.
    const float most_swell = row.chart_height > 0 ? ui::space::hair : span.h * 0.16F;
    const float swell = std::min(most_swell, (row.cells.front().h - span.h) / 2 + ui::line::thin);
    const ui::Rect rect = span.inset(row.cells.front().w * 0.04F, -swell);
    const float radius = std::min(rect.w, rect.h) / 2;
    const float wall = std::clamp(rect.h / 16, 1.5F, ui::line::usual);
    const ui::Color edge = is_alive ? membrane : mix(membrane, spent_plasm, 0.6F);
    gui.box(rect, radius, is_alive ? plasm : spent_plasm, {is_new ? palette::focus : edge, wall});
    if (is_alive) {
        gui.fill({rect.x + radius * 0.8F, rect.y + 1.6F * wall, (rect.w - 1.6F * radius) * 0.4F, wall * 0.8F},
                 palette::white.faded(0.4F), wall / 2);
    }
}

/// Any two neighbours are stuck together.
void draw_clots(ui::Gui& gui, const RowLayout& row, const nim::Pile& run, const nim::Counts& marked) {
    for (nim::Count place = run.start; place + 1 < run.start + run.drops; ++place) {
        const ui::Rect pair = span_of(row, place, 2);
        const bool is_marked = marked == nim::Counts{place, place + 1};
        const ui::Rect bridge =
            ui::Rect::around(pair.at(0.5F, is_marked ? 0.45F : 0.66F), {pair.w / 2, pair.h * 0.26F});
        const ui::Color color = is_marked ? palette::focus : clot_color;
        const ui::Stroke ink{palette::ink, std::clamp(pair.h / 20, 1.F, ui::line::thin)};
        gui.box(bridge, bridge.h / 2, color, ink);
        gui.box(bridge.centred(ui::Size{1.5F, 1.5F} * bridge.h), bridge.h * 0.75F, color, ink);
    }
}

/// Behind the drops that may be taken, which may lie on several lines.
void draw_reach(ui::Gui& gui, const RowLayout& row, const nim::Pile& pile, nim::Count most) {
    nim::Count first = pile.drops - most;
    for (nim::Count next = first + 1; next <= pile.drops; ++next) {
        if (next == pile.drops ||
            row.cells[static_cast<std::size_t>(next)].y != row.cells[static_cast<std::size_t>(first)].y) {
            const ui::Rect span = span_of(row, first, next - first);
            const ui::Rect tray = span.inset(0, -std::min(ui::space::hair, (row.cells.front().h - span.h) / 2));
            gui.box(tray, std::min(ui::radius::control, tray.h / 3), reach_tray, {reach_color, ui::line::fine});
            first = next;
        }
    }
}

/// The chart itself, with the pile's own worth on a plate. Where a press on a drop takes it and all after it, that drop
/// has the worth that is left; elsewhere, that of a pile which ends with it.
void draw_chart_under(ui::Gui& gui, const BoardLayout& layout, const nim::Rule& rule, const nim::Pile& pile) {
    const RowLayout& row = layout.rows[pile.organ];
    const nim::Count first = rule.grip(pile.organ).counts_from_end() ? 0 : 1;
    for (nim::Count drops = first; drops <= std::min(pile.drops, row.charted) && !row.cells.empty(); ++drops) {
        const ui::Rect start = span_of(row, 0, 1);
        ui::Rect drop = start.moved({start.w * static_cast<float>(pile.start + drops - first), 0});
        if (rule.grip(pile.organ).divides) {
            drop = ui::Rect::around({huddled(layout, pile, drop).centre().x, drop.centre().y},
                                    {drop.w * 0.9F, drop.h + ui::space::hair});
        }
        const ui::Rect place{drop.x, drop.bottom() + ui::line::fine, drop.w, row.chart_height};
        const Phrase worth = numeral(rule.value({.drops = drops, .organ = pile.organ}).value_or(0));
        if (drops == pile.drops) {
            draw_number_plate(gui, place.centre(), worth, palette::sky);
        } else if (drop.w >= gui.least_text_size() * 1.05F) {
            ui::write_what_fits(gui, {worth}, place, ui::heading(ui::type::note, palette::sky));
        }
    }
}

/// Long runs are hard to count at a glance.
void write_length(ui::Gui& gui, const RowLayout& row, const nim::Pile& run) {
    constexpr nim::Count easily_counted = 3;
    const ui::Rect span = span_of(row, run.start, run.drops);
    const float height = gui.least_text_size() + ui::space::small;
    const ui::Rect place{span.x, span.y - span.h * 0.2F - height, span.w, height};
    if (run.drops > easily_counted && place.y >= row.tube.y) {
        ui::write_what_fits(gui, {numeral(run.drops)}, place, ui::heading(ui::type::body));
    }
}

} // namespace

std::optional<ui::Color> condition_glass(const nim::Rule& rule, std::size_t organ) {
    const nim::Grip grip = rule.grip(organ);
    if (condition_art(rule, organ).empty()) {
        return std::nullopt;
    }
    if (grip.is_tree) {
        return ui::Color{0x220c2e};
    }
    if (grip.divides) {
        return ui::Color{0x0f3340};
    }
    if (grip.anywhere) {
        return grip.takes_pairs() ? ui::Color{0x33246e} : ui::Color{0x4a2468};
    }
    return grip.is_listed ? ui::Color{0x66380f} : ui::Color{0x1f3d66};
}

void draw_conditions(ui::Gui& gui, const BoardLayout& layout, const BoardView& view,
                     const std::vector<nim::Spot>& pointed_at) {
    const nim::Rule& rule = view.match.rule();
    const std::vector<nim::Spot> marked = marked_in(view);
    const bool shows_worths = layout.xray && !layout.xray->is_scratch();
    for (const nim::Pile& pile : view.position()) {
        const RowLayout& row = layout.rows[pile.organ];
        const nim::Grip grip = rule.grip(pile.organ);
        if (grip.is_tree) {
            draw_vessels(gui, row.tree,
                         {.full = nim::places_of(pile),
                          .pointed_at = places_in(pointed_at, pile.organ),
                          .marked = places_in(marked, pile.organ),
                          .is_on_film = layout.xray.has_value(),
                          .is_alive = true});
        } else if (grip.takes_pairs()) {
            draw_clots(gui, row, pile, places_in(marked, pile.organ));
        } else if (!shows_worths && !grip.is_listed && !condition_art(rule, pile.organ).empty()) {
            draw_reach(gui, row, pile, grip.most_from(pile));
        }
    }
    for (const nim::Pile& pile : view.left()) {
        const nim::Grip grip = rule.grip(pile.organ);
        if (grip.divides && pile.drops > 0 && !shows_worths) {
            const bool is_new = std::ranges::count(view.position(), pile) == 0;
            draw_membrane(gui, layout.rows[pile.organ], pile, grip.can_move(pile), is_new);
        }
    }
}

void draw_condition_labels(ui::Gui& gui, const BoardLayout& layout, const BoardView& view) {
    const nim::Rule& rule = view.match.rule();
    const nim::Position left = view.left();
    for (const nim::Pile& pile : left) {
        const RowLayout& row = layout.rows[pile.organ];
        const nim::Grip grip = rule.grip(pile.organ);
        if (grip.is_tree && row.charted > 0) {
            draw_branch_worths(gui, row.tree, pile, nim::places_of(pile));
        } else if (row.chart_height > 0) {
            draw_chart_under(gui, layout, rule, pile);
        }
        const bool is_split = std::ranges::count(left, pile.organ, &nim::Pile::organ) > 1;
        if (grip.splits() && is_split && !layout.xray && !condition_art(rule, pile.organ).empty()) {
            write_length(gui, row, pile);
        }
    }
    const std::vector<nim::Spot> marked = marked_in(view);
    for (const nim::Pile& pile : view.position()) {
        const RowLayout& row = layout.rows[pile.organ];
        const bool is_marked = !marked.empty() && marked.front().organ == pile.organ;
        if (is_marked && rule.grip(pile.organ).is_tree) {
            draw_scissors(gui, row.tree, marked.front().place);
        } else if (!is_marked && !row.is_bagged) {
            draw_amounts(gui, rule, pile,
                         [&row](nim::Count place) { return drop_in(row.cells[static_cast<std::size_t>(place)]); });
        }
    }
}

ui::Rect huddled(const BoardLayout& layout, const nim::Pile& cell, const ui::Rect& drop) {
    const ui::Rect span = span_of(layout.rows[cell.organ], cell.start, cell.drops);
    const float drops = static_cast<float>(cell.drops);
    const float x = std::lerp(span.centre().x, drop.centre().x, (drops - 0.5F) / drops);
    return ui::Rect::around({x, drop.centre().y}, drop.size() * 0.84F);
}

} // namespace nim_game
