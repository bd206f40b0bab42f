#include "ui/scenes/title.hpp"
#include "nim_game/game_card.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/fields.hpp"
#include "ui/scenes/settings.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

Phrase reputation(nim::Opponent opponent) {
    switch (opponent) {
    case nim::Opponent::intern: return tr("vs Intern (very easy)");
    case nim::Opponent::nurse: return tr("vs Nurse (easy)");
    case nim::Opponent::resident: return tr("vs Resident (medium)");
    case nim::Opponent::surgeon: return tr("vs Surgeon (hard)");
    case nim::Opponent::human: return tr("vs A friend (two players)");
    case nim::Opponent::nim: break;
    }
    return tr("vs Dr. NIM (perfect)");
}

class TitleScene : public ui::TitleScene {
public:
    explicit TitleScene(App& app)
        : ui::TitleScene(
              app, [&app] { return resumed_game(app); }, [&app](const std::string& id) { return game_card(app, id); }),
          app_(&app) {
        set_fallback_focus("play");
    }

    void back() override { set_focus("play"); }

    void enter() override {
        ui::TitleScene::enter();
        if (memory().focus.empty() || memory().focus == "continue") {
            set_focus("play");
        }
    }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        draw_room(gui, room, Dressing::furnished);
        draw_cast(gui, room);
        const float top = gui.stage().y + 8;
        const ui::Rect space{room.centre.x, top, room.centre.w, room.bar.y - 14 - top};
        ui::Rect column = space.centred({680, std::min(space.h, 720.F)});
        const ui::Rect modes = column.cut_bottom(68);
        column.cut_bottom(22);
        draw_choices(gui, column.cut_bottom(208).centred({460, 208}));
        draw_modes(gui, modes);
        gui.text(premise(), column.cut_bottom(88 + 184 * (gui.text_scale() - 1)).inset(0, 8).moved({0, -6}),
                 ui::paragraph(22));
        gui.sprite("logo", column.fitted({620, 220}).moved({0, 3 * ui::wave(gui.idle_time(), 4)}));
        draw_links(gui, room.bar.inset(0, 4));
        draw_corners(gui);
    }

private:
    Phrase premise() const {
        const Phrase opening = tr("You are the heart, and Dr. NIM is after your blood.");
        if (app_->quick.variant != nim::Variant{}) {
            return core::joined({opening, rule_summary(app_->quick.variant)}, "\n");
        }
        return core::joined({opening, tr("Take turns taking any number of drops from one organ: the last drop wins!")});
    }

    void draw_cast(ui::Gui& gui, const Room& room) const {
        const bool eager = memory().focus == "play";
        draw_heart(gui, room.heart.moved({14, 0}),
                   {HeartFace::ready, eager ? HeartArms::flex : HeartArms::ready, resting_beat(gui)});
        const float arrived = gui.animation(opponent_changed_at_, 0.35);
        const bool laughs = std::fmod(gui.idle_time(), 9) > 7.6;
        draw_doctor(gui, room.doctor.moved({330 * (1 - ui::ease_out(arrived)), 0}), app_->quick.opponent,
                    {.face = laughs ? DoctorFace::gloat : DoctorFace::idle, .fill = 2});
    }

    void draw_choices(ui::Gui& gui, ui::Rect area) {
        ui::Rect first = area.cut_top(80);
        const ui::Rect second = can_continue() ? first.cut_right(first.w / 2) : ui::Rect{};
        first.cut_right(can_continue() ? 14 : 0);
        ui::button(gui, first,
                   {.id = "play",
                    .label = tr("Play"),
                    .on_press = [this] { start(); },
                    .look = ui::Look::primary,
                    .icon = "play",
                    .size = 42});
        if (can_continue()) {
            ui::button(gui, second,
                       {.id = "continue",
                        .label = tr("Continue"),
                        .on_press = [this] { continue_game(); },
                        .look = ui::Look::active,
                        .size = 34});
        }
        area.cut_top(14);
        const std::vector<ui::Rect> rows = area.rows(2, 8);
        ui::either(gui, {.id = "starter", .rect = rows[0], .reach = ui::Reach::focus, .name = tr("Who starts")},
                   {tr("Go first"), tr("Go second")}, app_->quick.starter == nim::Side::opponent,
                   [this](bool later) { app_->quick.starter = later ? nim::Side::opponent : nim::Side::player; });
        ui::chooser(gui, {.id = "opponent", .rect = rows[1], .reach = ui::Reach::focus, .name = tr("Opponent")},
                    reputation(app_->quick.opponent), [this](int step) { change_opponent(step); });
    }

    void draw_modes(ui::Gui& gui, const ui::Rect& area) {
        const std::vector<ui::Rect> places = area.inset(-20, 0).columns(3, 14);
        ui::button(gui, places[0], link("campaign", tr("Story mode"), "map", [this] { return campaign(); }));
        ui::button(gui, places[1],
                   link("puzzles", tr("Puzzles"), "puzzle", [this] { return puzzle_menu_scene(*app_); }));
        ui::button(gui, places[2],
                   link("custom", tr("Custom game"), "sliders", [this] { return custom_scene(*app_); }));
    }

    void draw_links(ui::Gui& gui, const ui::Rect& area) {
        std::vector<ui::Button> links{
            link("how-to-play", tr("How to play"), "question", how_to_play_scene),
            link("story", tr("The tale"), "film", [this] { return story_scene(*app_, Story::opening); }),
            link("records", tr("Records"), "medal", [this] { return records_scene(*app_); }),
            link("settings", tr("Settings"), "gear", [this] { return ui::settings_scene(app_->context); }),
            link("credits", tr("Credits"), "scroll", credits_scene),
            {.id = "quit", .label = tr("Quit"), .on_press = [this] { quit(); }, .icon = "door"}};
        ui::link_row(gui, area, std::move(links));
    }

    ScenePtr campaign() const {
        return app_->progress.get().seen_story ? map_scene(*app_, app_->next_level())
                                               : story_scene(*app_, Story::opening_then_map);
    }

    void start() {
        app_->xray = false;
        push(started_game(*app_, app_->quick_setup(), {Mode::quick}));
    }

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
