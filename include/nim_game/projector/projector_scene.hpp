#pragma once

#include "nim_game/board/picker.hpp"
#include "nim_game/projector/scenes.hpp"
#include "school/slide_show.hpp"

namespace nim_game {

/// One huge board. A presenter's clicker sends Page Down and Page Up, or Right and Left, and B or a full stop.
class ProjectorScene final : public ui::Scene {
public:
    ProjectorScene(App& app, const nim::Setup& board);
    ProjectorScene(App& app, const school::ReadyLesson& lesson, std::size_t slide);

    std::string_view name() const override { return "projector"; }
    void enter() override;
    bool intercept(const ui::Event& event) override;
    void act(std::string_view action) override;
    void back() override;
    void draw(ui::Gui& gui) override;

private:
    bool take_key(const ui::KeyPress& press);
    /// What the clicker's two main buttons do.
    void click(int direction);
    /// What its button for blanking the screen does.
    void blank();
    bool can_step(int direction) const;
    void step(int direction);
    /// The board is done with.
    void go_on();
    void turn_slide(int direction, bool to_end = false);
    /// The teacher has chosen what to show.
    void take_over();
    const school::SlideStep* scripted_step() const { return slides_ ? slides_->scripted_step() : nullptr; }
    bool offers_game() const { return scripted_step() != nullptr && slides_->slide().is_game; }
    void choose_starter();
    void mark_next_move(int direction);
    void mark(const nim::Move& move);
    /// What the main button of a game does.
    void play_on();
    void begin_game(nim::Side starter);
    void stop_game();
    void undo();

    bool can_step_row(std::size_t organ, int step) const;
    void step_row(std::size_t organ, int step);
    void touch(const nim::Spot& spot);
    void set_board(const nim::Setup& setup);
    /// The board or its game has changed.
    void changed(std::string_view sound);
    void tell();
    void leave_bookmark() const;

    Phrase sentence() const;
    std::vector<ui::Button> tools(const ui::Canvas& canvas);
    ui::Button main_button();
    void draw_head(ui::Gui& gui, ui::Rect& room);
    void draw_foot(ui::Gui& gui, ui::Rect row);
    void draw_steps(ui::Gui& gui, const ui::Rect& row);
    void draw_sentence(ui::Gui& gui, const ui::Rect& rect) const;
    void draw_rival(ui::Gui& gui, ui::Rect& room) const;

    App* app_;
    school::Demonstration shown_;
    std::optional<school::SlideShow> slides_;
    Picker picker_;
    ui::Seconds changed_at_ = 0;
    bool has_clicker_ = false;
    bool is_explaining_ = false; ///< In a game, a step has been uncovered since the last move.
    bool is_choosing_starter_ = false;
    bool is_veiled_ = false;
    bool is_navigating_ = false; ///< Keys have moved the focus, so Left and Right are not a clicker's.
};

} // namespace nim_game
