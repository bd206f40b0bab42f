#include "nim_game/projector/big_board.hpp"

#include "nim_game/sketch/row_keys.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/organs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nim_game {
namespace {

using school::Reveal;

Sketch sketch_of(const school::Demonstration& shown, const std::optional<nim::Move>& marked) {
    const nim::Match& match = shown.match();
    Sketch sketch{.variant = match.setup().variant,
                  .position = match.position(),
                  .skill = shown.skill(),
                  .move = shown.shown_win(),
                  .frame = match.position_at(0),
                  .joined = shown.reveal() >= Reveal::partners,
                  .is_bare = shown.reveal() == Reveal::board,
                  .in_digits = shown.reveal() == Reveal::binary,
                  .is_huge = true};
    if (marked && !sketch.move) {
        sketch.lit = nim::marked_spots(match.position(), *marked);
    } else if (!sketch.move && !match.moves().empty()) {
        sketch.position = match.position_at(match.moves().size() - 1);
        sketch.move = match.moves().back();
    }
    return sketch;
}

bool has_chart(const school::Demonstration& shown) {
    const nim::Counting counting = shown.match().rule().lens().counting;
    return shown.reveal() != Reveal::board &&
           (counting == nim::Counting::charted || counting == nim::Counting::runs || counting == nim::Counting::cells);
}

/// Each count above its worth, cut from the top of `room`, unless that is too narrow. The board's own stand out.
void draw_worth_strip(ui::Gui& gui, ui::Rect& room, const nim::Rule& rule, const nim::Position& frame,
                      const nim::Position& position) {
    constexpr float widest_cell = 70;
    constexpr float count_share = 0.45F;
    const nim::Count most = std::ranges::max(nim::counts_of(frame));
    const float label_width = gui.is_tall() ? 0 : 130;
    const float width = std::min(widest_cell, (room.w - label_width) / static_cast<float>(most + 1));
    if (width < 1.4F * gui.least_text_size()) {
        return;
    }
    const ui::Rect strip = room.cut_top(gui.is_small() ? 60 : 88);
    room.cut_top(ui::space::small);
    ui::Rect chart = strip.centred({label_width + width * static_cast<float>(most + 1), strip.h});
    if (ui::Rect labels = chart.cut_left(label_width); label_width > 0) {
        labels.cut_right(ui::space::small);
        gui.text(tr("in a chart", "Drops"), labels.cut_top(strip.h * count_share),
                 ui::heading(ui::type::title, ui::palette::cream, ui::Align::end));
        gui.text(tr("in a chart", "Worth"), labels, ui::heading(ui::type::title, ui::palette::focus, ui::Align::end));
    }
    nim::Count count = 0;
    for (ui::Rect cell : chart.columns(static_cast<std::size_t>(most + 1), 0)) {
        const bool is_on_board = std::ranges::count(position, count, &nim::Pile::drops) > 0;
        gui.box(cell, ui::radius::small, is_on_board ? slate_color::bag : slate_color::ground,
                {is_on_board ? ui::palette::focus : ui::palette::ink, ui::line::fine});
        gui.text(numeral(count), cell.cut_top(strip.h * count_share), ui::heading(ui::type::title));
        gui.text(numeral(rule.value({.drops = count++}).value_or(0)), cell,
                 ui::heading(ui::type::display, ui::palette::focus));
    }
}

std::optional<nim::Spot> nearest_drop(const SketchPlan& plan, std::size_t organ, ui::Point at) {
    std::optional<nim::Spot> nearest;
    for (const nim::Pile& pile : plan.left) {
        for (const nim::Count place : pile.organ == organ ? nim::places_of(pile) : nim::Counts()) {
            const nim::Spot spot{organ, place};
            if (!nearest || distance(plan.place(spot).centre(), at) < distance(plan.place(*nearest).centre(), at)) {
                nearest = spot;
            }
        }
    }
    return nearest;
}

} // namespace

void draw_big_board(ui::Gui& gui, ui::Rect room, const school::Demonstration& shown,
                    const std::optional<nim::Move>& marked, const BigBoardInput& input) {
    constexpr float usual_row = 58;
    constexpr float least_width = 520;
    constexpr float most_enlarged = 2;
    const nim::Match& match = shown.match();
    const Sketch sketch = sketch_of(shown, marked);
    if (has_chart(shown)) {
        draw_worth_strip(gui, room, match.rule(), match.position_at(0), sketch.left(match.rule()));
    }

    // A sketch is made for a desk, so it is laid out small and then enlarged, numbers and lines with it.
    const std::size_t organs = match.setup().piles.size();
    const ui::Rect slate = room.inset(row_key_side(gui) + ui::space::hair, 0);
    const float factor = std::clamp(
        std::min(slate.h / (static_cast<float>(organs + 1) * usual_row), slate.w / least_width), 1.F, most_enlarged);
    const ui::Rect small = slate.scaled(1 / factor, slate.origin());
    SketchLayout layout;
    gui.enlarged(factor, slate.origin(), [&] { layout = draw_sketch(gui, small, sketch); });

    const std::shared_ptr<const SketchPlan> plan =
        input.touch ? std::make_shared<SketchPlan>(gui, small, sketch) : nullptr;
    for (std::size_t organ = 0; organ < organs; ++organ) {
        const ui::Rect line = layout.rows[organ].scaled(factor, slate.origin());
        const ui::Rect row{room.x, line.y, room.w, line.h};
        const auto point = [=](ui::Point at) {
            if (!input.touch || !slate.contains(at)) {
                input.step(organ, at.x < row.centre().x ? -1 : 1);
            } else if (const std::optional<nim::Spot> spot =
                           nearest_drop(*plan, organ, lerp(slate.origin(), at, 1 / factor))) {
                input.touch(*spot);
            }
        };
        const ui::Interaction state = gui.control({.id = fmt::format("organ-{}", organ + 1),
                                                   .rect = row,
                                                   .role = ui::Role::slider,
                                                   .name = organ_look(match.rule(), organ).name,
                                                   .value = contents_words(match.rule(), match.position(), organ),
                                                   .on_adjust = [input, organ](int step) { input.step(organ, step); },
                                                   .on_point = point});
        draw_row_keys(gui, row, state.focused, input.can_step(organ, -1), input.can_step(organ, 1));
    }
}

} // namespace nim_game
