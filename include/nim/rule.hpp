#pragma once

#include "core/phrase.hpp"
#include "nim/grip.hpp"
#include "nim/position.hpp"
#include "nim/variant.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace nim {

/// What decides whether a board is safe.
enum class Counting { drops, remainders, odd_chambers, runs, cells, charted, branches, own_rules, pairs, doses };

/// How a rule's Nim values are put to a learner.
struct Lens {
    Counting counting = Counting::drops;
    Count set = 0; ///< For remainders: how many drops make a set.

    /// Whether every pile's value is simply its drops.
    bool bags_drops() const { return counting == Counting::drops; }
    bool operator==(const Lens&) const = default;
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
    /// The same, but it may stop once it has enough.
    virtual std::vector<Move> first_winning_moves(const Position& position, std::size_t enough) const;
    /// Whether this is the misère ending, in which a nim-sum of 1 is safe and 0 is not.
    virtual bool is_reversed(const Position& position) const;

    virtual Lens lens() const = 0;
    /// How this one pile comes by its value.
    virtual Lens lens_on(const Pile& pile) const;

    /// No move is left, though drops may be.
    bool is_over(const Position& position) const;

    bool is_legal(const Position& position, const Move& move) const;
    /// For boards of playable size only.
    std::vector<Move> legal_moves(const Position& position) const;
    /// The position that a legal move leaves.
    Position after(const Position& position, const Move& move) const;
    /// The XOR of the piles' values.
    std::optional<Count> nim_sum(const Position& position) const;
    /// The first winning move, or else the first that the biggest pile allows, as a rule one drop; none if it is over.
    std::optional<Move> doctor_move(const Position& position) const;
};

/// Throws core::InputError, naming the combination, if it is not supported.
std::shared_ptr<const Rule> make_rule(const Variant& variant);

} // namespace nim
