// Toys on a grid of bags: joining twins, rebuilding an organ, and turning bags into digits.

#include "nim_game/labs/bench.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

Slate draw_grid(ui::Gui& gui, const Bench& bench, const nim::Counts& piles, const nim::Grouping& grouping) {
    Slate slate(gui, bench.area, {.organs = piles.size(), .bags = grouping.bags, .is_touched = true});
    draw_slate(gui, slate, *nim::make_rule(bench.variant), piles);
    return slate;
}

void draw_counts(ui::Canvas& canvas, const Slate& slate, const nim::Counts& piles) {
    for (std::size_t organ = 0; organ < piles.size(); ++organ) {
        draw_count(canvas, slate, organ, piles[organ]);
    }
}

std::optional<ui::Control> cell_control(const Bench& bench, const Slate& slate, const nim::Try& tried) {
    return control_of(bench, tried, slate.cell(tried.row, tried.amount),
                      // Translators: as in "Lungs, bag of 4".
                      tr("{organ}, bag of {size}")
                          .with("organ", organ_look(*nim::make_rule(bench.variant), tried.row).name)
                          .with("size", tried.amount));
}

/// A wrong try leaves a cross on its cell.
void offer_cells(ui::Gui& gui, const Bench& bench, const Slate& slate,
                 const std::function<void(const nim::Try&, ui::Control&)>& amend = {}) {
    for (const nim::Try& tried : bench.tries) {
        std::optional<ui::Control> control = cell_control(bench, slate, tried);
        if (amend) {
            amend(tried, control.value());
        }
        offer(gui, std::move(control), slate.cell(tried.row, tried.amount).inset(ui::line::fine));
    }
    if (const std::optional<nim::Try> mistake = bench.mistake()) {
        const ui::Rect cell = slate.cell(mistake->row, mistake->amount);
        const ui::Size size{ui::space::large + ui::space::hair, ui::space::large + ui::space::hair};
        ui::icon(gui, "cross",
                 ui::Rect{cell.right() - size.w, cell.y, size.w, size.h}.moved(shake(gui, bench, *mistake)));
    }
}

/// A line is begun as the pointer goes down, and ended there or wherever it is let go.
void allow_dragging(const Bench& bench, const Slate& slate, const nim::Try& tried, ui::Control& control) {
    control.on_point = [on_try = bench.on_try, tried](ui::Point) { on_try(tried); };
    if (!control.state.selected) {
        return;
    }
    control.on_drop = [bench, slate, tried](std::optional<ui::Point> at) {
        for (const nim::Try& other : bench.tries) {
            if (at && other != tried && slate.cell(other.row, other.amount).contains(*at)) {
                bench.on_try(other);
            }
        }
    };
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Join& toy) {
    const ui::Canvas::Passage picture = picture_of_groups(gui, bench, bench.area, toy.piles(), toy.grouping());
    const Slate slate = draw_grid(gui, bench, toy.piles(), toy.grouping());
    if (toy.held()) {
        const ui::Rect held = slate.holder(toy.grouping(), *toy.held());
        if (const std::optional<ui::Point>& end = gui.pointer(); end && slate.whole.contains(*end)) {
            draw_tie(gui, {held.centre(), held.centre(), *end, *end}, ui::line::thick);
        }
        gui.fill(held.inset(-ui::line::thick), ui::palette::mint, ui::radius::control + ui::line::thick);
    }
    draw_bunches(gui, slate, toy.grouping());
    draw_counts(gui, slate, toy.piles());
    offer_cells(gui, bench, slate, [&](const nim::Try& tried, ui::Control& control) {
        const nim::Bunch* held = toy.held() ? &toy.grouping().bunches[*toy.held()] : nullptr;
        control.state.selected = held != nullptr && held->organ == tried.row && held->drops == tried.amount;
        allow_dragging(bench, slate, tried, control);
    });
}

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Rebuild& toy) {
    const std::optional<nim::Try> mistake = bench.mistake();
    nim::Grouping grouping = toy.grouping(mistake && toy.covered() ? mistake->amount : 0);
    // What is lonely is for the player to see, until a try has gone wrong.
    for (nim::Bunch& bag : grouping.bunches) {
        bag.lonely = bag.lonely && mistake && (!toy.covered() || bag.drops == mistake->amount);
    }
    const ui::Canvas::Passage picture = picture_of_groups(gui, bench, bench.area, toy.piles(), grouping);
    const Slate slate = draw_grid(gui, bench, toy.opening(), grouping);
    if (toy.covered()) {
        const Slate::Row& row = slate.rows[*toy.covered()];
        gui.box(row.whole, ui::radius::control, ui::palette::mint.faded(0.1F), {ui::palette::mint, ui::line::fine});
        if (!toy.is_done()) {
            gui.sprite("lab/cloth", row.organ.inset(-ui::space::hair).fitted({200, 140}));
        }
        for (const nim::Try& tried : bench.tries) {
            const ui::Size size = slate.bag_size(tried.amount);
            const ui::Rect bag = slate.cell(tried.row, tried.amount).centred(size);
            gui.box(bag, ui::radius::small, ui::palette::none, {slate_color::faint, ui::line::fine});
            ui::icon(gui, "plus",
                     bag.centred({std::min(size.w - ui::space::hair, ui::extent::icon), ui::extent::icon}));
        }
    }
    draw_bunches(gui, slate, grouping);
    draw_counts(gui, slate, toy.piles());
    offer_cells(gui, bench, slate);
}

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Digits& toy) {
    const nim::Grouping grouping = toy.grouping();
    const ui::Canvas::Passage picture = picture_of_groups(gui, bench, bench.area, toy.piles(), grouping);
    const Slate slate = draw_grid(gui, bench, toy.piles(), grouping);

    draw_bunches(gui, slate, grouping,
                 {.is_digit = [&](const nim::Bunch& bag) { return toy.is_turned(bag.organ, bag.drops); }});
    draw_zeros(gui, slate, grouping);
    draw_counts(gui, slate, toy.piles());
    offer_cells(gui, bench, slate, [&](const nim::Try& tried, ui::Control& control) {
        control.value = (toy.piles()[tried.row] & tried.amount) != 0 ? tr("bag", "Full") : numeral(0);
    });
}

} // namespace nim_game
