#include "swamp_game/board/board_scene.hpp"

#include <utility>

namespace swamp_game {

using swamp::Area;

std::optional<Area> BoardScene::in_hand() const {
    if (const std::optional<swamp::Displacement>& displacement = picker_.displacement()) {
        return displacement->pushing().value_or(displacement->action().to());
    }
    return picker_.animal();
}

Gestures BoardScene::gestures() {
    const auto can_lift = [this](Area area) {
        if (!takes_input() || match_.position().phase != swamp::Phase::play) {
            return false;
        }
        return picker_.displacement() ? area == in_hand() : match_.state().ready().contains(area);
    };
    return {.on_tap = [this](std::optional<Area> area) { tap(area); },
            .can_lift = can_lift,
            .on_lift = [this](Area animal) { lift(animal); },
            .on_set_down = [this](std::optional<Area> area) { set_down(area); }};
}

void BoardScene::tap(std::optional<Area> area) {
    if (!takes_input()) {
        hurry();
        return;
    }
    if (area) {
        touch(*area);
    } else if (!picker_.animal()) {
        step_back();
    }
}

void BoardScene::lift(Area animal) {
    unlifted_ = Unlifted{.picker = picker_, .suggestion = suggestion_, .remark = remark_};
    if (animal != in_hand()) {
        select(animal);
    }
}

void BoardScene::set_down(std::optional<Area> area) {
    view_.let_go();
    const std::optional<Unlifted> before = std::exchange(unlifted_, std::nullopt);
    if (!before) {
        return;
    }
    if (area && picker_.animal()) {
        const std::size_t made = match_.moves().size();
        touch(*area);
        const swamp::Action* action =
            made < match_.moves().size() ? std::get_if<swamp::Action>(&match_.moves()[made]) : nullptr;
        // It has been carried there, and must not jump back to make the way again.
        if (action != nullptr && action->steps > 0) {
            playback_.skip_travel();
        }
        return;
    }
    picker_ = before->picker;
    suggestion_ = before->suggestion;
    remark_ = before->remark;
    refocus();
}

} // namespace swamp_game
