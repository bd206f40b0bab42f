#pragma once

#include "nim_game/app.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/picker.hpp"
#include "nim_game/board/playback.hpp"
#include "ui/scene.hpp"
#include "ui/widgets.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nim_game {

/// A scene in which drops are marked and moves are shown. Moves are made at once; only their showing takes time.
class BoardScene : public ui::Scene {
public:
    void tick() override;
    void enter() override;
    bool intercept(const ui::Event& event) override;
    void act(std::string_view action) override;
    bool is_menu() const override { return false; }
    std::vector<std::string_view> actions() const override;

protected:
    /// `match` must outlive the scene.
    BoardScene(App& app, const nim::Match& match);

    /// The player has ended the turn with this legal move.
    virtual void submit(const nim::Move& move) = 0;
    /// Every move has now been shown.
    virtual void settled() {}
    virtual void began(Act /*act*/) {}
    virtual bool takes_input() const;
    /// Whose room and music it has; empty for the operating theatre.
    virtual std::string_view ward() const { return {}; }
    /// Under its figure.
    virtual Phrase name_at(nim::Side side) const;
    /// What is announced after the counts, once so many moves are shown.
    virtual Phrase what_follows(std::size_t /*shown*/) const { return {}; }

    struct Staging {
        Phrase banner;
        Phrase title;
        HeartPose heart;
        DoctorPose doctor;
        bool xray = false;
        Phrase prompt;                                        ///< Under the board, unless something more urgent is.
        std::function<void()> thought;                        ///< Draws what the heart says, if anything.
        nim::XrayStrength strength = nim::XrayStrength::full; ///< Of the X-ray, while that is on.
        nim::Counts charted; ///< How far each organ's worths are known without the X-ray.
    };

    BoardView view() const;
    /// Everything but the buttons and the doctor's speech.
    BoardLayout draw_play(ui::Gui& gui, const Room& room, const BoardView& view, Staging staging);
    /// The doctor's line while it is up, which moves his mouth. True if it is.
    bool draw_banter(ui::Gui& gui, const Room& room, Staging& staging) const;
    /// The doctor may have something to say as he ends his move.
    void remark_on(Act act);
    Phrase banner() const;
    /// "Put back" while there are marks, and otherwise this.
    ui::Button back_button(Phrase label, std::string icon, std::function<void()> on_press);
    /// The one that ends the turn, and in a small window one on either side that marks a drop more or fewer.
    std::vector<ui::Button> turn_buttons(const ui::Canvas& canvas);

    /// The match has changed: the moves from `shown` on are played out.
    void show_from(std::size_t shown);
    /// Announces the board as it is shown, after any news of how it came about.
    void announce_board(const Phrase& news = {}) const;
    const nim::Match& match() const { return *match_; }
    bool is_busy() const { return playback_.is_busy(match()); }

    App* app_;
    Playback playback_;
    Picker picker_;

private:
    ui::Button end_turn_button();
    ui::Button step_button(std::string_view action);
    void end_turn();
    void beat();
    void mark_start_of(Act act) const;
    void sound(Act act) const;
    float drained() const;
    /// In beats a second.
    double pulse() const;
    void animate(ui::Gui& gui, const BoardLayout& layout, Staging& staging) const;
    void draw_names(ui::Canvas& canvas, const Room& room) const;
    void draw_link(ui::Gui& gui, const BoardLayout& layout, const BoardView& view);
    void draw_sentence(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                       const Staging& staging) const;
    Phrase usual_sentence(const ui::Gui& gui, const BoardLayout& layout, const BoardView& view) const;
    Phrase condition_sentence(const ui::Gui& gui, const BoardLayout& layout, const BoardView& view) const;

    const nim::Match* match_;
    double beat_ = 0; ///< From 0 to 1 in each heartbeat.
};

} // namespace nim_game
