#pragma once

#include "nim_game/board/adviser.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/xray_controls.hpp"
#include "ui/online/company.hpp"

namespace nim_game {

/// The game on the table.
class PlayScene final : public BoardScene {
public:
    PlayScene(App& app, std::size_t shown);
    std::string_view name() const override { return "play"; }
    std::string status() const override;
    void draw(ui::Gui& gui) override;
    std::optional<ui::Rect> news_place(const ui::Canvas& canvas) const override;
    void tick() override;
    void hear(const table::News& news) override;
    bool opens_distant_dialogs() const override { return true; }
    void settled() override;
    bool is_menu() const override { return has_pencil_; }
    bool intercept(const ui::Event& event) override;
    void act(std::string_view action) override;
    std::vector<std::string_view> actions() const override;
    bool pause() override;

private:
    std::string_view ward() const override { return app_->ward_of(table_->record().origin); }
    bool takes_input() const override { return BoardScene::takes_input() && table_->to_move() == table::Seat::person; }
    Phrase name_at(nim::Side side) const override;
    Phrase waiting_prompt() const { return is_busy() ? Phrase() : company_.waiting_words(); }
    Phrase title() const;
    Phrase turn_sign() const;
    std::vector<ui::PauseMenu::Link> pages() const;
    /// A verdict is as much help as a hint.
    void note_verdict();
    void xray_changed();
    void toggle_pencil();
    Bar pencil_buttons();
    Phrase hint_label() const;
    Bar buttons(const ui::Canvas& canvas);
    /// With the aids' buttons there is no room for React on a phone, but the menu has it.
    void add_distant_buttons(Bar& bar, const ui::Canvas& canvas);
    void submit(const nim::Move& move) override;
    void show_change(std::size_t shown);
    Phrase what_follows(std::size_t shown) const override;
    void began(Act act) override { remark_on(act); }
    void restart();
    void undo();
    void redo();
    void taken_back(std::size_t shown);
    void hint();
    void tell_next_step();
    void go_back();
    void say(std::string_view moment) { app_->banter.say(moment); }

    Table* table_;
    XrayControls xray_;
    ui::Company company_;
    Adviser adviser_;
    bool has_pencil_ = false; ///< Arrows and the confirming key work the scratch grid.
    bool has_told_of_help_ = false;
    ui::Seconds idle_ = 0;
    int turns_ = 0;
};

} // namespace nim_game
