#include "swamp/computer/greedy.hpp"

#include "swamp/computer/appraiser.hpp"
#include "swamp/computer/slots.hpp"
#include "swamp/computer/standing.hpp"
#include "swamp/displacement.hpp"
#include "swamp/reach.hpp"

#include <algorithm>
#include <limits>

namespace swamp::computer {
namespace {

/// More than any action gains.
constexpr int decisive = 1'000'000;

struct Choice {
    Action action;
    int gain = std::numeric_limits<int>::min();
};

/// One turn of a greedy player.
template <typename Set>
class Turn {
public:
    Turn(const BasicGeography<Set>& geography, BasicState<Set>& state, const Style& style, core::Random& random,
         std::vector<Action>* record)
        : geography_(geography), state_(state), style_(style), weights_(*style.weights), luck_(random.next()),
          record_(record), appraiser_(geography, weights_, state), area_count_(geography.board().area_count()),
          to_go_(captures_to_go(state, state.to_move)) {}

    void play_best_first() {
        for (int actions = 0; !state_.is_over() && !state_.ready().empty(); ++actions) {
            if (style_.deadline.has_passed()) {
                play_hastily();
                return;
            }
            // A snake that waited would be thrown away.
            const Set heeded =
                state_.ready() & (actions < style_.attention ? geography_.areas() : state_.of(Kind::snake));
            Choice best{.action = waiting_action(state_, state_.ready().first())};
            Set idle;
            for (const Area animal : heeded) {
                const Choice choice = best_for(animal);
                if (is_idle(choice.action)) {
                    idle |= Set(animal);
                } else if (choice.gain > best.gain) {
                    best = choice;
                }
            }
            if (idle == heeded) {
                wait_with(state_.ready());
            } else {
                carry_out(best.action);
            }
        }
    }

    /// Best first too, but on gains that may be out of date: only the animal whose turn has come is asked again.
    void play_hastily() {
        std::array<int, Set::capacity> gains{};
        Set eager;
        Set unasked = state_.ready();
        while (!state_.is_over() && !state_.ready().empty()) {
            Choice best;
            Set asked;
            const auto ask = [&](Area animal) {
                const Choice choice = best_for(animal);
                gains[index_of(animal)] = choice.gain;
                asked |= Set(animal);
                eager = is_idle(choice.action) ? eager - Set(animal) : eager | Set(animal);
                best = eager.contains(animal) && choice.gain > best.gain ? choice : best;
            };
            for (const Area animal : unasked) {
                ask(animal);
            }
            while (!(eager - asked).empty()) {
                Area keenest = (eager - asked).first();
                for (const Area animal : eager - asked) {
                    keenest = gains[index_of(animal)] > gains[index_of(keenest)] ? animal : keenest;
                }
                if (gains[index_of(keenest)] <= best.gain) {
                    break;
                }
                ask(keenest);
            }
            if (eager.empty()) {
                wait_with(state_.ready());
                return;
            }
            const Set occupied = state_.occupied();
            carry_out(best.action);
            eager &= state_.ready();
            // An area that has been emptied may offer its neighbours something better.
            unasked = geography_.neighbours(occupied - state_.occupied()) & state_.ready();
        }
    }

private:
    void wait_with(Set animals) {
        for (const Area animal : animals) {
            if (!state_.is_over()) {
                carry_out(waiting_action(state_, animal));
            }
        }
    }

    bool is_idle(const Action& action) const {
        return action.verb == Verb::no_action || (action.verb == Verb::eat && meal_of(action.from).empty());
    }

    Set enemy(Kind kind) const { return state_.of(kind) - state_.side_of(state_.to_move); }
    Set empty() const { return geography_.areas() - state_.occupied(); }
    Set meal_of(Area frog) const { return geography_.neighbours(frog) & enemy(Kind::fly); }

    /// The same for an action however often it is offered in a turn.
    int noise_of(std::size_t slot) const {
        return static_cast<int>((scrambled(luck_ + slot) * static_cast<unsigned>(style_.noise)) >> 32U);
    }

    void carry_out(const Action& action) {
        const Set enemies = state_.enemies_of(state_.to_move);
        apply(geography_.board(), state_, action);
        if (record_ != nullptr) {
            record_->push_back(action);
        }
        if (state_.is_over() || state_.ready().empty()) {
            return;
        }
        if (enemies != state_.enemies_of(state_.to_move)) {
            appraiser_.survey_enemies();
            to_go_ = captures_to_go(state_, state_.to_move);
        }
        if (action.verb != Verb::no_action) {
            appraiser_.count_animals();
        }
    }

    void offer(Choice& best, const Action& action, int worth) {
        const std::size_t slot = slot_of(action, area_count_);
        worth += noise_of(slot) + (style_.leanings.empty() ? 0 : style_.leanings[slot]);
        if (worth > best.gain) {
            best = {action, worth};
        }
    }

    void offer(Choice& best, Area from, Verb verb, Area to, int worth) {
        offer(best, {.from = from, .verb = verb, .steps = 1, .path = {to}}, worth);
    }

    int capture_on(Set areas) const {
        const Set enemies = state_.enemies_of(state_.to_move);
        const Set victims = areas & enemies;
        if (victims.empty()) {
            return 0;
        }
        const bool wins = victims == enemies || (state_.format.is_feast() && victims.size() >= to_go_);
        return wins ? decisive : appraiser_.capture_of(victims);
    }

    Choice best_for(Area animal) {
        if (state_.of(Kind::fly).contains(animal)) {
            return best_for_fly(animal);
        }
        return state_.of(Kind::frog).contains(animal) ? best_for_frog(animal) : best_for_snake(animal);
    }

