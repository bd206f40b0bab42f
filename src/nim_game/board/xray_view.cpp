#include "nim_game/board/xray_view.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/board/poison.hpp"
#include "nim_game/board/xray_parts.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;

nim::Xray xray_of(const BoardView& view, const nim::Position& position) {
    return nim::xray(view.match.rule(), position, view.match.position_at(0));
}

Phrase scratch_words(const ui::Gui& gui, bool is_map, bool has_pencil) {
    const ui::Device device = gui.context().device;
    if (device == ui::Device::touch) {
        return is_map ? tr("Tap the squares that you think are safe.")
                      : tr("Tap the grid to pack each organ into bags.");
    }
    if (device == ui::Device::pointer) {
        return is_map ? tr("Click the squares that you think are safe.")
                      : tr("Click the grid to pack each organ into bags.");
    }
    if (!has_pencil) {
        return tr("Press {key} to write on the grid.").with("key", gui.hint(action::pencil).name);
    }
    return tr("Move to a square, and press {key} to fill it.").with("key", gui.hint(ui::action::confirm).name);
}

/// How to read the film, or how to fill it.
Phrase legend_of(const ui::Gui& gui, const XrayLayout& film, const BoardView& view) {
    if (film.is_scratch() && film.kind == nim::XrayKind::drops) {
        const nim::Counts drops = nim::organ_counts(view.left());
        nim::Counts sums;
        for (std::size_t organ = 0; organ < drops.size(); ++organ) {
            sums.push_back(scratch_sum(view.scratch.marks, organ));
        }
        if (sums == drops) {
            return tr("Is any bag lonely? Change a row to plan a move.");
        }
        if (!std::ranges::equal(sums, drops, std::less_equal{})) {
            return tr("A crossed-out row holds too much. Pack it again.");
        }
        const std::ptrdiff_t short_rows =
            std::inner_product(sums.begin(), sums.end(), drops.begin(), std::ptrdiff_t{0}, std::plus{}, std::less{});
        if (const std::optional<std::size_t> organ = view.scratch.rebuilt;
            organ && short_rows == 1 && sums[*organ] < drops[*organ]) {
            // Translators: {from} is "from the Lungs".
            return trn("Your plan takes {count} {from}. Has every bag a twin?",
                       "Your plan takes {count} {from}. Has every bag a twin?",
                       nim::organ_counts(view.position())[*organ] - sums[*organ])
                .with("from", organ_look(view.match.rule(), *organ).from);
        }
    }
    if (film.is_scratch()) {
        return scratch_words(gui, film.kind == nim::XrayKind::grid, view.scratch.reach == ui::Reach::focus);
    }
    if (view.match.rule().is_reversed(view.left())) {
        return tr("Only single drops count now. A lonely one is the poison.");
    }
    return legend_words(view.match.rule().lens());
}

Phrase meaning_of(const nim::Xray& xray, bool is_marked, Reader reader) {
    if (is_marked) {
        return xray.safe ? tr("Leave it like this, and you can win!")
                         : tr("Leave it like this, and the other side can win.");
    }
    if (reader == Reader::to_move) {
        return xray.safe ? tr("The other side left it safe. No move wins for you.")
                         : tr("One move can make it safe to leave.");
    }
    return xray.safe ? tr("Whoever moves next loses against best play.") : tr("Whoever moves next can win.");
}

/// Whether the bags are those of the board as it is, or of what the marks would leave.
void write_moment(ui::Gui& gui, const BoardLayout& layout, bool is_marked) {
    const ui::Rect& header = layout.xray.value().header;
    const RowLayout& top = layout.rows.front();
    const float end = layout.is_bagged() ? top.tube.x : top.tube.right();
    ui::write_what_fits(gui, {is_marked ? tr("X-ray", "After") : tr("X-ray", "Now")},
                        ui::Rect{header.x, header.y, end - header.x, header.h}.inset(space::hair, 0),
                        ui::heading(type::body, is_marked ? palette::focus : palette::sky, ui::Align::start));
}

} // namespace

void draw_xray(ui::Gui& gui, const BoardLayout& layout, const BoardView& view) {
    const XrayLayout& film = layout.xray.value();
    const nim::Xray after = xray_of(view, view.left());
    const bool is_poisoned = view.match.setup().variant.misere;
    gui.box(film.frame, film.is_brief ? ui::radius::control : ui::radius::panel, xray_color::film,
            {is_poisoned ? poison_color::bright : palette::sky, film.is_brief ? ui::line::usual : ui::line::thick});
    const bool has_dividers = !film.holds_drops && film.kind != nim::XrayKind::grid;
    for (std::size_t organ = 1; organ < layout.rows.size() && has_dividers; ++organ) {
        const ui::Rect& row = layout.rows[organ].panel;
        gui.fill({row.x, row.y - 1, row.w, ui::line::fine}, xray_color::bag);
    }
    if (film.kind == nim::XrayKind::grid) {
        draw_safe_grid(gui, film, view);
    } else if (film.is_scratch()) {
        draw_scratch_grid(gui, film, view);
    } else {
        draw_bags(gui, layout, view, after);
        write_moment(gui, layout, view.marked.has_value());
    }
    if (film.has_verdict()) {
        draw_verdicts(gui, film, xray_of(view, view.position()), view.marked ? &after : nullptr);
    }
    ui::write_what_fits(gui, {legend_of(gui, film, view)}, film.legend.inset(space::hair, 0),
                        ui::paragraph(type::note, xray_color::faint));
}

void draw_xray_sentence(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                        Reader reader) {
    const XrayLayout& film = layout.xray.value();
    if (view.match.rule().is_over(view.position())) {
        draw_strip(gui, layout, room,
                   nim::is_empty(view.position()) ? tr("No drops are left.") : tr("No move is left."), palette::cream);
        return;
    }
    if (!film.has_verdict()) {
        // A small window has buttons for single drops.
        const bool tells_clicks = film.holds_drops && reader == Reader::to_move && !gui.is_small() &&
                                  gui.context().device == ui::Device::pointer;
        const Phrase legend = legend_of(gui, film, view);
        const Phrase both = core::joined({legend, tr("Click a bag to take it, or an organ to take one drop.")}, "\n");
        draw_strip(gui, layout, room, tells_clicks && strip_holds(gui, layout, room, both) ? both : legend,
                   palette::cream);
        return;
    }
    const nim::Xray xray = xray_of(view, view.left());
    const Phrase meaning = meaning_of(xray, view.marked.has_value(), reader);
    const Phrase whole = core::joined({finding_words(xray, view.left()), meaning});
    draw_strip(gui, layout, room, strip_holds(gui, layout, room, whole) ? whole : meaning, palette::cream);
}

} // namespace nim_game
