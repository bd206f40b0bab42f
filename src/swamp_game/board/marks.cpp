#include "swamp_game/board/marks.hpp"

#include "swamp_game/scenery.hpp"

#include <map>

namespace swamp_game {
namespace {

using swamp::Area;

/// It stops `short_by` before the last point, to leave an animal there in view.
void draw_arrow(ui::Canvas& canvas, std::vector<ui::Point> points, float short_by, ui::Stroke stroke) {
    const ui::Point before = points[points.size() - 2];
    const ui::Point along = (points.back() - before) * (1 / distance(before, points.back()));
    const ui::Point across{along.y, -along.x};
    const ui::Point tip = points.back() - along * short_by;
    const float barb = 1.5F * stroke.width;
    points.back() = tip;
    points.insert(points.end(), {tip - along * barb + across * barb, tip, tip - along * barb - across * barb});
    canvas.polyline(points, {ui::palette::ink, stroke.width + 4});
    canvas.polyline(points, stroke);
}

void draw_way(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Action& action, ui::Stroke stroke) {
    std::vector<ui::Point> points{layout.anchor_of(action.from)};
    for (std::size_t step = 0; step < action.steps; ++step) {
        points.push_back(layout.anchor_of(action.path.at(step)));
    }
    if (points.size() > 1) {
        draw_arrow(canvas, std::move(points), 0.3F * layout.radius(), stroke);
    }
}

} // namespace

void light_area(ui::Canvas& canvas, const BoardLayout& layout, Area area, ui::Color color, float glow) {
    canvas.polyline(layout.outline_of(area), {color, 4}, color.faded(glow));
}

void light_home(ui::Canvas& canvas, const BoardLayout& layout, swamp::Home home, ui::Color color, float glow) {
    for (const swamp::Cell cell : swamp::cells_of(home)) {
        canvas.polyline(layout.outline_of(cell), {color, 6}, color.faded(glow));
    }
}

void draw_path(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Action& action, ui::Color color) {
    draw_way(canvas, layout, action, {color, 7});
}

void draw_trails(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Match& match, std::size_t shown) {
    const swamp::State& now = match.position_at(shown).state;
    const bool computer_to_move = match.level_of(now.to_move).has_value();
    for (std::size_t move = shown; move-- > 0;) {
        const swamp::State& before = match.position_at(move).state;
        // A person sees all since their own last move; a computer's turn shows only itself.
        if ((before.to_move == now.to_move) != computer_to_move || before.round < now.round - 1) {
            return;
        }
        if (const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move])) {
            const ui::Color color = color_of(match.seat_of(before.to_move));
            if (action->steps > 0) {
                light_area(canvas, layout, action->to(), color, 0.2F);
            }
            draw_way(canvas, layout, *action, {color, 4});
            for (const Area victim : swamp::victims_of(match.board(), before, *action) - now.occupied()) {
                canvas.sprite("fx/puff", layout.token_of(victim, 0.6F));
            }
        }
    }
}

void draw_threats(ui::Canvas& canvas, const BoardLayout& layout, std::span<const swamp::Threat> threats) {
    std::map<Area, ui::Point> nearest;
    for (const swamp::Threat threat : threats) {
        const ui::Point victim = layout.anchor_of(threat.victim);
        const ui::Point attacker = layout.anchor_of(threat.attacker);
        ui::Point& known = nearest.try_emplace(threat.victim, attacker).first->second;
        known = distance(attacker, victim) < distance(known, victim) ? attacker : known;
    }
    for (const auto& [area, attacker] : nearest) {
        const ui::Point victim = layout.anchor_of(area);
        const float clear = 0.22F * layout.radius();
        draw_arrow(canvas, {lerp(attacker, victim, clear / distance(attacker, victim)), victim}, clear,
                   {ui::palette::red, 5});
    }
    for (const auto& [area, attacker] : nearest) {
        canvas.sprite("fx/danger", layout.token_at(layout.token_of(area).at(0.85F, 0.12F), 0.5F));
    }
}

} // namespace swamp_game
