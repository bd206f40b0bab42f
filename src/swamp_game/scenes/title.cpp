#include "ui/scenes/title.hpp"
#include "swamp_game/game_card.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "ui/scenes/settings.hpp"
#include "ui/web_buttons.hpp"

namespace swamp_game {
namespace {

namespace space = ui::space;

struct Arrangement {
    ui::Rect logo;
    ui::Rect premise;
    ui::Rect buttons;
    ui::Rect links;
    ui::Rect frog;
    ui::Rect snake;
    ui::Rect fly;
};

Phrase premise() {
    return tr("Flies multiply, frogs eat flies, and snakes eat both. Fill the swamp, or be the last one in it!");
}

float premise_height(const ui::Gui& gui, float width, float most) {
    const ui::Size room{width - 2 * space::medium, most - space::large};
    return gui.measure(premise(), room, ui::paragraph(ui::type::body)).h + space::large;
}

float buttons_height(std::size_t count, float each) {
    return static_cast<float>(count) * (each + space::medium) - space::medium;
}

/// The animals stand on either side of a column.
void arrange_across(const ui::Gui& gui, ui::Rect room, std::size_t buttons, Arrangement& places) {
    const bool is_low = gui.is_small();
    const float hero = is_low ? 250 : 340;
    places.frog = {room.x + hero / 14, room.bottom() - hero, hero, hero};
    places.snake = {room.right() - hero - hero / 14, places.frog.y, hero, hero};
    places.fly = ui::Rect::around(places.frog.at(0.5F, is_low ? -0.2F : -0.34F), {hero / 2, hero / 2});
    ui::Rect column = room.centred({is_low ? 450.F : 620.F, std::min(room.h, 700.F)});
    const float height = buttons_height(buttons, is_low ? ui::extent::control : ui::extent::big_control - space::hair);
    const float spare = is_low ? space::large + space::small : 2 * space::huge;
    places.buttons =
        column.cut_bottom(height + spare).centred({is_low ? 440.F : 470.F, height}).moved({0, -space::small});
    places.premise = column.cut_bottom(premise_height(gui, column.w, is_low ? 124 : 140));
    places.logo = column.centred({column.w, std::min(column.h, logo_shape.h)});
}

/// The animals stand between the words and the buttons, which are under the thumb.
void arrange_down(const ui::Gui& gui, ui::Rect room, std::size_t buttons, Arrangement& places) {
    room.cut_top(ui::extent::control + space::small);
    room.cut_bottom(space::huge);
    places.buttons =
        room.cut_bottom(buttons_height(buttons, ui::extent::big_control - space::small)).inset(room.w * 0.05F, 0);
    places.logo = room.cut_top(std::min(room.h * 0.33F, room.w * logo_shape.h / logo_shape.w));
    places.premise = room.cut_top(premise_height(gui, room.w, 124));
    const float hero = std::min(room.h - space::small, room.w * 0.46F);
    const ui::Rect row = room.centred({std::min(room.w, 3 * hero), room.h}).cut_bottom(hero);
    places.frog = ui::Rect(row).cut_left(hero);
    places.snake = ui::Rect(row).cut_right(hero);
    places.fly =
        ui::Rect::around({row.centre().x, std::max(row.y - hero / 8, room.y + hero / 3)}, {hero / 2, hero / 2});
}

Arrangement arrange(const ui::Gui& gui, const std::vector<ui::Button>& links, std::size_t buttons) {
    ui::Rect room = gui.stage().inset(space::medium);
    Arrangement places{.links = room.cut_bottom(ui::button_bar_height(gui, room.w, links))};
    (gui.is_tall() ? arrange_down : arrange_across)(gui, room, buttons, places);
    return places;
}

class TitleScene : public ui::TitleScene {
public:
    explicit TitleScene(App& app)
        : ui::TitleScene(app, [&app](const std::string& id) { return game_card(app, id); }), app_(&app) {
        set_fallback_focus("new-game");
    }

    void back() override { set_focus("new-game"); }

