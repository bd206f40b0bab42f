#include "nim_game/board/prompts.hpp"

#include "nim_game/actions.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

const nim::Pile& first_pile(const BoardView& view) {
    return *std::ranges::find_if(view.position(), [](const nim::Pile& pile) { return pile.drops > 0; });
}

} // namespace

std::string first_game_prompt(const ui::Gui& gui, const BoardView& view) {
    const bool pad = gui.context().device == ui::Device::pad;
    if (view.marked) {
        return fmt::format("Mark more if you like. Then {}press {} to end your turn.", pad ? "" : "click below or ",
                           gui.hint(action::end_turn).name.english());
    }
    if (pad) {
        return "Choose an organ with Up and Down. Press Left to mark a drop.";
    }
    return fmt::format("Mark the drops to rescue: click a drop, or press {}.",
                       gui.hint(action::organs.at(first_pile(view).organ)).name.english());
}

void draw_first_game_hand(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const ui::Rect& end_turn) {
    const nim::Pile& pile = first_pile(view);
    const ui::Point tip = view.marked
                              ? end_turn.at(0.97F, 0.35F)
                              : layout.cell({pile.organ, pile.start + pile.drops - 1}, pile.drops).at(0.55F, 0.72F);
    const ui::Point place = tip + ui::Point{-24, 4 * ui::wave(gui.idle_time(), 0.9)};
    gui.sprite("icon/hand", {place.x, place.y, 54, 54});
}

} // namespace nim_game
