#pragma once

#include "core/phrase.hpp"
#include "nim/position.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace nim {

enum class RuleKind { plain, staircase, wythoff, kayles, mixed };

/// A rule as a value, to be chosen, saved and compared.
struct Variant {
    RuleKind kind = RuleKind::plain;
    bool misere = false;
    std::optional<Count> max_take;

    bool operator==(const Variant&) const = default;
};

/// How drops may be taken from an organ. Boards and marking work from this, and never ask which rule it is.
struct Grip {
    std::optional<Count> most;           ///< The cap on one move.
    bool anywhere = false;               ///< From anywhere in a pile, not only from its end.
    bool both = false;                   ///< Also the same amount from both organs.
    bool pumps = false;                  ///< The organ is a chamber in a chain.
    std::optional<std::size_t> flows_to; ///< The organ that the drops go to; none if they leave the board.
};

/// What decides whether a board is safe.
enum class Counting { drops, remainders, odd_chambers, runs, own_rules, pairs };

/// How a rule's Nim values are put to a learner.
struct Lens {
    Counting counting = Counting::drops;
    Count set = 0; ///< For remainders: how many drops make a set.

    /// Whether every pile's value is simply its drops.
    bool bags_drops() const { return counting == Counting::drops; }
};

/// A position is safe when the player to move loses against best play.
class Rule {
public:
    virtual ~Rule() = default;

    virtual Variant variant() const = 0;
    /// "Poisoned Drop"; "Nim" for the plain rule. It is here because the refusal of a board quotes it.
    Phrase name() const;
    virtual Grip grip(std::size_t organ) const = 0;
    /// How many organs a board must have; none if any number will do.
    virtual std::optional<std::size_t> organ_count() const;
    /// Throws core::InputError, naming the cause and the limit, for a board that the rule cannot take.
    virtual void check(const Counts& piles) const;

    /// The pile's Nim value; none if the rule has no such thing.
    virtual std::optional<Count> value(const Pile& pile) const = 0;
    virtual bool is_safe(const Position& position) const = 0;
    /// Every move that leaves a safe position, in order of pile.
    virtual std::vector<Move> winning_moves(const Position& position) const = 0;
    /// Whether this is the misère ending, in which a nim-sum of 1 is safe and 0 is not.
    virtual bool is_reversed(const Position& position) const;

    virtual Lens lens() const = 0;
    /// How this one pile comes by its value.
    virtual Lens lens_on(const Pile& pile) const;

    bool is_legal(const Position& position, const Move& move) const;
    /// For boards of playable size only.
    std::vector<Move> legal_moves(const Position& position) const;
    /// The position that a legal move leaves.
    Position after(const Position& position, const Move& move) const;
    /// The XOR of the piles' values.
    std::optional<Count> nim_sum(const Position& position) const;
    /// The first winning move, or else one drop from the biggest pile; none on an empty board.
    std::optional<Move> doctor_move(const Position& position) const;
};

/// Throws core::InputError, naming the combination, if it is not supported.
std::shared_ptr<const Rule> make_rule(const Variant& variant);

} // namespace nim
