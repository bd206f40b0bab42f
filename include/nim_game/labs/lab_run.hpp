#pragma once

#include "nim/lessons.hpp"
#include "nim_game/labs/bench.hpp"

namespace nim_game {

/// One step of a lab under way: its toy, and the playing out of what each try leads to.
class LabRun {
public:
    /// `context` and `step` must outlive it.
    LabRun(ui::Context& context, const nim::LabStep& step);

    void make(const nim::Try& tried);
    /// True if what is on show has changed.
    bool tick();
    /// Plays out at once whatever is left.
    void hurry();
    /// Takes away what a wrong try led to.
    void try_again() { reaction_.reset(); }

    const nim::Toy& toy() const { return toy_; }
    bool is_playing() const { return next_at_ != ui::never; }
    /// When the next thing is to be shown.
    ui::Seconds next_at() const { return next_at_; }
    /// A wrong try has been played out, and stays until it is taken away.
    bool is_refuted() const;
    bool is_wrong() const { return reaction_ && !reaction_->right; }
    bool is_done() const { return !is_playing() && nim::is_done(toy_); }
    /// Done, with nothing to say about it.
    bool is_over() const { return is_done() && step_->praise.empty() && remark().empty(); }
    /// Whose move is on show, if one is.
    std::optional<nim::Side> mover() const;

    /// What the host says.
    Phrase sentence() const;
    Bench bench(const ui::Rect& area, std::function<void(const nim::Try&)> on_try) const;
    std::vector<nim::Try> tries() const;
    /// None if the toy's tries are not in organs.
    std::vector<nim::Try> tries_in(std::size_t organ) const;

private:
    Phrase task() const;
    /// On the last try, once that has been played out.
    Phrase remark() const;
    /// A map's arrow needs no playing out, and leaves the squares free to be tried.
    bool has_board() const;
    void wait(ui::Seconds length);
    void show_next();
    void announce_move(std::size_t index) const;
    /// After a right try that leaves more to do.
    Phrase progress_words() const;
    void settle();

    ui::Context* context_;

    const nim::LabStep* step_;
    std::shared_ptr<const nim::Rule> rule_;
    nim::Toy toy_;
    std::optional<nim::Reaction> reaction_;
    std::size_t shown_ = 0;
    int rights_ = 0; ///< Each rings a little higher.
    ui::Seconds tried_at_ = -ui::never;
    ui::Seconds next_at_ = ui::never;
};

} // namespace nim_game
