#include "nim_game/board/xray_view.hpp"

#include "nim_game/board/fitting.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;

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
        gui.text(numeral(0), place, ui::heading(type::label, xray_color::faint));
    } else if (layout.is_bagged()) {
        const float margin = std::min(6.F, layout.xray.value().cell.h / 6);
        gui.box(layout.bag(organ, column).inset(-margin - 1, -margin), 2 * margin + 2, xray_color::bag,
                {palette::sky, std::max(2.F, margin / 2)});
    } else {
        constexpr float tallest_bag = 46;
        const ui::Rect bag = place.centred({place.w - space::hair, std::min(place.h - ui::line::fine, tallest_bag)});
        gui.box(bag, ui::radius::small, xray_color::bag, {palette::sky, ui::line::fine});
        const ui::TextStyle style = ui::heading(type::body);
        if (count == 1) {
            gui.text(numeral(facts.bag), bag, style);
        } else {
            write_what_fits(
                gui,
                {tr("so many bags of a size", "{number}x{size}").with("number", count).with("size", facts.bag),
                 tr("so many bags", "x{number}").with("number", count)},
                bag.inset(1, 0), style);
        }
    }
}

/// A hint's hand points from above, but in a small window it would cover the rule, and a plate stands in for it.
void draw_heading(ui::Gui& gui, const XrayLayout& film, std::size_t column, bool is_hinted) {
    constexpr ui::Size hand{56, 56};
    const ui::Rect place = crossing(film.columns[column], film.header);
    const bool has_plate = is_hinted && film.is_brief;
    if (has_plate) {
        gui.fill(place, palette::cream, ui::radius::small);
    }
    gui.text(numeral(film.bags[column]), place.inset(0, ui::line::fine).moved({0, 1}),
             ui::heading(type::label, has_plate ? palette::ink : palette::sky));
    if (is_hinted && !has_plate) {
        const float rise = 0.4F * hand.h + space::hair * ui::wave(gui.idle_time(), 0.9);
        gui.add(ui::Sprite{ui::Rect::around({place.centre().x, place.y - rise}, hand), "icon/hand", 180});
    }
}

void draw_columns(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const nim::Xray& shown) {
    const XrayLayout& film = layout.xray.value();
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        const nim::XrayColumn& column = shown.columns[index];
        const ui::Rect& rect = film.columns[index];
        gui.box(rect, ui::radius::small, column.odd() ? odd_column : xray_color::column,
                {palette::focus, column.odd() ? ui::line::thin : 0});
        draw_heading(gui, film, index, view.hinted_bag == column.bag);
        for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
            draw_bag(gui, layout, column, organ, index);
        }
    }
    if (!film.columns.empty()) {
        const ui::Rect corner{film.header.x, film.header.y, film.columns.front().x - film.header.x, film.header.h};
        write_what_fits(gui, {view.marked ? tr("X-ray", "After") : tr("X-ray", "Now")}, corner.inset(space::hair, 0),
                        ui::heading(type::body, view.marked ? palette::focus : palette::sky, ui::Align::start));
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
        const ui::Rect line{first.x, first.bottom() + 1, width, ui::line::fine};
        gui.fill(line, palette::sky);
        // It may reach into the gaps on either side.
        const ui::Rect tag =
            ui::Rect{line.x, line.bottom(), line.w, layout.xray.value().tag_height}.inset(-first.w / 2, 0);
        const nim::Count worth = rule.value(pile).value_or(0);
        write_what_fits(gui, {trn("worth {count}", "worth {count}", worth), numeral(worth)}, tag,
                        ui::caption(type::note, palette::sky));
    }
}

Phrase parity_word(bool odd) {
    return odd ? tr("column", "ODD") : tr("column", "even");
}

/// An odd count is on a plate, and has its word too if every column has room for one.
void draw_counts(ui::Gui& gui, const XrayLayout& film, const ui::Rect& line, const nim::Xray& xray) {
    constexpr float widest_plate = 84;
    const float word_height = gui.least_text_size() + ui::line::fine;
    const auto has_room = [&](const ui::Rect& column) {
        const auto fits = [&](bool odd) {
            return gui.fits(parity_word(odd), {column.w, word_height}, ui::caption(type::note));
        };
        return line.h > 2 * word_height && fits(true) && fits(false);
    };
    const bool has_words = std::ranges::all_of(film.columns, has_room);
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        const bool odd = xray.columns[index].odd();
        const ui::Color color = odd ? palette::ink : palette::sky;
        ui::Rect cell = crossing(film.columns[index], line);
        cell = cell.centred({std::min(cell.w, widest_plate), cell.h - ui::line::thin});
        if (odd) {
            gui.fill(cell, palette::focus, ui::radius::small);
        }
        if (has_words) {
            gui.text(parity_word(odd), cell.cut_bottom(word_height).moved({0, -1}), ui::caption(type::note, color));
        }
        gui.text(numeral(xray.columns[index].total), cell, ui::heading(type::label, color));
    }
}

Phrase verdict_word(const nim::Xray& xray) {
    return xray.safe ? tr("board", "SAFE") : tr("board", "UNSAFE");
}

ui::TextStyle verdict_style(const nim::Xray& xray) {
    return ui::heading(type::label, xray.safe ? palette::mint : palette::focus);
}