    Choice best_for_fly(Area from) {
        const Set origin(from);
        const Set steps = geography_.neighbours(from) & empty();
        Choice best;
        offer(best, {.from = from}, weights_.wait);
        if (steps.empty()) {
            return best;
        }
        // Doubling nearly always beats a plain move, so a playout does not stop to compare them.
        const bool can_double = geography_.dirt().contains(from) && !(steps & geography_.dirt()).empty();
        const bool weighs_moves = !can_double || style_.thorough || !style_.leanings.empty();
        const int before = weighs_moves || !(steps & geography_.lilies()).empty() ? appraiser_.fly_on(from, {}) : 0;
        const Set rivals = (state_.ready(Kind::fly) & geography_.dirt()) - origin;
        for (const Area to : steps) {
            if (weighs_moves) {
                offer(best, from, Verb::move, to, appraiser_.fly_on(to, origin) - before);
            }
            if (geography_.lilies().contains(to)) {
                offer(best, from, Verb::evolve, to, appraiser_.frog_on(to, origin) - before);
            } else if (geography_.dirt().contains(to) && geography_.dirt().contains(from)) {
                const int contest = (geography_.neighbours(to) & rivals).empty() ? 0 : weights_.doubling_contested;
                offer(best, from, Verb::double_up, to,
                      appraiser_.fly_on(to, {}) + weights_.doubling + contest + appraiser_.unsettling());
            }
        }
        return best;
    }

    Choice best_for_frog(Area from) {
        const Set origin(from);
        const Set landings = empty() | enemy(Kind::fly);
        const Set meal = meal_of(from);
        const int before = appraiser_.frog_on(from, {});
        Choice best;
        offer(best, {.from = from, .verb = Verb::eat},
              meal.empty() ? weights_.wait : appraiser_.frog_on(from, meal) + capture_on(meal) - before);
        for (const Area to : geography_.jumps(from) & landings) {
            const int gain = capture_on(Set(to)) - before;
            offer(best, from, Verb::move, to, gain + appraiser_.frog_on(to, origin));
            if (geography_.water().contains(to)) {
                offer(best, from, Verb::evolve, to, gain + appraiser_.snake_on(to, origin));
            }
        }
        for (const Area to : geography_.neighbours(from) & landings) {
            offer(best, from, Verb::devolve, to, capture_on(Set(to)) - before + appraiser_.fly_on(to, origin));
        }
        return best;
    }

    Choice best_for_snake(Area from) {
        const Set origin(from);
        const Set landings = empty() | enemy(Kind::fly) | enemy(Kind::frog);
        const Strikes<Set> strikes = geography_.strikes(from, empty());
        const int before = appraiser_.snake_on(from, {});
        Choice best;
        offer(best, {.from = from, .verb = Verb::devolve}, appraiser_.frog_on(from, {}) - before);
        for (const Area to : strikes.full& landings) {
            offer(best, from, Verb::move, to, capture_on(Set(to)) - before + appraiser_.snake_on(to, origin));
        }
        for (const Area to : strikes.near& landings) {
            offer(best, from, Verb::devolve, to, capture_on(Set(to)) - before + appraiser_.frog_on(to, origin));
        }
        const bool is_last_animal = state_.side_of(state_.to_move) == origin;
        for (const Area to : (strikes.near | strikes.full) & enemy(Kind::snake)) {
            offer(best, from, Verb::exchange, to, is_last_animal ? last_exchange() : capture_on(Set(to)) - before);
        }
        if (style_.displaces && !(geography_.within_three(from) & enemy(Kind::fly)).empty() &&
            !style_.deadline.has_passed()) {
            offer_displacements(best, from, before);
        }
        return best;
    }

    /// Giving up the last animal loses, unless it empties the board: a draw, which suits a player who is behind.
    int last_exchange() const {
        return state_.occupied().size() == 2 && lead_of(state_, state_.to_move) < 0 ? decisive : -decisive;
    }

    void offer_displacements(Choice& best, Area from, int before) {
        const Board& board = geography_.board();
        for (const Action& action : displacements(board, state_.template in<AreaSet>(), from)) {
            int worth = capture_on(victims_of(board, state_, action)) + appraiser_.frog_on(action.to(), Set(from));
            for (std::size_t step = 0; step < action.steps; ++step) {
                const bool stuns = action.pushes[step] && (enemy(Kind::fly) - state_.spent).contains(action.path[step]);
                worth += stuns ? weights_.stun : 0;
            }
            offer(best, action, worth - before);
        }
    }

    const BasicGeography<Set>& geography_;
    BasicState<Set>& state_;
    const Style& style_;
    const Weights& weights_;
    std::uint64_t luck_;
    std::vector<Action>* record_;
    Appraiser<Set> appraiser_;
    std::size_t area_count_;
    int to_go_;
};

} // namespace

template <typename Set>
void play_greedily(const BasicGeography<Set>& geography, BasicState<Set>& state, const Style& style,
                   core::Random& random, std::vector<Action>* record) {
    Turn<Set> turn(geography, state, style, random, record);
    if (style.thorough) {
        turn.play_best_first();
    } else {
        turn.play_hastily();
    }
}

template void play_greedily(const Geography&, State&, const Style&, core::Random&, std::vector<Action>*);
template void play_greedily(const BasicGeography<SmallSet>&, SmallState&, const Style&, core::Random&,
                            std::vector<Action>*);

std::vector<Action> with_paths(const Board& board, State state, std::vector<Action> actions) {
    for (Action& action : actions) {
        if (action.verb != Verb::displace) {
            action = action_to(board, state, action.from, action.verb, action.to());
        }
        apply(board, state, action);
    }
    return actions;
}

} // namespace swamp::computer
