#pragma once

#include "swamp/review.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/board/adviser.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/board/deal.hpp"
#include "swamp_game/roster.hpp"
#include "ui/online/company.hpp"

namespace swamp_game {

/// The game on the table.
class PlayScene : public BoardScene {
public:
    PlayScene(App& app, std::vector<swamp::Move> proposal);

    std::string_view name() const override { return "play"; }
    std::string status() const override;
    void enter() override;
    bool pause() override;
    void act(std::string_view action) override;
    std::vector<std::string_view> actions() const override;
    void tick() override;
    void hear(const table::News& news) override;
    bool opens_distant_dialogs() const override { return true; }
    void draw(ui::Gui& gui) override;

private:
    bool takes_input() const override;
    bool shows_reach() const override { return table_->aids().overlay; }
    bool holds_playback() const override { return !takes_input() && !deal_.is_over(app_->context); }
    std::string resting_focus() const override { return "skip"; }
    void submit(const std::vector<swamp::Move>& moves) override;
    void hurry() override;
    void follow_up(std::size_t move) override;

    /// Every move has been shown, and the next must come from far away.
    bool is_waiting() const { return !is_playing_back() && table_->to_move() == table::Seat::distant; }
    std::vector<ui::Button> local_deeds();
    /// The table has jumped to another position, which needs no playing out.
    void show_afresh();
    void jumped(bool has_jumped, const Phrase& news, const Phrase& refusal);
    void undo();
    void redo();
    /// Whether the people at the table have left the aids on. If not, it says so.
    bool may_be_aided();
    void ask_for_hint();
    void toggle_threats();
    Phrase dangers() const override;
    void finish_turn();
    void place_flies();
    void show_moves();
    void take_advice();
    /// As a person's turn begins, tells them what has happened, and once that the game looks decided.
    void brief();
    std::vector<swamp::Threat> shown_threats() const;

    void draw_ground(ui::Gui& gui, const BoardLayout& layout) const override;
    void draw_overlay(ui::Gui& gui, const BoardLayout& layout) const override;
    void draw_skip_button(ui::Gui& gui, const ui::Rect& room);
    void draw_waiting(ui::Gui& gui, const ui::Rect& room);
    void draw_main_buttons(ui::Gui& gui, ui::Rect room);
    std::vector<ui::Button> aids(const ui::Gui& gui, bool has_threats);
    std::vector<ui::Button> tools();
    swamp::Seat banner_seat() const;
    Phrase banner() const;

    Table* table_;
    Roster roster_;
    ui::Company company_;
    Adviser adviser_;
    Deal deal_;
    Phrase news_; ///< For when a person is next free to read it.
    swamp::Outlook outlook_ = swamp::Outlook::open;
    ui::Seconds over_for_ = 0;
    bool hurried_ = false;   ///< Until a person is to move.
    bool plays_out_ = false; ///< Hard has the people's seats.
    bool has_played_out_ = false;
    bool has_told_outlook_ = false;
    bool asks_to_resign_ = false;
};

} // namespace swamp_game
