// The map of safe squares.

#include "nim_game/labs/bench.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/pictures.hpp"
#include "nim_game/words/rules.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

void draw_square(ui::Gui& gui, const nim::SafeMap& toy, const nim::Try& square, const ui::Rect& rect) {
    const bool is_found = std::ranges::count(toy.found(), square) > 0;
    const bool is_out = toy.is_ruled_out(square);
    gui.fill(rect.inset(ui::line::fine),
             is_found ? palette::mint
             : is_out ? slate_color::lane
                      : ui::Color{0x3f78b3},
             ui::radius::small);
    if (is_found || is_out) {
        gui.add(ui::Sprite{.rect = rect.inset(rect.h * (is_found ? 0.15F : 0.28F)).fitted({1, 1}),
                           .art = is_found ? "icon/star" : "icon/cross",
                           .opacity = is_found ? 1 : 0.55F});
    }
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::SafeMap& toy) {
    constexpr float margin = 40;
    ui::Rect area = bench.area;
    draw_instruction(gui, bench, area, tr("Each square is a board: Brain across, Lungs up."));
    const ui::Canvas::Passage picture = still_picture(gui, area, [&toy] {
        std::vector<nim::Counts> found;
        for (const nim::Try& square : toy.found()) {
            found.push_back({square.amount, square.row});
        }
        return safe_squares_words(found);
    });
    draw_slate(gui, area);
    const ui::Size squares{static_cast<float>(toy.corner()[0] + 1), static_cast<float>(toy.corner()[1] + 1)};
    ui::Rect room = area.inset(space::medium);
    const ui::Size cell{std::min((room.w - margin) / squares.w, 1.4F * ui::extent::control),
                        std::min((room.h - margin) / squares.h, 1.2F * ui::extent::control)};
    room = room.centred({cell.w * squares.w + margin, cell.h * squares.h + margin});
    const auto rect_of = [&](const nim::Try& square) {
        return ui::Rect{room.x + margin + cell.w * static_cast<float>(square.amount),
                        room.bottom() - margin - cell.h * static_cast<float>(square.row + 1), cell.w, cell.h};
    };
    const ui::TextStyle axis = ui::heading(ui::type::body, palette::sky);

    for (std::size_t row = 0; row <= toy.corner()[1]; ++row) {
        gui.text(numeral(row), {room.x, rect_of({.row = row}).y, margin, cell.h}, axis);
        for (nim::Count amount = 0; amount <= toy.corner()[0]; ++amount) {
            const nim::Try square{.row = row, .amount = amount};
            if (row == 0) {
                gui.text(numeral(amount), {rect_of(square).x, room.bottom() - margin, cell.w, margin}, axis);
            }
            draw_square(gui, toy, square, rect_of(square));
            std::optional<ui::Control> control =
                control_of(bench, square, rect_of(square), pattern_words({amount, row}));
            if (control && toy.is_ruled_out(square)) {
                control->value = verdict_words(false);
            }
            offer(gui, std::move(control), rect_of(square));
        }
    }
    if (const std::optional<nim::Try> mistake = bench.mistake()) {
        const nim::Position left =
            nim::make_rule(bench.variant)->after(bench.reaction->from, bench.reaction->moves.front());
        const ui::Point from = rect_of(*mistake).centre();
        const ui::Point to = rect_of(nim::SafeMap::square_of(left)).centre();
        draw_arrow(gui, {from, lerp(from, to, 0.3F), lerp(from, to, 0.7F), to}, palette::focus);
    }
}

} // namespace nim_game
