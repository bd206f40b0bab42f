#include "swamp_game/board/marks.hpp"

#include "swamp/turns.hpp"
#include "swamp_game/scenery.hpp"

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

/// Lines keep their weight beside the animals, however small the board is.
float weight_of(const BoardLayout& layout) {
    return std::clamp(layout.radius() / 18, ui::line::thin, ui::line::thick);
}

void draw_outline(ui::Canvas& canvas, const std::vector<ui::Point>& outline, ui::Stroke stroke) {
    canvas.polyline(outline, {ui::palette::ink.faded(0.55F), stroke.width + ui::line::thin});
    canvas.polyline(outline, stroke);
}

void draw_way(ui::Canvas& canvas, const BoardLayout& layout, Area from, std::span<const Area> steps, ui::Color color) {
    std::vector<ui::Point> points{layout.anchor_of(from)};
    for (const Area step : steps) {
        points.push_back(layout.anchor_of(step));
    }
    // It starts at the animal's edge, so as not to cover its face.
    points[0] = lerp(points[0], points[1], std::min(0.3F, 0.2F * layout.radius() / distance(points[0], points[1])));
    draw_arrow(canvas, std::move(points), 0.22F * layout.radius(), {color, weight_of(layout)});
}

} // namespace

void light_area(ui::Canvas& canvas, const BoardLayout& layout, Area area, ui::Color color) {
    draw_outline(canvas, layout.outline_of(area), {color, weight_of(layout) * 0.8F});
}

void light_home(ui::Canvas& canvas, const BoardLayout& layout, swamp::Home home, ui::Color color) {
    for (const swamp::Cell cell : layout.board().cells_of(home)) {
        draw_outline(canvas, layout.outline_of(cell), {color, weight_of(layout) * 1.4F});
    }
}

void draw_sign(ui::Canvas& canvas, const BoardLayout& layout, Area area, std::string art) {
    const ui::Rect place = layout.token_at(layout.token_of(area).at(0.94F, 0.08F), 0.5F);
    // A red sign would run into a red animal.
    canvas.fill(place.inset(-ui::line::fine), ui::palette::white, place.w);
    canvas.sprite(std::move(art), place);
}

void draw_path(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Action& action, ui::Color color) {
    if (action.steps > 0) {
        draw_way(canvas, layout, action.from, std::span(action.path).first(action.steps), color);
    }
    for (std::size_t step = 0; step < action.steps; ++step) {
        if (const std::optional<Area> push = action.pushes.at(step)) {
            draw_way(canvas, layout, action.path.at(step), std::array{*push}, ui::palette::cream);
        }
    }
}

void draw_plan(ui::Canvas& canvas, const BoardLayout& layout, const swamp::State& state,
               std::span<const swamp::Move> moves, ui::Color color) {
    for (const swamp::Move& move : moves) {
        if (const swamp::TakeHome* take = std::get_if<swamp::TakeHome>(&move)) {
            light_home(canvas, layout, take->home, color);
        } else if (const swamp::PlaceFly* place = std::get_if<swamp::PlaceFly>(&move)) {
            light_area(canvas, layout, place->area, color);
        } else if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
            draw_path(canvas, layout, *action, color);
        }
    }
    for (const swamp::Move& move : moves) {
        const swamp::Action* action = std::get_if<swamp::Action>(&move);
        if (action == nullptr) {
            continue;
        }
        for (const Area victim : swamp::victims_of(layout.board(), state, *action) - state.of(state.to_move)) {
            canvas.sprite("fx/cross", layout.token_of(victim, 0.6F));
        }
        if (state.at(action->to())) {
            draw_sign(canvas, layout, action->to(), verb_art(action->verb));
        } else {
            canvas.sprite(verb_art(action->verb), layout.token_of(action->to(), 0.62F));
        }
    }
}

void draw_losses(ui::Canvas& canvas, const BoardLayout& layout, const swamp::Match& match) {
    for (const swamp::Loss loss : swamp::losses_in(match)) {
        // Whoever has taken its place must not look like the one that is gone.
        const bool is_taken = match.state().at(loss.area).has_value();
        const ui::Rect place = is_taken ? layout.token_at(layout.token_of(loss.area).at(0.05F, 0.85F), 0.6F)
                                        : layout.token_of(loss.area, 0.8F);
        canvas.add(ui::Sprite{.rect = place,
                              .art = token_art(match.seat_of(match.state().to_move), loss.kind),
                              .opacity = is_taken ? 1 : 0.6F});
        canvas.sprite("fx/cross", place.scaled(0.65F, place.centre()));
    }
}

void draw_prey(ui::Canvas& canvas, const BoardLayout& layout, swamp::AreaSet prey) {
    for (const Area area : prey) {
        canvas.sprite("fx/danger", layout.token_at(layout.token_of(area).at(0.1F, 0.1F), 0.5F));
    }
}

void draw_threats(ui::Canvas& canvas, const BoardLayout& layout, std::span<const swamp::Threat> threats) {
    const std::vector<swamp::Threat> worst = swamp::worst_of(threats, ranked_threats);
    for (const swamp::Threat& threat : worst) {
        draw_path(canvas, layout, threat.action, ui::palette::red);
        for (const Area victim : threat.action.steps == 0 ? threat.haul : swamp::AreaSet()) {
            draw_way(canvas, layout, threat.action.from, std::array{victim}, ui::palette::red);
        }
    }
    for (std::size_t index = 0; index < worst.size(); ++index) {
        draw_threat_number(canvas, layout.token_of(worst[index].action.from).at(0.1F, 0.1F), index + 1);
    }
}

void draw_threat_number(ui::Canvas& canvas, ui::Point centre, std::size_t number) {
    constexpr float side = 26;
    canvas.sprite("fx/rank-" + std::to_string(number), ui::Rect::around(centre, {side, side}));
}

} // namespace swamp_game
