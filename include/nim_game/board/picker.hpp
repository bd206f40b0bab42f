#pragma once

#include "nim_game/board/view.hpp"

namespace nim_game {

/// Turns presses into marks, with their sounds, and into a word of why when they are refused.
class Picker {
public:
    /// `match` must outlive the picker.
    Picker(ui::Context& context, const nim::Match& match);

    /// Starts again with no marks on the match's present position.
    void reset();
    void act(std::string_view action);
    void put_one_back();
    void put_all_back();
    void toggle_both();
    void set(const nim::Move& move);
    void refuse(Phrase why, std::optional<std::size_t> organ = std::nullopt);

    const std::optional<nim::Move>& move() const { return marking_.move(); }
    BoardInput input();
    void describe(BoardView& view) const;
    /// Empty once it has been up long enough.
    Phrase refusal(ui::Gui& gui) const;

private:
    void apply(std::size_t organ, const std::function<nim::MarkResult()>& change);
    void announce_marks() const;
    void choose(int step);
    Phrase why(nim::MarkResult result, std::size_t organ) const;

    ui::Context* context_;
    const nim::Match* match_;
    nim::Marking marking_;
    std::size_t chosen_ = 0;
    bool shows_choice_ = false;
    Phrase refusal_;
    std::optional<std::size_t> refused_;
    ui::Seconds refused_at_ = -ui::never;
};

} // namespace nim_game
