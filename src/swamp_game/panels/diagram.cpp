#include "swamp_game/panels/diagram.hpp"

#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "ui/widgets.hpp"

namespace swamp_game {
namespace {

/// Of the whole board, such that a row of its cells just fills `rect`.
BoardLayout layout_around(const swamp::Board& board, const std::vector<swamp::Cell>& row, const ui::Rect& rect) {
    const float radius = rect.fitted({std::numbers::sqrt3_v<float> * static_cast<float>(row.size()), 2}).h / 2;
    const BoardLayout centred(board, rect.centred(board_shape * radius));
    const ui::Point middle = lerp(centred.centre_of(row.front()), centred.centre_of(row.back()), 0.5F);
    return {board, centred.bounds().moved(rect.centre() - middle)};
}

void draw_row_of_tiles(ui::Canvas& canvas, const ui::Rect& rect, const Diagram& diagram, std::size_t moves_made) {
    const swamp::Match& match = diagram.match;
    const swamp::Position& position = match.position_at(moves_made);
    const BoardLayout layout = layout_around(match.board(), diagram.cells, rect);
    swamp::AreaSet areas;
    for (const swamp::Cell cell : diagram.cells) {
        draw_tile(canvas, layout, cell);
        areas |= match.board().areas_of(cell);
    }
    for (const swamp::Area area : areas& position.state.occupied()) {
        const swamp::Animal animal = position.state.at(area).value();
        canvas.sprite(token_art(match.seat_of(animal.owner), animal.kind, pose_of(position, area)),
                      layout.token_of(area, 1.1F));
    }
    if (moves_made < match.moves().size()) {
        draw_path(canvas, layout, std::get<swamp::Action>(match.moves().front()), ui::palette::cream);
    }
}

} // namespace

void draw_diagram(ui::Canvas& canvas, const ui::Rect& rect, const Diagram& diagram) {
    if (diagram.match.moves().empty()) {
        draw_row_of_tiles(canvas, rect, diagram, 0);
        return;
    }
    const std::vector<ui::Rect> halves = rect.columns(2, ui::extent::icon);
    draw_row_of_tiles(canvas, halves[0], diagram, 0);
    ui::icon(canvas, "right", rect.centred({ui::extent::icon, ui::extent::icon}));
    draw_row_of_tiles(canvas, halves[1], diagram, 1);
}

} // namespace swamp_game
