#pragma once

#include "nim/labs/toy.hpp"

// Toys that are played against the host.

namespace nim {

/// A short game, in which a move that loses is punished and taken back.
class Duel {
public:
    explicit Duel(const ToySetup& setup);

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const { return turns_ == wanted_ || rule_->is_over(position_); }

    /// It has gone on to its end, or for more than one turn.
    bool is_played_out() const { return rule_->is_over(position_) || turns_ > 1; }
    const Position& position() const { return position_; }
    /// The move that made the position, and the position before it.
    const std::optional<Move>& last() const { return last_; }
    const Position& before() const { return before_; }
    /// The first safe position of the game, from which all the rest followed.
    const Position& moral() const { return moral_; }
    /// The biggest that each organ is likely to be.
    Position frame() const;

private:
    void make(const Move& move);
    Move host_move();

    std::shared_ptr<const Rule> rule_;
    Position opening_;
    Position moral_;
    Position before_;
    Position position_;
    std::optional<Move> last_;
    std::vector<Move> script_;
    Count wanted_;
    Count turns_ = 0;
};

/// The player starts on a safe board, again and again, and sees each move answered.
class Tour {
public:
    explicit Tour(const ToySetup& setup);

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const { return made_.size() == wanted_; }

    const Position& position() const { return position_; }
    const std::vector<Move>& made() const { return made_; }

private:
    std::shared_ptr<const Rule> rule_;
    Position position_;
    std::vector<Move> made_;
    std::size_t wanted_;
};

/// Boards, one at a time. A try's amount is 1 for "safe to leave" and 0 for "not".
class Sort {
public:
    explicit Sort(const ToySetup& setup) : rule_(make_rule(setup.variant)), boards_(setup.boards) {}

    std::vector<Try> tries() const { return {{.amount = 1}, {.amount = 0}}; }
    Reaction play(const Try& tried);
    bool is_done() const { return sorted_.size() == boards_.size(); }

    const std::vector<Counts>& boards() const { return boards_; }
    /// Whether each of those that are done is safe.
    const std::vector<bool>& sorted() const { return sorted_; }

private:
    std::shared_ptr<const Rule> rule_;
    std::vector<Counts> boards_;
    std::vector<bool> sorted_;
};

/// One more organ is to be filled, so that the board is safe.
class Complete {
public:
    explicit Complete(const ToySetup& setup);

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const { return piles_.back() > 0; }

    const Counts& piles() const { return piles_; }
    Count most() const { return most_; }

private:
    std::shared_ptr<const Rule> rule_;
    Counts piles_;
    Count most_;
};

} // namespace nim
