#include "nim_game/board/view.hpp"
#include "nim_game/scenery/cast.hpp"

namespace nim_game {

ui::Curve vein_of(const BoardLayout& layout, const Room& room, std::size_t organ) {
    constexpr float bend = 62;
    const ui::Rect& panel = layout.rows[organ].panel;
    const ui::Point start{(layout.xray ? layout.xray->frame.x : panel.x) + ui::space::hair, panel.centre().y};
    const ui::Point end = room.heart_inlet();
    if (room.counter) {
        // Down the edge of the window, to a heart that is below the board.
        const float edge = start.x - bend * 0.6F;
        return {start, {edge, start.y}, {edge, end.y - 2 * bend}, end};
    }
    // Clear of the rule, where that is written beside the board.
    const float lead = start.y < room.corner.bottom() ? bend / 4 : bend;
    return {start, start - ui::Point{lead, 0}, end + ui::Point{bend, 0}, end};
}

void draw_veins(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view) {
    const std::vector<RowFacts> facts = row_facts(view, nullptr);
    for (const bool lit : {false, true}) {
        for (std::size_t organ = 0; organ < facts.size(); ++organ) {
            const bool rescuing = facts[organ].marked > 0 && view.match.mover_at(view.shown) == nim::Side::player;
            if (!view.match.rule().grip(organ).flows_to && rescuing == lit) {
                draw_vein(gui, vein_of(layout, room, organ), lit);
            }
        }
    }
}

} // namespace nim_game
