#include "ui/scenes/title.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/game_card.hpp"
#include "nim_game/menus/art_sizes.hpp"
#include "nim_game/menus/name_plate.hpp"
#include "nim_game/menus/wall.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/setups.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace extent = ui::extent;
namespace space = ui::space;

constexpr float corners_height = extent::control + 2 * space::medium;
constexpr float choices_height = extent::big_control + 2 * (extent::control + space::medium);
constexpr float widest_choices = 480;
constexpr float widest_logo = 680;
constexpr float least_logo_height = 100;
constexpr float widest_plate = 300;
/// Of the doctor's height.
constexpr float heart_share = 0.76F;
constexpr ui::Size window_size{187, 204};
constexpr ui::Size shelf_size{198, 117};

struct TitleParts {
    ui::Rect logo;
    ui::Rect premise;
    ui::Rect choices;
    ui::Rect heart;
    ui::Rect doctor;
    ui::Rect plate;
    float floor = 0;
    float ceiling = 0; ///< What hangs on the wall above the figures stays below this.
};

ui::TextStyle premise_style(const ui::Canvas& canvas) {
    return ui::paragraph(canvas.is_small() ? ui::type::body : ui::type::label);
}

/// The heart in one place, and in the other the opponent on his plinth.
void place_cast(const ui::Canvas& canvas, const ui::Rect& left, ui::Rect right, TitleParts& places) {
    constexpr float heart_slimness = 1.18F;
    constexpr float doctor_slimness = 1.42F;
    const ui::Rect foot = right.cut_bottom(name_plate_height(canvas));
    places.plate = foot.centred({std::min(foot.w, widest_plate), foot.h});
    const float height = std::min(right.h + space::large, right.w * doctor_slimness);
    places.doctor = doctor_standing({foot.centre().x + height / 30, foot.y + space::small}, height);
    places.heart = heart_standing({left.centre().x - space::small, foot.centre().y + space::small},
                                  std::min((height + foot.h / 2) * heart_share, left.w * heart_slimness));
    places.floor = foot.y - space::large;
    places.ceiling = left.y;
}

TitleParts side_by_side(const ui::Canvas& canvas, const Phrase& premise) {
    constexpr float least_side = 250;
    constexpr float side_share = 0.235F;
    TitleParts places;
    ui::Rect room = canvas.stage().inset(space::medium, canvas.is_small() ? space::medium : space::large);
    const float side = std::max(least_side, room.w * side_share);
    ui::Rect left = room.cut_left(side);
    ui::Rect right = room.cut_right(side);
    left.cut_top(corners_height);
    right.cut_top(corners_height);
    place_cast(canvas, left, right, places);

    room = room.centred({std::min(room.w - 2 * space::medium, widest_logo), room.h});
    places.choices = room.cut_bottom(choices_height).centred({std::min(room.w, widest_choices), choices_height});
    const float wanted = canvas.height_of(premise, room.w, premise_style(canvas));
    const float gap = canvas.is_small() ? space::medium : space::large;
    room.cut_bottom(gap);
    places.premise = room.cut_bottom(std::min(wanted, room.h - least_logo_height));
    places.logo = room.fitted(logo_size);
    return places;
}

TitleParts stacked(const ui::Canvas& canvas, const Phrase& premise) {
    constexpr float logo_share = 0.28F;
    constexpr float premise_share = 0.24F;
    TitleParts places;
    ui::Rect room = canvas.stage().inset(space::medium, 0);
    room.cut_top(corners_height);
    room.cut_bottom(space::large);
    places.choices = room.cut_bottom(choices_height);
    room.cut_bottom(space::large);
    const float words = std::min(canvas.height_of(premise, room.w, premise_style(canvas)), room.h * premise_share);
    places.logo =
        room.cut_top(std::min((room.h - words) * logo_share, room.w * logo_size.h / logo_size.w)).fitted(logo_size);
    places.premise = room.cut_top(words + space::small);
    room.cut_top(space::medium);
    const std::vector<ui::Rect> halves = room.columns(2, space::hair);
    place_cast(canvas, halves[0], halves[1], places);
    return places;
}

/// Only where there is room above the figure.
void hang(ui::Canvas& canvas, std::string art, ui::Size size, const ui::Rect& figure, float ceiling) {
    if (const float room = figure.y - ceiling; room >= size.h * 0.6F) {
        const ui::Rect wall{figure.x, ceiling, figure.w, room};
        canvas.sprite(std::move(art), wall.centred(size * std::min(1.0F, room / size.h)));
    }
}

class TitleScene : public ui::TitleScene {
public:
    explicit TitleScene(App& app)
        : ui::TitleScene(app, [&app](const std::string& id) { return game_card(app, id); }), app_(&app) {
        set_fallback_focus("play");
    }

