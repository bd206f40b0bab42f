#include "swamp_game/board/tiles.hpp"

namespace swamp_game {
namespace {

ui::Rect tile_rect(ui::Point centre, float radius) {
    // The pictures are 200 across, with corners 96 from the middle.
    return ui::Rect::around(centre, ui::Size{radius, radius} * (200.F / 96));
}

std::string face_art(swamp::Tile tile) {
    constexpr std::string_view letters = "dlw";
    std::string name = "tile/";
    for (const swamp::Terrain terrain : swamp::face_of(tile.number).areas) {
        name += letters.at(static_cast<std::size_t>(terrain));
    }
    return name;
}

} // namespace

void draw_tile(ui::Canvas& canvas, const BoardLayout& layout, swamp::Cell cell, float turned) {
    const swamp::Tile tile = layout.board().tiles().at(index_of(cell));
    const ui::Rect whole = tile_rect(layout.centre_of(cell), layout.radius());
    const float width = std::max(0.1F, ui::stepped(std::abs(2 * turned - 1), 1.F / 3));
    const ui::Rect rect = whole.centred({whole.w * width, whole.h});
    if (turned < 0.5F) {
        canvas.sprite("tile/back", rect);
    } else {
        canvas.add(ui::Sprite{rect, face_art(tile), 60 * static_cast<float>(tile.turn)});
    }
}

void draw_tiles(ui::Gui& gui, const BoardLayout& layout, ui::Seconds dealt_at) {
    const auto tiles = static_cast<float>(layout.board().tiles().size());
    const float overlap = tiles * 4 / swamp::tiles_in_a_set; // So many tiles are turning at once.
    const float dealt = gui.animation(dealt_at, deal_length);
    const float front = dealt * (tiles + 2 * overlap) - overlap;
    for (std::size_t index = 0; index < layout.board().tiles().size(); ++index) {
        const double start = static_cast<double>(index);
        draw_tile(gui, layout, static_cast<swamp::Cell>(index), ui::progress(front, start, start + overlap));
    }
    if (dealt < 1) {
        foresee_deal(gui, layout);
    }
}

void foresee_deal(ui::Canvas& canvas, const BoardLayout& layout) {
    canvas.set_layer(ui::Layer::foreseen);
    for (std::size_t index = 0; index < layout.board().tiles().size(); ++index) {
        for (const float sixths : {0.F, 1.F, 2.F, 2.99F, 3.F, 4.F, 5.F, 6.F}) {
            draw_tile(canvas, layout, static_cast<swamp::Cell>(index), sixths / 6);
        }
    }
    canvas.set_layer(ui::Layer::content);
}

} // namespace swamp_game
