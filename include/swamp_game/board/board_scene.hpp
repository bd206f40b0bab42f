#pragma once

#include "swamp/advice.hpp"
#include "swamp_game/app.hpp"
#include "swamp_game/board/choices.hpp"
#include "swamp_game/board/playback.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/board/view.hpp"
#include "swamp_game/panels/card.hpp"
#include "swamp_game/panels/parts.hpp"
#include "ui/scene.hpp"

namespace swamp_game {

/// A board on which a person makes moves: what a game and a lesson share.
class BoardScene : public ui::Scene {
public:
    void tick() override;
    bool intercept(const ui::Event& event) override;
    void act(std::string_view action) override;
    std::vector<std::string_view> actions() const override;

protected:
    /// `match` must outlive the scene.
    BoardScene(App& app, const swamp::Match& match);

    /// A person at this screen is to move, and everyone else's moves have been shown.
    virtual bool takes_input() const;
    /// Whether a picked enemy shows its reach.
    virtual bool shows_reach() const { return true; }
    /// The threats that are drawn on the board, in words.
    virtual Phrase dangers() const = 0;
    /// A person has chosen these legal moves.
    virtual void submit(const std::vector<swamp::Move>& moves) = 0;
    /// The moves that have been made must wait to be shown.
    virtual bool holds_playback() const { return false; }
    /// Where the focus rests while no input is taken.
    virtual std::string resting_focus() const = 0;
    /// The board was clicked while no input was taken.
    virtual void hurry() { catch_up(); }
    /// The move with this index has just been shown and announced.
    virtual void follow_up(std::size_t move) = 0;

    /// The position that the panels speak of, and how many moves led to it.
    const swamp::Position& shown() const { return match_.position_at(moves_shown()); }
    std::size_t moves_shown() const { return takes_input() ? match_.moves().size() : playback_.done(); }
    bool is_playing_back() const { return playback_.done() < match_.moves().size(); }
    void catch_up() { playback_.jump_to(match_.moves().size()); }
    /// The match has jumped to another position, whose moves are neither played out nor announced.
    void take_as_seen();
    /// Others have changed the moves after so many, and what is new is to be played out.
    void follow_change(std::size_t kept_moves);
    /// To be called after any change to the match.
    void forget_choices();
    void commit(const std::vector<swamp::Move>& moves);
    /// Asks first if a snake would wait.
    void end_turn();
    void select(swamp::Area animal);
    /// Takes back one choice; false if there was none.
    bool step_back();
    /// Points out a move on the board, and says why it is good.
    void suggest(const swamp::Advice& advice);
    /// Shows all of these moves on the board, until they are committed or something else is done.
    void propose(std::vector<swamp::Move> moves, Phrase words);
    const std::vector<swamp::Move>& proposal() const { return proposal_; }
    /// Says something in place of the prompt, until the next choice.
    void remark(Phrase text);
    bool has_remark() const { return !remark_.empty(); }
    /// Nothing is picked, proposed or being looked at.
    bool is_idle() const { return !picker_.animal() && proposal_.empty() && !inspected_; }
    void refuse(Phrase why);
    void refocus();

    /// The board as the player has zoomed it, with the animals and the choices on it. Returns where it lies.
    BoardLayout draw_board(ui::Gui& gui, const ui::Rect& window);
    /// The tiles, and what lies flat on them.
    virtual void draw_ground(ui::Gui& gui, const BoardLayout& layout) const = 0;
    /// What lies over the animals.
    virtual void draw_overlay(ui::Gui& gui, const BoardLayout& layout) const = 0;
    /// What to do next, or a refusal or suggestion while there is one.
    void draw_prompt(ui::Gui& gui, const ui::Rect& rect, const BoardLayout& layout, const Phrase& lead = {}) const;
    /// Of the animal that is picked, pointed at or moving. With none, `otherwise` draws in its place if it is given.
    void draw_animal_card(ui::Gui& gui, const ui::Rect& rect, const BoardLayout& layout,
                          const std::function<void()>& otherwise = nullptr);
    /// End turn, or Stop here in the middle of a DISPLACE.
    ui::Button turn_button(std::function<void()> end_turn);
    ui::Button rules_button();
    /// `exit`, or Cancel while there is a choice to take back.
    ui::Button back_button(ui::Button exit);

    App* app_;
    const swamp::Match& match_;
    Playback playback_;
    Picker picker_;
    BoardView view_;

private:
    /// The choices as they were before an animal was lifted.
    struct Unlifted {
        Picker picker;
        std::optional<swamp::Move> suggestion;
        Phrase remark;
    };

    std::string id_of(swamp::Area area) const;
    std::optional<swamp::Area> focused_area() const;
    Choices choices(const ui::Gui& gui, const BoardLayout& layout) const;
    /// The board, for a player who cannot see it.
    Phrase words_for(ui::Reading reading) const;
    void add_controls(ui::Gui& gui, const BoardLayout& layout);
    void draw_choices(ui::Gui& gui, const BoardLayout& layout) const;
    void draw_standing(ui::Gui& gui, const BoardLayout& layout) const;
    void draw_reach(ui::Gui& gui, const BoardLayout& layout) const;
    void draw_suggestion(ui::Gui& gui, const BoardLayout& layout) const;
    ui::Control stop_at(swamp::Area area, const BoardLayout& layout);
    void announce_moves();
    /// The picked animal's card, with its keys.
    Phrase card_keys() const;
    void follow_playback();
    /// The animal that the next pick moves.
    std::optional<swamp::Area> in_hand() const;
    Gestures gestures();
    void tap(std::optional<swamp::Area> area);
    void lift(swamp::Area animal);
    void set_down(std::optional<swamp::Area> area);
    /// Of the areas that can be picked, the one nearest to where the player last was; an animal with a chance first.
    std::optional<swamp::Area> nearest_target() const;
    std::string next_focus() const;
    void touch(swamp::Area area);
    void inspect(swamp::Area enemy);
    void choose(swamp::Verb verb);
    void select_next();
    void chosen(const std::vector<swamp::Move>& moves);

    std::optional<swamp::Area> last_touched_;
    std::optional<swamp::Move> suggestion_;
    std::vector<swamp::Move> proposal_;
    Phrase remark_;
    std::optional<Unlifted> unlifted_;
    std::optional<swamp::Area> inspected_; ///< An enemy that was picked, to see its card and its reach.
    std::optional<std::size_t> move_followed_;
    std::size_t moves_announced_ = 0;
    std::size_t moves_foreseen_ = 0; ///< Where the last proposal ends, whose moves need no close watching.
    bool took_input_ = false;
};

} // namespace swamp_game