    void back() override { set_focus("play"); }

    void enter() override {
        ui::TitleScene::enter();
        if (app_->desk.is_open()) {
            push(tasks_scene(*app_));
        } else {
            app_->bookmark.clear();
        }
        if (memory().focus.empty() || memory().focus == "continue") {
            set_focus("play");
        }
    }

    void draw(ui::Gui& gui) override {
        const TitleParts places = gui.is_tall() ? stacked(gui, premise()) : side_by_side(gui, premise());
        draw_bare_room(gui, places.floor);
        hang(gui, "room/window", window_size, places.heart, places.ceiling);
        hang(gui, "room/shelf", shelf_size, places.doctor, places.ceiling);
        if (gui.is_covered()) {
            return;
        }
        gui.sprite("logo", places.logo.moved({0, 3 * ui::wave(gui.idle_time(), 4)}));
        gui.text(premise(), places.premise, premise_style(gui));
        draw_choices(gui, places);
        draw_corners(gui);
        draw_cast(gui, places);
    }

private:
    Phrase premise() const {
        const Phrase opening = tr("You are the heart, and Dr. NIM is after your blood.");
        if (app_->quick.variant != nim::Variant{}) {
            return core::joined({opening, rule_summary(app_->quick.variant)}, "\n");
        }
        return core::joined({opening, tr("Take turns taking any number of drops from one organ: the last drop wins!")});
    }

    void draw_cast(ui::Gui& gui, const TitleParts& places) const {
        const bool eager = memory().focus == "play";
        draw_heart(gui, places.heart,
                   {HeartFace::ready, eager ? HeartArms::flex : HeartArms::ready, resting_beat(gui)});
        const float arrived = gui.animation(opponent_changed_at_, 0.35);
        const bool laughs = gui.idle_spell(1.4, 9, 1.4);
        draw_doctor(gui, places.doctor.moved({places.doctor.w * (1 - ui::ease_out(arrived)), 0}), app_->quick.opponent,
                    {.face = laughs ? DoctorFace::gloat : DoctorFace::idle, .fill = 2});
    }

    /// In the order that Tab takes.
    void draw_choices(ui::Gui& gui, const TitleParts& places) {
        ui::Rect area = places.choices;
        draw_play(gui, area.cut_top(extent::big_control));
        area.cut_top(space::medium);
        const std::vector<ui::Rect> rows = area.rows(2, space::medium);
        ui::either(gui, {.id = "starter", .rect = rows[0], .reach = ui::Reach::focus, .name = tr("Who starts")},
                   {tr("Go first"), tr("Go second")}, app_->quick.starter == nim::Side::opponent,
                   [this](bool later) { app_->quick.starter = later ? nim::Side::opponent : nim::Side::player; });
        const std::vector<ui::Rect> halves = rows[1].columns(2, space::medium);
        ui::Button story = link("campaign", tr("Story mode"), "map", [this] { return story_mode(*app_); });
        ui::Button more = link("more", tr("menu", "More"), "puzzle", [this] { return directory_scene(*app_); });
        // They stand side by side, so by position Down would pass one of them by.
        story.reach = more.reach = ui::Reach::list;
        ui::button(gui, halves[0], std::move(story));
        ui::button(gui, halves[1], std::move(more));
        name_plate(gui, places.plate, app_->quick.opponent, [this](int step) { change_opponent(step); });
    }

    void draw_play(ui::Gui& gui, const ui::Rect& row) {
        const bool has_unfinished = can_continue() || app_->progress.get().shift.open;
        const std::vector<ui::Rect> places = row.columns(has_unfinished ? 2 : 1, space::medium);
        ui::button(gui, places[0],
                   {.id = "play",
                    .label = tr("Play"),
                    .on_press = [this] { start(); },
                    .look = ui::Look::primary,
                    .icon = "play",
                    .size = ui::type::display});
        if (has_unfinished) {
            ui::button(gui, places[1],
                       {.id = "continue",
                        .label = tr("Continue"),
                        .on_press = [this] { continues_shift(*app_) ? push(resumed_shift(*app_)) : continue_game(); },
                        .look = ui::Look::active,
                        .size = ui::type::title,
                        .state = ui::ControlState{}});
        }
    }

    void start() { push(chosen_game(*app_, app_->quick_setup(), Mode::quick)); }

    void change_opponent(int step) {
        const nim::Opponent opponent = next_opponent(app_->quick, step);
        app_->quick.opponent = opponent;
        app_->progress.change([opponent](Progress& progress) { progress.opponent = opponent; });
        opponent_changed_at_ = app_->context.now();
    }

    App* app_;
    ui::Seconds opponent_changed_at_ = -ui::never;
};

} // namespace

ScenePtr title_scene(App& app) {
    return std::make_unique<TitleScene>(app);
}

} // namespace nim_game
