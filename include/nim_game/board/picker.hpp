#pragma once

#include "nim_game/board/view.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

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
    /// The organ that was last pressed, or chosen by arrows.
    std::size_t chosen() const { return chosen_; }
    BoardInput input(const BoardLayout& layout);
    void describe(BoardView& view) const;
    /// Empty once it has been up long enough.
    Phrase refusal(ui::Gui& gui) const;

private:
    /// False if it is refused.
    bool apply(std::size_t organ, const std::function<nim::MarkResult(nim::Marking&)>& change);
    void press(const BoardLayout& layout, std::size_t organ, std::optional<nim::Count> place, ui::Point at);
    void drag(const BoardLayout& layout, ui::Point at);
    void release(bool is_kept);
    /// Takes these marks, with the sound and the words of any change.
    void adopt(nim::Marking marking);
    void announce_marks() const;
    bool has_move(std::size_t organ) const;
    void choose(int step);
    Phrase why(nim::MarkResult result, std::size_t organ) const;

    ui::Context* context_;
    const nim::Match* match_;
    nim::Marking marking_;
    std::optional<Sweep> sweep_; ///< Any other change of the marks ends it.
    std::size_t chosen_ = 0;
    bool shows_choice_ = false;
    Phrase refusal_;
    std::optional<std::size_t> refused_;
    ui::Seconds refused_at_ = -ui::never;
};

} // namespace nim_game
