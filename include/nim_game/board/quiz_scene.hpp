#pragma once

#include "nim_game/board/bar.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/placard.hpp"
#include "nim_game/result/explanation.hpp"

#include <cstddef>
#include <functional>
#include <optional>

namespace nim_game {

/// A base of its own, so that the match is made before the scene that looks at it.
struct QuizBoard {
    nim::Match board;
};

/// Asks for one winning move, or who should start. A wrong answer is met by the move that punishes it.
class QuizScene : private QuizBoard, public BoardScene {
public:
    void draw(ui::Gui& gui) override;
    bool is_menu() const override { return is_judged(); }

protected:
    struct Page {
        Phrase title;
        Phrase banner; ///< Until it is judged.
        Phrase thought;
        Placard placard;
        Bar buttons; ///< Once judged, the first main one has the focus.
        nim::Counts charted;
        bool offers_xray = false;
        bool shows_why = false; ///< Of a wrong answer, in place of the board.

        /// The board is put back as it was asked about, with a winning move marked if it has one.
        bool shows_answer = false;
        std::size_t answer = 0; ///< Which of them.
    };

    QuizScene(App& app, nim::Match question);

    /// With no main buttons of its own it gets those of the turn.
    virtual Page asking() = 0;
    virtual Page judged(bool /*right*/) { return asking(); }
    virtual void answered(bool /*right*/) {}

    /// The latest skill whose words may explain an answer.
    virtual nim::Skill known() const { return nim::all_skills.back(); }

    virtual void draw_over(ui::Gui& /*gui*/, const BoardLayout& /*layout*/) {}

    void submit(const nim::Move& move) override;

    /// The answer that no move wins: the other side must start.
    void pass();

    /// The answer that some move does.
    void go_first();

    static ui::Button pass_button(std::function<void()> on_press);

    void ask(nim::Match question);

    /// Another board, with any verdict left as it is.
    void alter(nim::Match question);

    void show_xray() { xray_ = true; }

    /// The position that was asked about.
    const nim::Position& question() const { return match().position_at(asked_at_); }

    /// What went wrong with a wrong answer.
    Phrase refutation() const;

    bool is_answered() const { return right_.has_value(); }
    bool takes_input() const override { return !right_; }

private:
    void settled() override;
    bool is_judged() const { return right_ && !is_busy(); }
    Phrase verdict() const;
    BoardView answer_view(std::size_t which) const;
    void conclude(bool right, bool has_reply);
    void draw_why(ui::Gui& gui, const Room& room, const Staging& staging) const;

    std::size_t asked_at_ = 0;
    std::optional<bool> right_;
    std::optional<Explanation> why_;
    bool has_moved_ = false; ///< The answer was a move.
    bool xray_ = false;
};

} // namespace nim_game
