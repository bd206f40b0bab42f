#include "swamp/routine.hpp"

#include "swamp/computer/doubling.hpp"
#include "swamp/reach.hpp"
#include "swamp/threats.hpp"

#include <algorithm>
#include <tuple>

namespace swamp {
namespace {

/// The animal's largest meal, by the action that leaves it highest up the food chain.
std::optional<Action> best_meal(const Board& board, const State& state, Area animal) {
    std::optional<Action> best;
    std::tuple<bool, int, std::optional<Kind>> most{false, 0, Kind::snake};
    for (const Action& action : simple_actions(board, state, animal)) {
        const AreaSet victims = victims_of(board, state, action) - state.of(Kind::snake);
        const std::tuple merit{!(victims & state.of(Kind::frog)).empty(), victims.size(),
                               kind_after(state.kind_at(animal), action.verb)};
        if (merit > most) {
            best = action;
            most = merit;
        }
    }
    return best;
}

class Routine {
public:
    Routine(const Board& board, const State& state) : board_(board), geography_(board), state_(state) {}

    std::vector<Move> play() {
        // One animal's action may make room for another's.
        for (AreaSet before; std::exchange(before, ready()) != ready();) {
            eat();
            evolve(ready() - parents());
            double_up();
            evolve(ready());
            slither();
        }
        if (!ready().empty()) {
            moves_.emplace_back(EndTurn{});
        }
        return moves_;
    }

private:
    AreaSet ready() const { return state_.is_over() ? AreaSet() : state_.ready(); }
    AreaSet nursery() const { return geography_.dirt() - state_.occupied(); }
    AreaSet parents() const {
        return ready() & state_.of(Kind::fly) & geography_.dirt() & geography_.neighbours(nursery());
    }

    void act(const Action& action) {
        apply(board_, state_, action);
        moves_.emplace_back(action);
    }

    void eat() {
        for (const Area animal : ready()) {
            const std::optional<Action> meal = best_meal(board_, state_, animal);
            // A snake is worth more than a fly that it must devolve for, if it has any other way to go.
            const bool is_wasteful = meal && meal->verb == Verb::devolve && state_.of(Kind::fly).contains(meal->to()) &&
                                     !destinations(board_, state_, animal, Verb::move).empty();
            if (meal && !is_wasteful) {
                act(*meal);
            }
        }
    }

    void evolve(AreaSet animals) {
        for (const Area animal : animals) {
            if (const AreaSet places = destinations(board_, state_, animal, Verb::evolve);
                !places.empty() && !state_.is_over()) {
                act(action_to(board_, state_, animal, Verb::evolve, places.first()));
            }
        }
    }

    void double_up() {
        computer::Doubling doubling(geography_, parents());
        doubling.fill(nursery());
        for (const Area area : doubling.filled()) {
            act(action_to(board_, state_, doubling.parent_of(area), Verb::double_up, area));
        }
    }

    /// Out of other snakes' reach if it can be, and then as near as can be to its prey.
    void slither() {
        for (const Area snake : ready() & state_.of(Kind::snake)) {
            const computer::Distances to_prey =
                geography_.distances_to(state_.enemies_of(state_.to_move) - state_.of(Kind::snake));
            std::optional<Action> best;
            std::pair<bool, int> least;
            for (const Area to : destinations(board_, state_, snake, Verb::move) - state_.occupied()) {
                const Action action = action_to(board_, state_, snake, Verb::move, to);
                State after = state_;
                apply(board_, after, action);
                if (const std::pair cost{endangered(board_, after, state_.to_move).contains(to), to_prey[to]};
                    !best || cost < least) {
                    best = action;
                    least = cost;
                }
            }
            if (best) {
                act(*best);
            }
        }
    }

    const Board& board_;
    computer::Geography geography_;
    State state_;
    std::vector<Move> moves_;
};

} // namespace

std::optional<Verb> opportunity_of(const Board& board, const State& state, Area animal) {
    if (best_meal(board, state, animal)) {
        return Verb::eat;
    }
    for (const Verb verb : {Verb::double_up, Verb::evolve}) {
        if (!destinations(board, state, animal, verb).empty()) {
            return verb;
        }
    }
    return std::nullopt;
}

AreaSet with_opportunities(const Board& board, const State& state) {
    AreaSet animals;
    for (const Area animal : state.ready()) {
        animals |= opportunity_of(board, state, animal) ? AreaSet(animal) : AreaSet();
    }
    return animals;
}

int opportunities_missed(const Match& match, std::size_t first) {
    int missed = 0;
    for (std::size_t move = first; move < match.moves().size(); ++move) {
        const State& state = match.position_at(move).state;
        for (const Area animal : state.ready()) {
            const Action waiting = waiting_action(state, animal);
            const bool waits = match.moves()[move] == Move{EndTurn{}} || match.moves()[move] == Move{waiting};
            if (waits && opportunity_of(match.board(), state, animal) &&
                victims_of(match.board(), state, waiting).empty()) {
                ++missed;
            }
        }
    }
    return missed;
}

std::vector<Move> routine_of(const Board& board, const State& state) {
    return Routine(board, state).play();
}

} // namespace swamp
