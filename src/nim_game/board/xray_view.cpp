#include "nim_game/board/xray_view.hpp"

#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

namespace palette = ui::palette;

constexpr ui::Color odd_column{0x303838};

nim::Xray xray_of(const BoardView& view, const nim::Position& position) {
    return nim::xray(view.match.rule(), position, view.match.position_at(0));
}

ui::Rect crossing(const ui::Rect& column, const ui::Rect& row) {
    return {column.x, row.y, column.w, row.h};
}

void draw_bag(ui::Gui& gui, const BoardLayout& layout, const nim::XrayColumn& facts, std::size_t organ,
              std::size_t column) {
    const ui::Rect place = crossing(layout.xray.value().columns[column], layout.rows[organ].panel);
    const int count = facts.per_organ[organ];
    if (count == 0) {
        gui.text(numeral(0), place.inset(2), ui::heading(24, xray_color::faint));
    } else if (layout.is_bagged()) {
        const float margin = std::min(6.F, layout.xray.value().cell.h / 6);
        gui.box(layout.bag(organ, column).inset(-margin - 1, -margin), 2 * margin + 2, xray_color::bag,
                {palette::sky, std::max(2.F, margin / 2)});
    } else {
        const ui::Rect bag = place.centred({place.w - 10, std::min(place.h - 6, 46.F)});
        gui.box(bag, 10, xray_color::bag, {palette::sky, 2});
        gui.text(count == 1
                     ? numeral(facts.bag)
                     : tr("so many bags of a size", "{number}x{size}").with("number", count).with("size", facts.bag),
                 bag.inset(3), ui::heading(22, palette::cream));
    }
}

void draw_columns(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const nim::Xray& shown) {
    const XrayLayout& film = layout.xray.value();
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        const nim::XrayColumn& column = shown.columns[index];
        const ui::Rect& rect = film.columns[index];
        gui.box(rect, 12, column.odd() ? odd_column : xray_color::column, {palette::focus, column.odd() ? 3.F : 0.F});
        gui.text(numeral(column.bag), crossing(rect, film.header).inset(0, 2).moved({0, 2}),
                 ui::heading(26, palette::sky));
        for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
            draw_bag(gui, layout, column, organ, index);
        }
        if (view.hinted_bag == column.bag) {
            const ui::Point place{rect.centre().x, rect.y - 22 + 4 * ui::wave(gui.idle_time(), 0.9)};
            gui.add(ui::Sprite{ui::Rect::around(place, {56, 56}), "icon/hand", 180});
        }
    }
    if (!film.columns.empty()) {
        const ui::Rect corner{film.header.x + 4, film.header.y, film.columns.front().x - film.header.x - 8,
                              film.header.h};
        gui.text(view.marked ? tr("X-ray", "After") : tr("X-ray", "Now"), corner,
                 ui::heading(20, view.marked ? palette::focus : palette::sky, ui::Align::start));
    }
}

/// Under each piece of a split organ, what it is worth.
void draw_worths(ui::Gui& gui, const BoardLayout& layout, const nim::Rule& rule, const nim::Position& position) {
    for (const nim::Pile& pile : position) {
        if (pile.drops == 0 || !rule.grip(pile.organ).anywhere) {
            continue;
        }
        const std::vector<ui::Rect>& cells = layout.rows[pile.organ].cells;
        const ui::Rect first = drop_in(cells[pile.start]);
        const float width = drop_in(cells[pile.start + pile.drops - 1]).right() - first.x;
        gui.fill({first.x, first.bottom() + 1, width, 2}, palette::sky);
        const ui::Rect tag = ui::Rect::around({first.x + width / 2, first.bottom() + 11}, {std::max(width, 14.F), 15});
        const nim::Count worth = rule.value(pile).value_or(0);
        gui.text(width > 64 ? trn("worth {count}", "worth {count}", worth) : numeral(worth), tag,
                 ui::caption(15, palette::sky));
    }
}

void draw_count(ui::Gui& gui, ui::Rect cell, const nim::XrayColumn& column) {
    const bool odd = column.odd();
    cell = cell.centred({std::min(cell.w, 84.F), cell.h - 3});
    if (odd) {
        gui.fill(cell, palette::focus, 9);
    }
    const ui::Color color = odd ? palette::ink : palette::sky;
    gui.text(odd ? tr("column", "ODD") : tr("column", "even"), cell.cut_bottom(16).moved({0, -1}),
             ui::caption(14, color));
    gui.text(numeral(column.total), cell, ui::heading(24, color));
}

void draw_tally(ui::Gui& gui, const BoardLayout& layout, ui::Rect line, const nim::Xray& xray, bool would) {
    const XrayLayout& film = layout.xray.value();
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        draw_count(gui, crossing(film.columns[index], line), xray.columns[index]);
    }
    const bool bagged = layout.is_bagged();
    gui.text(would ? tr("You would leave") : tr("X-ray", "Now"), line.cut_left(bagged ? 120 : 170).inset(4, 1),
             ui::paragraph(18, would ? palette::focus : palette::sky, ui::Align::start));
    gui.text(xray.safe ? tr("board", "SAFE") : tr("board", "UNSAFE"),
             (bagged ? line.cut_right(126) : line.cut_left(130)).inset(4, 2),
             ui::heading(28, xray.safe ? palette::mint : palette::focus));
}

} // namespace

void draw_xray(ui::Gui& gui, const BoardLayout& layout, const BoardView& view) {
    const XrayLayout& film = layout.xray.value();
    const nim::Position left = view.left();
    const nim::Xray now = xray_of(view, view.position());
    const nim::Xray after = xray_of(view, left);
    gui.box(film.frame, 28, xray_color::film, {palette::sky, 6});
    draw_columns(gui, layout, view, after);
    draw_worths(gui, layout, view.match.rule(), left);
    if (film.kind == nim::XrayKind::grid) {
        draw_safe_grid(gui, film.grid, view);
    }
    gui.fill({film.now.x, film.now.y - 3, film.now.w, 2}, palette::sky);
    draw_tally(gui, layout, film.now, now, false);
    if (view.marked) {
        gui.fill(film.leave, xray_color::column, 10);
        draw_tally(gui, layout, film.leave, after, true);
    } else {
        gui.text(legend_words(view.match.rule().lens()), film.leave.inset(4, 1), ui::paragraph(17, xray_color::faint));
    }
}

Phrase xray_sentence(const BoardView& view, Reader reader) {
    const nim::Xray xray = xray_of(view, view.left());
    Phrase meaning;
    if (view.marked) {
        meaning = xray.safe ? tr("Safe is what you want to leave: this move wins!")
                            : tr("Leave it unsafe, and the other side can win.");
    } else if (nim::is_empty(view.position())) {
        return tr("No drops are left.");
    } else if (reader == Reader::to_move) {
        meaning = xray.safe ? tr("Bad news on your turn: no move wins against best play.")
                            : tr("Good news on your turn: one move can make it safe.");
    } else {
        meaning = xray.safe ? tr("Whoever moves next loses against best play.") : tr("Whoever moves next can win.");
    }
    return core::joined({finding_words(xray, view.left()), meaning});
}

} // namespace nim_game
