#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "ui/settings_scenes.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

class PauseScene : public ui::Scene {
public:
    PauseScene(App& app, std::uint64_t board_number, std::function<void()> restart)
        : app_(&app), board_number_(board_number), restart_(std::move(restart)) {
        set_focus("resume");
    }

    std::string_view name() const override { return "pause"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const auto restart = [this] {
            restart_();
            pop();
        };
        ui::menu_dialog(gui, "Paused",
                        {{"resume", "Resume", [this] { pop(); }, ui::Look::primary, ui::action::back},
                         {"restart", fmt::format("Restart board {}", board_number_), restart},
                         {"rules", "Rule book", [this] { push(rule_book_scene(*app_)); }, {}, action::rules},
                         {"settings", "Settings", [this] { push(ui::settings_scene(app_->context)); }},
                         {"title", "Quit to title", [this] { go_home(); }}});
    }

private:
    App* app_;
    std::uint64_t board_number_;
    std::function<void()> restart_;
};

class SnakeWarningScene : public ui::Scene {
public:
    SnakeWarningScene(int snakes, std::function<void(bool)> answer) : snakes_(snakes), answer_(std::move(answer)) {
        set_focus("show");
    }

    std::string_view name() const override { return "snake-warning"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::Rect room = ui::dialog(gui, gui.stage().centred({760, 400}), "End the turn?");
        ui::button_row(gui, room.cut_bottom(64),
                       {{"show", "Go back", [this] { answer(false); }, ui::Look::primary, ui::action::back},
                        {"end-turn", "End turn", [this] { answer(true); }, ui::Look::plain, action::end_turn}});
        room.cut_bottom(14);
        draw_hero(gui, room.cut_left(200), swamp::Kind::snake);
        const std::string who = snakes_ == 1 ? "One snake has" : fmt::format("{} snakes have", snakes_);
        gui.text(who + " not acted yet. A snake that waits becomes a frog.", room.inset(16, 0), ui::paragraph(26));
    }

private:
    void answer(bool ends) {
        answer_(ends);
        pop();
    }

    int snakes_;
    std::function<void(bool)> answer_;
};

} // namespace

ScenePtr pause_scene(App& app, std::uint64_t board_number, std::function<void()> restart) {
    return std::make_unique<PauseScene>(app, board_number, std::move(restart));
}

ScenePtr snake_warning_scene(int snakes, std::function<void(bool)> answer) {
    return std::make_unique<SnakeWarningScene>(snakes, std::move(answer));
}

} // namespace swamp_game
