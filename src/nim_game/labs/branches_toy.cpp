#include "nim_game/board/vessels.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/labs.hpp"

namespace nim_game {

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Branches& toy) {
    ui::Rect area = bench.area;
    const std::vector<nim::Try> tries = toy.is_done() ? std::vector<nim::Try>() : toy.tries();
    const std::vector<ui::Rect> places = toy.is_done() ? std::vector<ui::Rect>() : cut_answers(area, tries.size());
    const ui::Canvas::Passage picture =
        still_picture(gui, area, [&] { return toy_words(*nim::make_rule(bench.variant), toy); });
    draw_slate(gui, area);
    const nim::Pile pile = toy.position().front();
    const TreeLayout tree(toy.tree(), pile.drops, area.inset(ui::space::medium));
    const nim::Counts asked = toy.is_done() ? nim::Counts() : nim::Counts{toy.present()};
    draw_vessels(gui, tree, {.full = nim::places_of(pile), .marked = asked});
    for (const ui::Rect& cell : tree.cells) {
        draw_drop(gui, "full", drop_at(cell));
    }
    draw_branch_worths(gui, tree, pile, toy.labelled());
    if (!toy.is_done()) {
        draw_number_plate(gui, tree.cells[toy.present()].at(0.5F, 0.64F), verbatim("?"), ui::palette::focus);
    }
    for (std::size_t index = 0; index < tries.size(); ++index) {
        offer_button(gui, bench, tries[index], places[index], numeral(tries[index].amount));
    }
}

} // namespace nim_game
