#include "nim_game/board/xray_view.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

/// The first organ's count runs to the right, and the second's upwards.
struct Grid {
    ui::Point origin; ///< The bottom left corner.
    float side = 0;

    ui::Rect square(nim::Count first, nim::Count second) const {
        return {origin.x + side * static_cast<float>(first), origin.y - side * static_cast<float>(second + 1), side,
                side};
    }
};

void draw_axes(ui::Gui& gui, const Grid& grid, const nim::Counts& most, const nim::Rule& rule) {
    const nim::Count every = grid.side >= 20 ? 1 : 5;
    const ui::TextStyle style = ui::caption(14, xray_color::faint);
    for (nim::Count count = 0; count <= most[0]; count += every) {
        gui.text(numeral(count), ui::Rect::around({grid.square(count, 0).centre().x, grid.origin.y + 11}, {20, 16}),
                 style);
    }
    for (nim::Count count = 0; count <= most[1]; count += every) {
        gui.text(numeral(count), ui::Rect::around({grid.origin.x - 13, grid.square(0, count).centre().y}, {22, 16}),
                 style);
    }
    const ui::Rect far = grid.square(most[0], most[1]);
    gui.text(organ_look(rule, 0).name, {far.right() - 100, grid.origin.y + 21, 100, 20},
             ui::heading(18, ui::palette::sky, ui::Align::end));
    gui.text(organ_look(rule, 1).name, {grid.origin.x - 22, far.y - 26, 100, 20},
             ui::heading(18, ui::palette::sky, ui::Align::start));
}

} // namespace

void draw_safe_grid(ui::Gui& gui, const ui::Rect& area, const BoardView& view) {
    const nim::Rule& rule = view.match.rule();
    const nim::Counts& most = view.match.setup().piles;
    const ui::Rect room{area.x + 26, area.y + 28, area.w - 30, area.h - 72};
    const ui::Size squares{static_cast<float>(most[0] + 1), static_cast<float>(most[1] + 1)};
    const float side = std::floor(std::min({room.w / squares.w, room.h / squares.h, 44.F}));
    const Grid grid{room.centred(squares * side).at(0, 1), side};
    std::vector<nim::Counts> reachable;
    for (const nim::Move& move : rule.legal_moves(view.position())) {
        reachable.push_back(nim::organ_counts(rule.after(view.position(), move)));
    }
    for (nim::Count first = 0; first <= most[0]; ++first) {
        for (nim::Count second = 0; second <= most[1]; ++second) {
            const nim::Counts counts{first, second};
            const ui::Rect square = grid.square(first, second).inset(side > 14 ? 1 : 0.5F);
            if (rule.is_safe(nim::position_of(counts))) {
                gui.fill(square, ui::palette::mint, side / 2);
            } else {
                const bool in_reach = std::ranges::find(reachable, counts) != reachable.end();
                gui.fill(square, in_reach ? ui::Color{0x2d6399} : xray_color::column);
            }
        }
    }
    draw_axes(gui, grid, most, rule);
    const auto mark = [&](const nim::Position& position, std::string_view kind) {
        const nim::Counts counts = nim::organ_counts(position);
        draw_drop(gui, kind, grid.square(counts[0], counts[1]).inset(-3).fitted(drop_size));
    };
    mark(view.position(), "full");
    if (view.marked) {
        mark(view.left(), "marked");
    }
}

} // namespace nim_game
