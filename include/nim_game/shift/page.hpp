#pragma once

#include "nim_game/shift/scenes.hpp"
#include "ui/scenes/pause.hpp"

#include <string>
#include <utility>
#include <vector>

namespace nim_game {

/// A screen between two boards: the rounds, a heading, something under it, and buttons.
class ShiftPage : public ui::Scene {
public:
    std::string status() const override { return "night shift"; }
    void enter() override;
    bool pause() override;
    void draw(ui::Gui& gui) override;

protected:
    ShiftPage(App& app, nim::Shift shift) : app_(&app), shift_(std::move(shift)) {}

    virtual Phrase heading() const = 0;
    virtual void draw_body(ui::Gui& gui, ui::Rect room) = 0;
    virtual std::vector<ui::Button> buttons() = 0;

    /// Behind all that bears text.
    virtual void draw_weather(ui::Gui& /*gui*/) {}

    ui::Button menu_button();

    /// Leads to the next stage.
    void perform(const nim::Deed& deed);

    App* app_;
    nim::Shift shift_;
};

/// The way to the rules, for a shift's menu.
ui::PauseMenu::Link shift_rules_link();

} // namespace nim_game
