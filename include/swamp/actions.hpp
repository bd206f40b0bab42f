#pragma once

#include "swamp/board.hpp"
#include "swamp/state.hpp"

namespace swamp {

inline constexpr std::size_t max_steps = 3;

/// With the kind of animal, one of the twelve actions.
enum class Verb : std::uint8_t { move, evolve, double_up, no_action, devolve, eat, displace, exchange };

inline constexpr std::array all_verbs{Verb::move,    Verb::evolve, Verb::double_up, Verb::no_action,
                                      Verb::devolve, Verb::eat,    Verb::displace,  Verb::exchange};

/// One animal's whole action.
struct Action {
    Area from{};
    Verb verb = Verb::no_action;
    std::uint8_t steps = 0;
    /// The areas entered, with the middle of a jump. DOUBLE has one: the newcomer's.
    std::array<Area, max_steps> path{};
    /// In a DISPLACE, where the fly on each area of the path goes; none if there is no fly, or no room for it.
    std::array<std::optional<Area>, max_steps> pushes{};

    Area to() const { return steps == 0 ? from : path[steps - 1U]; }
    AreaSet entered() const {
        AreaSet areas;
        for (std::size_t step = 0; step < steps; ++step) {
            areas |= AreaSet(path[step]);
        }
        return areas;
    }
    bool operator==(const Action&) const = default;
};

inline constexpr std::array<std::array<Verb, 4>, 3> verb_table{{
    {Verb::move, Verb::evolve, Verb::double_up, Verb::no_action},
    {Verb::move, Verb::evolve, Verb::devolve, Verb::eat},
    {Verb::move, Verb::devolve, Verb::displace, Verb::exchange},
}};

/// A kind's four actions, in the order of the rule book.
constexpr std::array<Verb, 4> verbs_of(Kind kind) {
    return verb_table[index_of(kind)];
}

/// What the animal is afterwards; none after an EXCHANGE.
constexpr std::optional<Kind> kind_after(Kind kind, Verb verb) {
    if (verb == Verb::exchange) {
        return std::nullopt;
    }
    return static_cast<Kind>(static_cast<int>(kind) + int{verb == Verb::evolve} -
                             int{verb == Verb::devolve || verb == Verb::displace});
}

/// The actions of the animal on `from` but DISPLACE: one for each verb and destination, by a shortest path.
std::vector<Action> simple_actions(const Board& board, const State& state, Area from);
/// One action for each distinct position that the animal on `from` can bring about.
std::vector<Action> distinct_actions(const Board& board, const State& state, Area from);
/// How an animal lets its turn go by: NO ACTION, EAT, or DEVOLVE on the spot.
template <typename Set>
Action waiting_action(const BasicState<Set>& state, Area from) {
    constexpr std::array verbs{Verb::no_action, Verb::eat, Verb::devolve};
    return {.from = from, .verb = verbs[index_of(state.kind_at(from))]};
}

/// Throws core::InputError, naming the cause, unless the player to move may do this now.
void validate(const Board& board, const State& state, const Action& action);
/// Carries out a legal action and checks for elimination. It never ends the turn.
template <typename Set>
void apply(const Board& board, BasicState<Set>& state, const Action& action);
/// Where the enemy animals that a legal action removes stand before it.
template <typename Set>
Set victims_of(const Board& board, const BasicState<Set>& state, const Action& action);
/// Whether a legal action does nothing but spend the animal.
bool is_idle(const Board& board, const State& state, const Action& action);

} // namespace swamp
