// Sorting boards, and completing one.

#include "nim_game/labs/bench.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr float tray_height = 44;

/// Holds a card for each board that has been sorted into it, which flies there from the slate.
void draw_tray(ui::Gui& gui, const Bench& bench, const nim::Sort& toy, bool safe, const ui::Rect& tray) {
    if (std::ranges::count(toy.sorted(), safe) == 0) {
        return;
    }
    const ui::Canvas::Passage cards = gui.unsaid();
    ui::panel(gui, tray, slate_color::ground, {safe ? ui::palette::mint : ui::palette::focus, ui::line::thin});
    const ui::TextStyle style = ui::heading(ui::type::body, ui::palette::ink);
    ui::Rect room = tray.inset(space::small, ui::line::thick);
    for (std::size_t index = 0; index < toy.sorted().size(); ++index) {
        if (toy.sorted()[index] == safe) {
            const Phrase name = pattern_words(toy.boards()[index]);
            ui::Rect card = room.cut_left(std::min(room.w, gui.measure(name, room.size(), style).w + space::medium));
            room.cut_left(space::hair);
            if (index + 1 == toy.sorted().size() && !bench.mistake()) {
                card = lerp(bench.area.centred(card.size()), card, ui::ease_out(gui.animation(bench.tried_at, 0.4)));
            }
            gui.box(card, ui::radius::small, ui::palette::cream, {ui::palette::ink, ui::line::fine});
            gui.text(name, card, style);
        }
    }
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Sort& toy) {
    ui::Rect area = bench.area;
    const bool is_beside = gui.form() == ui::Form::low;
    const float height = tray_height + space::small + ui::extent::control;
    const std::vector<ui::Rect> bins = is_beside ? area.cut_right(area.w * 0.42F).rows(2, space::medium)
                                                 : area.cut_bottom(height + space::hair).columns(2, space::small);
    is_beside ? area.cut_right(space::small) : area.cut_bottom(space::small);
    Sketch next =
        bench.sketch_of(nim::position_of(toy.boards().at(std::min(toy.sorted().size(), toy.boards().size() - 1))));
    next.joined = toy.is_done();
    const std::optional<Sketch> playing = bench.playing();
    draw_sketch(gui, area, playing.value_or(next));
    for (const bool safe : {true, false}) {
        ui::Rect bin = bins[safe ? 0 : 1];
        bin = bin.centred({bin.w, height});
        offer_button(gui, bench, {.amount = safe ? 1U : 0U}, bin.cut_bottom(ui::extent::control), verdict_words(safe),
                     safe ? "tick" : "cross");
        draw_tray(gui, bench, toy, safe, bin.cut_top(tray_height));
    }
}

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Complete& toy) {
    ui::Rect area = bench.area;
    draw_instruction(gui, bench, area, tr("Pick a number to fill the last organ."));
    const std::optional<Sketch> playing = bench.playing();
    Sketch sketch = playing.value_or(bench.sketch_of(nim::position_of(toy.piles())));
    nim::Counts fullest = toy.piles();
    fullest.back() = toy.most();
    sketch.frame = nim::position_of(fullest);
    sketch.joined = toy.is_done() || bench.shown > 0;
    draw_sketch(gui, area, sketch);
    const SketchPlan plan(gui, area, sketch);
    const ui::Canvas::Passage numbers = gui.unsaid();
    for (const nim::Try& tried : bench.tries) {
        const ui::Rect place = plan.slate.place({tried.row, tried.amount - 1});
        draw_drop(gui, "ghost", drop_at(place.centred(plan.slate.pitch)));
        gui.text(numeral(tried.amount), place.moved({0, place.h * 0.12F}),
                 ui::heading(std::min(ui::type::label, place.h / 3)));
        offer(gui, bench, tried, place.centred({place.w, place.h * 1.3F}),
              trn("{count} drop", "{count} drops", tried.amount));
    }
}

} // namespace nim_game