    void enter() override {
        ui::TitleScene::enter();
        if (memory().focus.empty() || memory().focus == "continue" || memory().focus == "new-game") {
            set_focus(can_continue() ? "continue" : "new-game");
        }
    }

    void draw(ui::Gui& gui) override {
        draw_bayou(gui);
        if (gui.is_covered()) {
            return;
        }
        const std::vector<ui::Button> links =
            ui::quiet({link("rules", tr("Rule book"), "book", [this] { return rule_book_scene(*app_); }),
                       link("facts", tr("Nature facts"), "star",
                            [this] { return facts_scene(*app_, swamp::Board::shuffled(app_->setup.seed)); }),
                       link("settings", tr("Settings"), "gear", [this] { return ui::settings_scene(app_->context); }),
                       link("credits", tr("Credits"), "scroll", credits_scene),
                       ui::leaving_button(app_->context, [this] { quit(); })});
        const Arrangement places = arrange(gui, links, can_continue() ? 3 : 2);
        draw_hero(gui, places.frog, swamp::Kind::frog, memory().focus == "tutorial" ? "cheer" : "idle");
        draw_hero(gui, places.snake, swamp::Kind::snake);
        draw_hero(gui, places.fly, swamp::Kind::fly);
        gui.sprite("logo", places.logo.fitted(logo_shape).moved({0, 3 * ui::wave(gui.idle_time(), 4)}));
        draw_panel(gui, places.premise);
        gui.text(premise(), places.premise.inset(ui::space::medium, ui::space::small), ui::paragraph(ui::type::body));
        draw_buttons(gui, places.buttons);
        ui::button_bar(gui, places.links, links);
        draw_corners(gui);
    }

private:
    void draw_buttons(ui::Gui& gui, const ui::Rect& room) {
        std::vector<ui::Button> buttons{
            link("new-game", tr("New game"), "dice", [this] { return new_game_scene(*app_); })};
        if (can_continue()) {
            buttons.insert(
                buttons.begin(),
                {.id = "continue", .label = tr("Continue"), .on_press = [this] { continue_game(); }, .icon = "play"});
        }
        buttons.front().look = ui::Look::primary;
        std::vector<ui::Rect> places = room.rows(buttons.size() + 1, space::medium);
        ui::Rect& shared = places[buttons.size() - 1];
        const ui::Rect online = shared.cut_right(shared.w * 0.4F);
        shared.cut_right(space::medium);
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            buttons[index].size = ui::type::title;
            ui::button(gui, places[index], std::move(buttons[index]));
        }
        ui::button(gui, online,
                   link("online", tr("a game", "Online"), "globe", [this] { return ui::online_scene(*app_); }));
        const std::vector<ui::Rect> halves = places.back().columns(2, space::medium);
        ui::button(gui, halves[0],
                   link("tutorial", tr("Learn to play"), "bulb", [this] { return tutorial_scene(*app_); }));
        ui::button(gui, halves[1], link("practice", tr("Puzzles"), "puzzle", [this] { return practice_scene(*app_); }));
        draw_lessons_solved(gui, halves[0]);
    }

    /// A tag on the tutorial's button.
    void draw_lessons_solved(ui::Gui& gui, const ui::Rect& button) const {
        const std::vector<swamp::Lesson>& lessons = app_->content.lessons;
        const std::ptrdiff_t solved = std::ranges::count_if(lessons, [this](const swamp::Lesson& lesson) {
            return app_->progress.get().lessons_solved.contains(lesson.id);
        });
        if (solved == 0) {
            return;
        }
        ui::tag_under(gui, button.inset(-space::medium / 2, 0),
                      solved == std::ssize(lessons)
                          ? tr("lessons", "All done!")
                          : trn("lessons", "{count} of {total} done", "{count} of {total} done", solved)
                                .with("total", lessons.size()));
    }

    App* app_;
};

} // namespace

ScenePtr title_scene(App& app) {
    return std::make_unique<TitleScene>(app);
}

} // namespace swamp_game
