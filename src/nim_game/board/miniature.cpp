#include "nim_game/board/miniature.hpp"

#include "core/numbers.hpp"
#include "nim_game/board/poison.hpp"
#include "nim_game/board/vessels.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/words/organs.hpp"

namespace nim_game {
namespace {

struct Grid {
    std::size_t lines = 1;
    std::size_t across = 1;
    float drop_width = 0;
};

/// As many lines as makes the drops largest.
Grid grid_for(nim::Count drops, ui::Size room) {
    Grid best;
    for (std::size_t lines = 1; lines <= 5; ++lines) {
        const std::size_t across = core::divided_up(static_cast<std::size_t>(drops), lines);
        const float width = std::min(room.w / static_cast<float>(across),
                                     room.h / static_cast<float>(lines) * drop_size.w / drop_size.h);
        if (width > best.drop_width * 1.1F) {
            best = {lines, across, width};
        }
    }
    return best;
}

bool holds(const nim::Position& position, std::size_t organ, nim::Count place) {
    return std::ranges::any_of(position, [=](const nim::Pile& pile) {
        return pile.organ == organ && std::ranges::count(nim::places_of(pile), place) > 0;
    });
}

void draw_small_tree(ui::Gui& gui, const TreeLayout& layout, const nim::Pile& pile) {
    draw_vessels(gui, layout, {.full = nim::places_of(pile)});
    for (const nim::Count place : nim::places_of(pile)) {
        draw_drop(gui, "full", layout.cells[static_cast<std::size_t>(place)].fitted(drop_size));
    }
}

} // namespace

void draw_miniature(ui::Gui& gui, ui::Rect rect, const nim::Match& match) {
    if (match.setup().variant.misere) {
        const float side = std::min(rect.h * 0.5F, rect.w * 0.28F);
        gui.box(rect, ui::radius::small, poison_color::glass, {poison_color::bright, ui::line::fine});
        rect = rect.inset(ui::line::thin);
        draw_poison_badge(gui, rect.cut_right(side).centred({side, side}));
    }
    const nim::Position& position = match.winner() ? match.position_at(0) : match.position();
    const nim::Counts now = nim::organ_counts(position);
    nim::Counts places = match.setup().piles;
    std::ranges::transform(places, now, places.begin(),
                           [](nim::Count first, nim::Count left) { return std::max(first, left); });
    const float row_height = std::min(rect.h / static_cast<float>(places.size()), rect.h * 0.45F);
    const float organ_width = std::min(row_height * 1.1F, rect.w * 0.3F);
    const Grid grid = grid_for(std::ranges::max(places), {rect.w - organ_width - 3, row_height - 3});
    const float width = std::min(grid.drop_width, rect.w * 0.2F);
    const ui::Size cell{width, width * drop_size.h / drop_size.w};
    const bool has_trees = nim::has_ailment(match.setup().variant, nim::Ailment::capillaries);
    const float longest = has_trees ? rect.w - organ_width - 3 : cell.w * static_cast<float>(grid.across);
    rect = rect.centred({organ_width + 3 + longest, row_height * static_cast<float>(places.size())});
    for (std::size_t organ = 0; organ < places.size(); ++organ) {
        ui::Rect row = rect.cut_top(row_height);
        const std::string art =
            "organ/" + organ_look(match.rule(), organ).art + (now[organ] == 0 ? "-drained" : "-content");
        const ui::Rect picture = row.cut_left(organ_width);
        gui.sprite(art, picture.fitted(organ_size));
        draw_condition_badge(gui, picture, match.rule(), organ);
        if (const nim::Grip grip = match.rule().grip(organ); grip.is_tree) {
            draw_small_tree(gui, TreeLayout(grip.tree, places[organ], row), nim::first_pile_in(position, organ));
            continue;
        }
        const std::size_t lines = core::divided_up(static_cast<std::size_t>(places[organ]), grid.across);
        const ui::Point corner{row.x + 3, row.centre().y - cell.h * static_cast<float>(lines) / 2};
        for (std::size_t place = 0; place < places[organ]; ++place) {
            const std::size_t line = place / grid.across;
            const ui::Point at =
                corner + ui::Point{cell.w * static_cast<float>(place % grid.across), cell.h * static_cast<float>(line)};
            draw_drop(gui, holds(position, organ, place) ? "full" : "ghost", {at.x, at.y, cell.w, cell.h});
        }
    }
}

} // namespace nim_game
