#include "nim_game/board/prompts.hpp"

#include "nim/marking.hpp"
#include "nim_game/actions.hpp"

namespace nim_game {
namespace {

const nim::Pile& first_pile(const BoardView& view) {
    return *std::ranges::find_if(view.position(), [](const nim::Pile& pile) { return pile.drops > 0; });
}

Phrase ending_prompt(const ui::Gui& gui) {
    const Phrase key = gui.hint(action::end_turn).name;
    switch (gui.context().device) {
    case ui::Device::touch: return tr("Tap below to end your turn.");
    case ui::Device::pad: return tr("Press {button} to end your turn.").with("button", key);
    default: return tr("Click below or press {key} to end your turn.").with("key", key);
    }
}

} // namespace

Phrase first_game_prompt(const ui::Gui& gui, const BoardView& view) {
    if (view.marked) {
        const bool can_mark_more = nim::can_take_more(view.match.rule(), view.position(), *view.marked);
        return core::joined({can_mark_more ? tr("Mark more if you like.") : Phrase(), ending_prompt(gui)});
    }
    switch (gui.context().device) {
    case ui::Device::touch: return tr("Mark the drops to rescue: a tap marks that drop and all after it.");
    case ui::Device::pad: return tr("Choose an organ with Up and Down. Press Left to mark a drop.");
    default:
        return tr("Mark the drops to rescue: click a drop, or press {key}.")
            .with("key", gui.hint(action::organs.at(first_pile(view).organ)).name);
    }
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
