#pragma once

#include "nim/labs/toy.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

// Toys that are filled in backwards, from the end of the game.

namespace nim {

/// Each count of drops in turn is given its mark, from the marks of what it can become. A mark is a worth; or on a
/// strip, 1 for safe to leave and 0 for not.
class Chart {
public:
    /// What a move can leave: the lengths of its runs.
    struct Option {
        Counts runs;
        Count mark = 0;

        bool operator==(const Option&) const = default;
    };

    explicit Chart(const ToySetup& setup);

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const { return marks_.size() > last_; }

    bool has_worths() const { return has_worths_; }
    Count last() const { return last_; }
    /// From 0 drops, which is given.
    const Counts& marks() const { return marks_; }
    /// For the count whose turn it is.
    std::vector<Option> options() const;
    /// Whose worths it holds; none on a strip.
    std::optional<Condition> condition() const;

private:
    Count mark_of(const Position& position) const;

    std::shared_ptr<const Rule> rule_;
    bool has_worths_;
    Count last_;
    Counts marks_;
};

/// The safe squares of a map of two organs are found. A square's row is the second organ, and its amount the first.
class SafeMap {
public:
    explicit SafeMap(const ToySetup& setup) : rule_(make_rule(setup.variant)), corner_(setup.boards.front()) {}

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const;

    /// The counts at the far corner.
    const Counts& corner() const { return corner_; }
    const std::vector<Try>& found() const { return found_; }
    /// Whether a move leads from the square to one that is found.
    bool is_ruled_out(const Try& square) const;

    static Position position_at(const Try& square) { return position_of({square.amount, square.row}); }
    static Try square_of(const Position& position) {
        return {.row = static_cast<std::size_t>(position[1].drops), .amount = position[0].drops};
    }

private:
    std::optional<Move> way_to_found(const Try& square) const;

    std::shared_ptr<const Rule> rule_;
    Counts corner_;
    std::vector<Try> found_{Try{}};
};

/// Each vessel of a tree is given its worth, from the tips down to the heart.
class Branches {
public:
    explicit Branches(const ToySetup& setup);

    std::vector<Try> tries() const;
    Reaction play(const Try& tried);
    bool is_done() const { return labelled_.size() == tree_.size(); }

    Tree tree() const { return tree_; }
    Position position() const { return position_of({tree_.size()}); }
    const Counts& labelled() const { return labelled_; }
    /// The vessel whose turn it is: the first that feeds only vessels with worths.
    std::size_t present() const;

private:
    Counts tree_;
    Counts worths_;
    Counts labelled_;
};

} // namespace nim
