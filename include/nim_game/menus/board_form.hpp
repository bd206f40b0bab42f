#pragma once

#include "nim_game/app.hpp"
#include "nim_game/menus/drop_steppers.hpp"
#include "ui/column.hpp"
#include "ui/scene.hpp"
#include "ui/text_field.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace nim_game {

/// A patient's chart. The form only ever holds a playable setup: a change that would spoil it is refused, with the
/// reason.
class BoardForm : public ui::Scene {
public:
    std::string_view name() const final { return "custom"; }
    bool is_overlay() const final { return true; }
    void draw(ui::Gui& gui) final;

protected:
    /// `setup` is as `suited` would leave it.
    BoardForm(App& app, nim::Setup setup, Phrase title, Phrase line_caption = tr("Or type the board"));

    virtual std::vector<ui::Button> buttons() = 0;
    /// The two rows under the rules.
    virtual void draw_players(ui::Gui& gui, const ui::Rect& upper, const ui::Rect& lower) = 0;
    /// Without what this form has no use for.
    virtual nim::Setup suited(nim::Setup board) const { return board; }
    virtual void adopted() {}
    virtual void finish() = 0;

    ui::Button start_button(Phrase label);
    void draw_starter(ui::Gui& gui, const ui::Rect& row);
    void change(const std::function<void(nim::Setup&)>& edit);
    const nim::Setup& setup() const { return setup_; }
    ui::TextField& line() { return line_; }

    App* app_;

private:
    void draw_verdict(ui::Gui& gui, ui::Rect& room) const;
    void draw_chart(ui::Column& column, float room);
    void draw_organs(ui::Gui& gui, const std::vector<ui::Rect>& rows);
    void draw_rules(ui::Gui& gui, const std::vector<ui::Rect>& rows);
    void draw_presets(ui::Column& column, float height);
    void open_conditions();
    void change_rule(int step);
    void change_cap(int step);
    void adopt(const nim::Setup& board);
    void read_line();
    void refuse(Phrase why);
    void start();

    nim::Setup setup_;
    std::optional<nim::Setup> before_browsing_; ///< While only the rule has been changed since.
    Phrase title_;
    Phrase line_caption_;
    ui::TextField line_;
    DropSteppers steppers_;
    Phrase refusal_;
    bool line_is_bad_ = false;
};

} // namespace nim_game