void draw_tally(ui::Gui& gui, const BoardLayout& layout, ui::Rect line, const nim::Xray& xray, bool would) {
    constexpr float label_width = 112;
    constexpr float verdict_width = 128;
    draw_counts(gui, layout.xray.value(), line, xray);
    const bool bagged = layout.is_bagged();
    gui.text(would ? tr("You would leave") : tr("X-ray", "Now"),
             line.cut_left(bagged ? label_width : 1.5F * label_width).inset(ui::line::fine, 1),
             ui::paragraph(type::body, would ? palette::focus : palette::sky, ui::Align::start));
    gui.text(verdict_word(xray),
             (bagged ? line.cut_right(verdict_width) : line.cut_left(verdict_width)).inset(space::hair, 0),
             verdict_style(xray));
}

/// A label and its verdict, together in the middle of `room`.
void draw_verdict(ui::Gui& gui, const ui::Rect& room, const nim::Xray& xray, bool would) {
    const ui::TextStyle style = ui::caption(type::body, would ? palette::focus : palette::sky);
    const float verdict = gui.measure(verdict_word(xray), {room.w / 2, room.h}, verdict_style(xray)).w;
    const ui::Size rest{room.w - verdict - space::small, room.h};
    Phrase label = would ? tr("You would leave") : tr("X-ray", "Now");
    if (would && !gui.fits(label, rest, style)) {
        label = tr("X-ray", "After");
    }
    ui::Rect line = room.centred({gui.measure(label, rest, style).w + space::small + verdict, room.h});
    const ui::Rect place = line.cut_right(verdict);
    line.cut_right(space::small);
    gui.text(label, line, style);
    gui.text(verdict_word(xray), place, verdict_style(xray));
}

void draw_brief_foot(ui::Gui& gui, const XrayLayout& film, const nim::Xray& now, const nim::Xray* after) {
    draw_counts(gui, film, film.now, after != nullptr ? *after : now);
    ui::Rect line = film.leave.inset(0, 1);
    draw_verdict(gui, after != nullptr ? line.cut_left(line.w * 0.45F) : line, now, false);
    if (after != nullptr) {
        gui.fill(line, xray_color::column, ui::radius::small);
        draw_verdict(gui, line.inset(space::hair, 0), *after, true);
    }
}

void draw_full_foot(ui::Gui& gui, const BoardLayout& layout, const nim::Xray& now, const nim::Xray* after) {
    const XrayLayout& film = layout.xray.value();
    gui.fill({film.now.x, film.now.y - ui::line::thin, film.now.w, ui::line::fine}, palette::sky);
    draw_tally(gui, layout, film.now, now, false);
    if (after != nullptr) {
        gui.fill(film.leave, xray_color::column, ui::radius::small);
        draw_tally(gui, layout, film.leave, *after, true);
    }
}

Phrase meaning_of(const nim::Xray& xray, bool is_marked, Reader reader) {
    if (is_marked) {
        return xray.safe ? tr("Safe is what you want to leave: this move wins!")
                         : tr("Leave it unsafe, and the other side can win.");
    }
    if (reader == Reader::to_move) {
        return xray.safe ? tr("Bad news on your turn: no move wins against best play.")
                         : tr("Good news on your turn: one move can make it safe.");
    }
    return xray.safe ? tr("Whoever moves next loses against best play.") : tr("Whoever moves next can win.");
}

} // namespace

void draw_xray(ui::Gui& gui, const BoardLayout& layout, const BoardView& view) {
    const XrayLayout& film = layout.xray.value();
    const nim::Position left = view.left();
    const nim::Xray now = xray_of(view, view.position());
    const nim::Xray after = xray_of(view, left);
    gui.box(film.frame, film.is_brief ? ui::radius::control : ui::radius::panel, xray_color::film,
            {palette::sky, film.is_brief ? ui::line::usual : ui::line::thick});
    for (std::size_t organ = 1; organ < layout.rows.size() && film.kind == nim::XrayKind::values; ++organ) {
        const ui::Rect& row = layout.rows[organ].panel;
        gui.fill({row.x, row.y - 1, row.w, ui::line::fine}, xray_color::bag);
    }
    draw_columns(gui, layout, view, after);
    draw_worths(gui, layout, view.match.rule(), left);
    if (film.kind == nim::XrayKind::grid) {
        draw_safe_grid(gui, film.grid, view);
    }
    if (film.is_brief) {
        draw_brief_foot(gui, film, now, view.marked ? &after : nullptr);
    } else {
        draw_full_foot(gui, layout, now, view.marked ? &after : nullptr);
    }
    if (!view.marked || film.legend != film.leave) {
        write_what_fits(gui, {legend_words(view.match.rule().lens())}, film.legend.inset(space::hair, 0),
                        ui::paragraph(type::note, xray_color::faint));
    }
}

void draw_xray_sentence(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                        Reader reader) {
    if (nim::is_empty(view.position())) {
        draw_strip(gui, layout, room, tr("No drops are left."), palette::cream);
        return;
    }
    const nim::Xray xray = xray_of(view, view.left());
    const Phrase meaning = meaning_of(xray, view.marked.has_value(), reader);
    const Phrase whole = core::joined({finding_words(xray, view.left()), meaning});
    const ui::Size space_for_it = room.heart_speech.inset(space::medium, 1).size();
    const bool is_whole = !gui.is_small() || gui.fits(whole, space_for_it, ui::paragraph(type::body));
    draw_strip(gui, layout, room, is_whole ? whole : meaning, palette::cream);
}

} // namespace nim_game
