#include "ui/scenes/title.hpp"
#include "swamp_game/game_card.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "ui/scenes/settings.hpp"

namespace swamp_game {
namespace {

class TitleScene : public ui::TitleScene {
public:
    explicit TitleScene(App& app)
        : ui::TitleScene(
              app, [&app] { return resumed_game(app); }, [&app](const std::string& id) { return game_card(app, id); }),
          app_(&app) {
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
        ui::Rect stage = gui.stage().inset(12);
        const ui::Rect bar = stage.cut_bottom(60);
        draw_cast(gui, stage);
        ui::Rect column = stage.centred({660, std::min(stage.h, 700.F)});
        gui.sprite("logo", column.cut_top(216).fitted(logo_shape).moved({0, 3 * ui::wave(gui.idle_time(), 4)}));
        const ui::Rect plate = column.cut_top(84 + 70 * (gui.text_scale() - 1)).inset(20, 0);
        draw_panel(gui, plate);
        gui.text(tr("Flies multiply, frogs eat flies, and snakes eat both. Fill the swamp, or be the last one in it!"),
                 plate.inset(22, 10), ui::paragraph(22));
        draw_buttons(gui, column);
        ui::link_row(gui, bar,
                     {link("rules", tr("Rule book"), "book", [this] { return rule_book_scene(*app_); }),
                      link("facts", tr("Nature facts"), "star",
                           [this] { return facts_scene(*app_, swamp::Board::shuffled(app_->setup.seed)); }),
                      link("settings", tr("Settings"), "gear", [this] { return ui::settings_scene(app_->context); }),
                      link("credits", tr("Credits"), "scroll", credits_scene),
                      {.id = "quit", .label = tr("Quit"), .on_press = [this] { quit(); }, .icon = "door"}});
        draw_corners(gui);
    }

private:
    void draw_cast(ui::Gui& gui, const ui::Rect& stage) const {
        const bool eager = memory().focus == "tutorial";
        draw_hero(gui, {stage.x + 24, stage.bottom() - 340, 340, 340}, swamp::Kind::frog, eager ? "cheer" : "idle");
        draw_hero(gui, {stage.right() - 364, stage.bottom() - 340, 340, 340}, swamp::Kind::snake);
        draw_hero(gui, {stage.x + 120, stage.bottom() - 540, 170, 170}, swamp::Kind::fly);
    }

    void draw_buttons(ui::Gui& gui, const ui::Rect& room) {
        std::vector<ui::Button> buttons{
            link("new-game", tr("New game"), "dice", [this] { return new_game_scene(*app_); }),
            link("tutorial", tr("Learn to play"), "bulb", [this] { return tutorial_scene(*app_); })};
        if (can_continue()) {
            buttons.insert(
                buttons.begin(),
                {.id = "continue", .label = tr("Continue"), .on_press = [this] { continue_game(); }, .icon = "play"});
        }
        buttons.front().look = ui::Look::primary;
        const std::vector<ui::Rect> places =
            room.centred({390, 90 * static_cast<float>(buttons.size()) - 14}).rows(buttons.size(), 14);
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            buttons[index].size = 34;
            ui::button(gui, places[index], std::move(buttons[index]));
        }
        draw_lessons_solved(gui, places.back());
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
        const ui::Rect tag = ui::Rect::around({button.centre().x, button.bottom() + 10}, {210, 34});
        gui.box(tag, 17, ui::palette::mint, {ui::palette::ink, 3});
        gui.text(solved == std::ssize(lessons)
                     ? tr("All lessons done!")
                     : trn("lessons", "{count} of {total} done", "{count} of {total} done", solved)
                           .with("total", lessons.size()),
                 tag.inset(12, 5), ui::caption(18, ui::palette::ink));
    }

    App* app_;
};

} // namespace

ScenePtr title_scene(App& app) {
    return std::make_unique<TitleScene>(app);
}

} // namespace swamp_game
