#include "swamp_game/board/view.hpp"

#include "swamp_game/actions.hpp"

#include <algorithm>
#include <utility>

namespace swamp_game {
namespace {

using swamp::Area;

/// At this radius of a tile the smallest area holds a circle as wide as a button.
constexpr float closest_radius = 1.75F * ui::extent::control;
/// Below this the areas are too small for a finger, as those of a large board are on a phone.
constexpr float least_radius = 0.43F * closest_radius;
constexpr int steps_to_close_in = 2;
/// In tokens: an area is shown with its neighbours.
constexpr float surroundings = 3;
constexpr ui::Seconds slide_length = 0.25;
constexpr float edge_pan_per_tick = 0.2F;
constexpr ui::Color deep_water{0x123f45};

/// Of a set that is not empty.
ui::Rect bounds_of(const BoardLayout& layout, swamp::AreaSet areas) {
    ui::Point least = layout.anchor_of(areas.first());
    ui::Point most = least;
    for (const Area area : areas) {
        const ui::Rect place = layout.token_of(area, surroundings);
        least = {std::min(least.x, place.x), std::min(least.y, place.y)};
        most = {std::max(most.x, place.right()), std::max(most.y, place.bottom())};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

} // namespace

BoardLayout BoardView::place(ui::Gui& gui, const swamp::Board& board, const ui::Rect& window,
                             std::optional<Area> cursor) {
    camera_.frame(window, shape_of(board.size()), closest_radius);
    if (const BoardLayout whole(board, camera_.bounds()); picked_ && whole.radius() < least_radius) {
        zoom(steps_to_close_in, whole.anchor_of(*picked_));
        wanted_ = picked_;
    }
    picked_.reset();
    const std::optional<Area> wanted = std::exchange(wanted_, std::nullopt);
    const swamp::AreaSet company = std::exchange(company_, {});
    if (const std::optional<Area> area = cursor ? cursor : wanted; area && !press_) {
        slide_to(BoardLayout(board, camera_.bounds()), *area, company, gui.now());
    }
    const float left = 1 - ui::ease_out(gui.animation(slide_start_, slide_length));
    const BoardLayout layout(board, camera_.bounds().moved(slide_ * left));
    pointer_ = gui.pointer().value_or(pointer_);
    const std::optional<Area> subject = cursor ? cursor : subject_;
    interest_ = subject && window.contains(layout.anchor_of(*subject)) ? layout.anchor_of(*subject) : window.centre();
    if (carried_at()) {
        gui.wake_at(gui.now());
    }
    return layout;
}

void BoardView::show(ui::Gui& gui, const std::function<void()>& draw) const {
    const bool is_zoomed = camera_.step() > 0;
    if (is_zoomed) {
        gui.fill(window(), deep_water);
    }
    // Animals on the rim of the whole board stand out a little.
    gui.clipped(window().inset(is_zoomed ? 0 : -ui::space::small), draw);
    if (is_zoomed) {
        gui.box(window().inset(-ui::line::thin), ui::radius::small, ui::palette::none,
                {ui::palette::ink, ui::line::thick});
    }
}

ui::Control BoardView::control(const BoardLayout& layout, const Gestures& gestures) {
    const auto point = [this, layout, gestures](ui::Point at) {
        release(layout, std::nullopt, gestures);
        press_ = {.from = at, .at = at, .area = area_at(layout, at)};
    };
    return {.id = std::string(id),
            .rect = layout.bounds(),
            .role = ui::Role::place,
            .name = tr("of a game", "Board"),
            .reach = ui::Reach::pointer,
            .is_spare = true,
            .on_adjust = [this](int steps) { zoom(steps, pointer_); },
            .on_point = point,
            .on_drag = [this, gestures](ui::Point to) { drag(to, gestures); },
            .on_drop = [this, layout, gestures](std::optional<ui::Point> at) { release(layout, at, gestures); }};
}

ui::Button BoardView::zoom_button(const ui::Context& context) {
    const bool is_closest = camera_.step() == camera_.last_step();
    const auto press = [this, is_closest, &context] {
        zoom(is_closest ? -camera_.step() : 1, interest_);
        context.play("select");
    };
    return {.id = "zoom",
            .label = is_closest ? tr("the whole board in the window", "Fit") : tr("the board", "Zoom"),
            .on_press = press,
            .action = is_closest ? std::string_view() : action::zoom_in,
            .icon = is_closest ? "tool/zoom-out" : "tool/zoom-in",
            .name = is_closest ? tr("Show the whole board") : tr("Zoom in")};
}

bool BoardView::intercept(const ui::Event& event) {
    if (std::holds_alternative<ui::PointerCancel>(event)) {
        camera_.begin_pinch();
    }
    const ui::Pinch* pinch = std::get_if<ui::Pinch>(&event);
    if (pinch != nullptr) {
        slide_start_ = -ui::never;
        camera_.pan(pinch->shift);
        camera_.pinch(pinch->factor, pinch->centre);
    }
    return pinch != nullptr;
}

bool BoardView::act(std::string_view action) {
    const int steps = int{action == action::zoom_in} - int{action == action::zoom_out};
    if (steps != 0) {
        zoom(steps, interest_);
    }
    return steps != 0;
}

void BoardView::tick() {
    if (const std::optional<ui::Point> at = carried_at()) {
        const ui::Point way = shift_into({at->x, at->y, 0, 0}, window().inset(ui::space::large));
        const auto speed = [](float depth) { return std::clamp(depth, -ui::space::huge, ui::space::huge); };
        camera_.pan(ui::Point{speed(way.x), speed(way.y)} * edge_pan_per_tick);
    }
}

void BoardView::reveal(const swamp::Board& board, const swamp::Move& move) {
    if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
        wanted_ = action->to();
    } else if (const swamp::PlaceFly* place = std::get_if<swamp::PlaceFly>(&move)) {
        wanted_ = place->area;
    } else if (const swamp::TakeHome* take = std::get_if<swamp::TakeHome>(&move)) {
        wanted_ = board.areas_of(board.middle_of(take->home)).first();
    }
}

std::optional<ui::Point> BoardView::carried_at() const {
    return press_ && press_->grip == Grip::carrying ? std::optional(press_->at) : std::nullopt;
}

std::optional<Area> BoardView::area_at(const BoardLayout& layout, ui::Point point) const {
    return window().contains(point) ? layout.area_at(point) : std::nullopt;
}

void BoardView::drag(ui::Point to, const Gestures& gestures) {
    if (!press_ || (press_->grip == Grip::resting && distance(press_->from, to) < ui::extent::slop)) {
        return;
    }
    const ui::Point from = std::exchange(press_->at, to);
    if (press_->grip == Grip::resting && press_->area && gestures.can_lift && gestures.can_lift(*press_->area)) {
        press_->grip = Grip::carrying;
        gestures.on_lift(*press_->area);
    } else if (press_->grip != Grip::carrying && camera_.step() > 0) {
        press_->grip = Grip::panning;
        slide_start_ = -ui::never;
        camera_.pan(to - from);
    }
}

void BoardView::release(const BoardLayout& layout, std::optional<ui::Point> at, const Gestures& gestures) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press || press->grip == Grip::panning) {
        return;
    }
    const std::optional<Area> area = at ? area_at(layout, *at) : std::nullopt;
    if (press->grip == Grip::carrying) {
        gestures.on_set_down(area == press->area ? std::nullopt : area);
    }
    // A hand that slips without leaving the area has still tapped it.
    const bool has_stayed = at && (distance(press->from, *at) < ui::extent::slop || (area && area == press->area));
    if (has_stayed && gestures.on_tap && (press->grip == Grip::resting || area == press->area)) {
        gestures.on_tap(press->area);
    }
}

void BoardView::zoom(int steps, ui::Point about) {
    slide_start_ = -ui::never;
    camera_.zoom(steps, about);
}

void BoardView::slide_to(const BoardLayout& layout, Area area, swamp::AreaSet company, ui::Seconds now) {
    const ui::Point before = camera_.bounds().origin();
    if (!company.empty()) {
        const ui::Rect all = bounds_of(layout, company);
        camera_.reveal(all.centred({std::min(all.w, window().w), std::min(all.h, window().h)}));
    }
    camera_.reveal(layout.token_of(area, surroundings).moved(camera_.bounds().origin() - before));
    if (const ui::Point after = camera_.bounds().origin(); distance(before, after) > 1) {
        slide_ = before - after;
        slide_start_ = now;
    }
}

} // namespace swamp_game
