#include "nim/grouping.hpp"
#include "nim/skills.hpp"
#include "nim_game/board/xray_parts.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color set_aside{0x030d1c};
constexpr ui::Color set_edge{0x4a6c94};

ui::Rect around_drops(const ui::Rect& first, const ui::Rect& last) {
    const ui::Rect drop = drop_in(first);
    const float margin = std::min({space::small, first.w * 0.2F, (first.h - drop.h) / 2 + 1});
    return ui::Rect{drop.x, drop.y, drop_in(last).right() - drop.x, drop.h}.inset(-margin);
}

/// A long set may go on in the next line.
void draw_sets(ui::Canvas& canvas, const RowLayout& row, nim::Count drops) {
    const nim::Count in_sets = drops - drops % row.set;
    std::size_t first = 0;
    for (std::size_t next = 1; next <= in_sets; ++next) {
        if (next % row.set == 0 || row.cells[next].y != row.cells[first].y) {
            const ui::Rect tray = around_drops(row.cells[first], row.cells[next - 1]);
            canvas.box(tray, std::min(ui::radius::control, tray.h / 3), set_aside, {set_edge, ui::line::fine});
            first = next;
        }
    }
}

/// A run in a capsule, and under it the first of the wordings that fits.
void draw_run(ui::Canvas& canvas, const BoardLayout& layout, const nim::Pile& run,
              std::initializer_list<Phrase> wordings, ui::Color color) {
    const std::vector<ui::Rect>& cells = layout.rows[run.organ].cells;
    const ui::Rect& first = cells[static_cast<std::size_t>(run.start)];
    ui::Rect capsule = around_drops(first, cells[static_cast<std::size_t>(run.start + run.drops - 1)]);
    // The next may begin at the very next place.
    capsule = capsule.inset(std::max(0.F, first.x + 1 - capsule.x), 0);
    canvas.box(capsule, std::min(capsule.w, capsule.h) / 2.5F, xray_color::column, {color, ui::line::fine});
    const ui::Rect room{capsule.x, capsule.bottom(), capsule.w, layout.xray.value().tag_height};
    const ui::TextStyle style = ui::heading(ui::type::body, palette::ink);
    for (const Phrase& words : wordings) {
        if (const ui::Size inside{room.w - ui::line::fine, room.h}; canvas.fits(words, inside, style)) {
            const float width = std::min(room.w, canvas.measure(words, inside, style).w + space::medium);
            canvas.fill(room.centred({width, room.h}), color, ui::radius::small);
            canvas.text(words, room.centred(inside), style);
            return;
        }
    }
}

/// With a verdict, the smallest is gold if it may be taken.
void draw_doses(ui::Canvas& canvas, const BoardLayout& layout, const nim::Rule& rule, const nim::Position& position) {
    for (const nim::Bunch& dose : nim::group(rule, position, nim::Skill::doses).bunches) {
        draw_run(canvas, layout, {.drops = dose.drops, .start = dose.first}, {numeral(dose.drops)},
                 dose.lonely && layout.xray.value().has_verdict() ? palette::focus : palette::sky);
    }
}

} // namespace

void draw_groups(ui::Gui& gui, const BoardLayout& layout, const nim::Rule& rule, const nim::Position& position) {
    for (const nim::Pile& pile : position) {
        const RowLayout& row = layout.rows[pile.organ];
        if (!nim::can_count(rule, pile.organ)) {
            gui.fill(row.panel.inset(0, std::min(space::small, row.panel.h / 14)), set_aside, ui::radius::small);
        } else if (row.set > 0) {
            draw_sets(gui, row, pile.drops);
        } else if (rule.grip(pile.organ).rises) {
            draw_doses(gui, layout, rule, position);
        } else if (pile.drops > 0 && rule.grip(pile.organ).splits()) {
            const nim::Count worth = rule.value(pile).value_or(0);
            draw_run(gui, layout, pile, {trn("worth {count}", "worth {count}", worth), numeral(worth)}, palette::sky);
        }
    }
    const XrayLayout& film = layout.xray.value();
    const RowLayout& top = layout.rows.front();
    if (top.is_bagged && top.tube.right() <= film.columns.front().x) {
        ui::write_what_fits(gui, {trn("Sets of {count}", "Sets of {count}", top.set)}, crossing(top.tube, film.header),
                            ui::heading(ui::type::body, xray_color::faint));
    }
}

} // namespace nim_game
