// The duel and the tour, in which drops are taken at a touch.

#include "core/numbers.hpp"
#include "nim/charts.hpp"
#include "nim_game/charts/cells.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/labs.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nim_game {
namespace {

/// The first drop that it takes; or for two neighbours in a vein, a tag beneath them.
ui::Rect rect_of(const SketchPlan& plan, const nim::Move& move) {
    const nim::Spot first = nim::marked_spots(plan.left, move).front();
    const ui::Rect place = plan.place(first);
    if (move.take > 1 && plan.rule->grip(first.organ).anywhere) {
        const float below = plan.slate.rows[first.organ].whole.bottom() - place.bottom();
        const float height = plan.slate.rows.size() == 1 ? ui::extent::control : below;
        return {place.centre().x, place.bottom(), place.w, height};
    }
    const bool has_room = plan.grouping.bags.empty() && !plan.rule->grip(first.organ).anywhere;
    return has_room ? place.centred({place.w, std::min(plan.slate.rows[first.organ].whole.h, 1.3F * place.h)}) : place;
}

void draw_neighbours_tag(ui::Canvas& canvas, const ui::Rect& rect) {
    const ui::Canvas::Passage number = canvas.unsaid();
    const ui::Rect tag = rect.centred({std::min(rect.w - ui::space::hair, 44.F), 28});
    canvas.box(tag, ui::radius::small, ui::palette::cream, {ui::palette::ink, ui::line::fine});
    canvas.text(numeral(2), tag, ui::heading(ui::type::body, ui::palette::ink));
}

/// Under a cap, a press further along takes as many as it may.
void offer_rows(ui::Gui& gui, const Bench& bench, const SketchPlan& plan) {
    for (const nim::Try& tried : bench.tries) {
        const nim::Grip grip = plan.rule->grip(plan.left[tried.row].organ);
        if (grip.most == tried.amount && !grip.is_listed) {
            ui::Control row = control_of(bench, tried, plan.slate.rows[tried.row].whole,
                                         try_words(*plan.rule, plan.left, nim::move_of(tried)))
                                  .value();
            row.id += "-row";
            row.reach = ui::Reach::pointer;
            row.is_spare = true;
            gui.control(std::move(row));
        }
    }
}

/// Under the rare rules a press that is no move is answered, since there may be one between two that are.
void refuse_others(ui::Gui& gui, const Bench& bench, const SketchPlan& plan) {
    for (std::size_t organ = 0; organ < plan.slate.rows.size() && !bench.tries.empty(); ++organ) {
        if (const nim::Grip grip = plan.rule->grip(organ); grip.is_listed && nim::is_rare(bench.variant)) {
            gui.control({.id = fmt::format("try-rule-{}", organ + 1),
                         .rect = plan.slate.rows[organ].whole,
                         .role = ui::Role::place,
                         .name = grip_words(grip),
                         .reach = ui::Reach::pointer,
                         .is_spare = true,
                         .on_press = [refuse = bench.refuse, rule = grip_words(grip)] { refuse(rule); }});
        }
    }
}

/// The chart that has just been filled in, above the board that needs it.
void draw_known_chart(ui::Gui& gui, const Bench& bench, const nim::Position& frame, ui::Rect& area) {
    const std::vector<nim::Condition> conditions = nim::conditions_of(bench.variant, 1);
    if (bench.skill < nim::Skill::chart || conditions.empty() || !nim::has_chart(conditions.front()) ||
        gui.form() == ui::Form::low) {
        return;
    }
    const nim::Counts worths = nim::chart_of(conditions.front(), std::ranges::max(nim::counts_of(frame)));
    const float width = std::min(area.w, least_chart_cell.w * static_cast<float>(worths.size()) + 1);
    const auto write = [&worths](ui::Column& column) { write_chart(column, worths); };
    const ui::Rect place = area.cut_top(ui::height_of(gui, width, write) + ui::space::hair);
    ui::Column column(gui, place.centred({width, place.h}).origin(), width);
    write(column);
}

SketchPlan draw_taking(ui::Gui& gui, const Bench& bench, Sketch sketch) {
    ui::Rect area = bench.area;
    draw_instruction(gui, bench, area, taking_instruction(*nim::make_rule(bench.variant)));
    draw_known_chart(gui, bench, sketch.frame.empty() ? sketch.position : sketch.frame, area);
    SketchPlan plan(gui, area, sketch);
    const auto offer_all = [&] {
        refuse_others(gui, bench, plan);
        offer_rows(gui, bench, plan);
        for (const nim::Try& tried : bench.tries) {
            const nim::Move move = nim::move_of(tried);
            if (offer(gui, bench, tried, rect_of(plan, move), try_words(*plan.rule, plan.left, move))) {
                sketch.lit = nim::marked_spots(plan.left, move);
            }
        }
    };
    // The drops must know what is pointed at before they are drawn.
    gui.rehearse(offer_all);
    draw_sketch(gui, area, sketch);
    offer_all();
    for (const nim::Try& tried : bench.tries) {
        if (tried.amount > 1 && plan.rule->grip(plan.left[tried.row].organ).anywhere) {
            draw_neighbours_tag(gui, rect_of(plan, nim::move_of(tried)));
        }
    }
    return plan;
}

/// Every try side by side: with twins, as the host answered it; with bags, as it left one lonely.
void draw_gallery(ui::Gui& gui, const Bench& bench, const nim::Tour& toy) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(bench.variant);
    const std::size_t count = toy.made().size();
    const std::size_t across = gui.is_tall() ? std::max<std::size_t>(count / 3, 1) : std::min<std::size_t>(count, 3);
    const std::vector<ui::Rect> cells = bench.area.grid(core::divided_up(count, across), across, ui::space::hair);
    for (std::size_t index = 0; index < count; ++index) {
        Sketch sketch{.variant = bench.variant,
                      .position = toy.position(),
                      .skill = bench.skill,
                      .move = toy.made()[index],
                      .frame = toy.position()};
        if (bench.skill < nim::Skill::bags) {
            sketch.position = rule->after(toy.position(), toy.made()[index]);
            sketch.move = rule->doctor_move(sketch.position);
        }
        draw_sketch(gui, cells[index], sketch);
    }
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Duel& toy) {
    Sketch now = bench.sketch_of(toy.before());
    now.move = toy.last();
    if (bench.is_praised && toy.is_played_out()) {
        now = bench.sketch_of(toy.moral());
    }
    Sketch sketch = bench.playing().value_or(now);
    sketch.frame = toy.frame();
    draw_taking(gui, bench, sketch);
}

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Tour& toy) {
    if (bench.is_praised) {
        draw_gallery(gui, bench, toy);
        return;
    }
    const std::optional<Sketch> playing = bench.playing();
    const SketchPlan plan = draw_taking(gui, bench, playing.value_or(bench.sketch_of(toy.position())));
    if (!playing) {
        for (const nim::Move& move : toy.made()) {
            const ui::Rect place = plan.place(nim::spots_of(plan.left, move).front());
            const ui::Rect badge = ui::Rect::around(place.at(0.5F, 0.6F), plan.slate.pitch * 0.75F).fitted({1, 1});
            gui.box(badge, badge.h / 2, ui::palette::cream, {ui::palette::ink, ui::line::fine});
            ui::icon(gui, "cross", badge.inset(badge.h / 8));
        }
    }
}

} // namespace nim_game
