#include "swamp/master/policy.hpp"

#include "swamp/computer/slots.hpp"

#include <cmath>
#include <limits>

namespace swamp::master {
namespace {

/// Gumbel's distribution: the best liking, with one of these added to each, is a draw at the network's odds.
/// They are rounded, since logarithms differ between systems in their last digits.
const std::array<float, 256> gumbel_noise = [] {
    std::array<float, 256> noise{};
    for (std::size_t index = 0; index < noise.size(); ++index) {
        const double quantile = (static_cast<double>(index) + 0.5) / static_cast<double>(noise.size());
        noise[index] = static_cast<float>(std::round(-64 * std::log(-std::log(quantile))) / 64);
    }
    return noise;
}();

template <typename Set>
class Glance {
public:
    Glance(const Network& network, const Land<Set>& land, BasicState<Set>& state, const Manner& manner,
           std::uint64_t luck, std::vector<Action>* record, Tape* tape)
        : network_(network), geography_(land.geography), state_(state), manner_(manner), luck_(luck), record_(record),
          tape_(tape), area_count_(geography_.board().area_count()), survey_(land, state, state.to_move) {
        take_stock();
    }

    void play() {
        const Set snakes = state_.ready(Kind::snake);
        const Set frogs = state_.ready(Kind::frog);
        const Set flies = state_.ready(Kind::fly);
        for (const Set animals : {snakes, frogs, flies}) {
            ask_each(animals);
        }
        is_last_call_ = true;
        ask_each(state_.ready());
    }

private:
    std::uint64_t luck_of(std::size_t slot) const {
        return computer::scrambled(luck_ + 2 * slot + (is_last_call_ ? 1 : 0));
    }

    /// In a random order.
    void ask_each(Set animals) {
        if (!animals.empty() && !state_.is_over()) {
            refresh();
        }
        std::array<Area, Set::capacity> order{};
        std::size_t count = 0;
        for (const Area animal : animals) {
            order[count++] = animal;
            std::swap(order[count - 1], order[static_cast<std::size_t>(luck_of(~index_of(animal)) * count >> 32U)]);
        }
        for (std::size_t index = 0; index < count && !state_.is_over(); ++index) {
            ask(order[index]);
        }
    }

    void take_stock() {
        side_ = survey_.side();
        side_sum_ = network_.sum(layer::mover, side_);
    }

    void ask(Area from) {
        kind_ = state_.kind_at(from);
        const bool is_boxed_in = kind_ == Kind::fly && (geography_.neighbours(from) & survey_.empty()).empty();
        if (is_boxed_in) {
            if (is_last_call_) {
                carry_out({.from = from});
            }
            return;
        }
        const Spot origin = survey_.spot(kind_, from, Set());
        origin_sum_ = network_.sum(layer::origin, origin, side_sum_);
        best_liking_ = std::numeric_limits<float>::lowest();
        if (!is_last_call_ && state_.ready() != Set(from)) {
            offer({.from = from, .verb = Verb::displace}, origin, Set());
        }
        if (kind_ == Kind::fly) {
            offer({.from = from}, origin, Set());
            offer_steps(from);
        } else if (kind_ == Kind::frog) {
            offer_jumps(from, origin);
        } else {
            offer_strikes(from);
        }
        if (tape_ != nullptr) {
            tape_->choices.push_back({.side = side_, .origin = origin, .end = tape_->options.size(), .taken = taken_});
        }
        carry_out(best_);
    }

    void offer_steps(Area from) {
        for (const Area to : geography_.neighbours(from) & survey_.empty()) {
            offer_going(from, Verb::move, to);
            if (geography_.lilies().contains(to)) {
                offer_going(from, Verb::evolve, to);
            } else if (geography_.dirt().contains(to) && geography_.dirt().contains(from)) {
                offer_going(from, Verb::double_up, to);
            }
        }
    }

    void offer_jumps(Area from, const Spot& origin) {
        const Set meal = geography_.neighbours(from) & survey_.enemy(Kind::fly);
        offer({.from = from, .verb = Verb::eat}, meal.empty() ? origin : survey_.spot(Kind::frog, from, meal), meal);
        const Set landings = survey_.empty() | survey_.enemy(Kind::fly);
        for (const Area to : geography_.jumps(from) & landings) {
            offer_going(from, Verb::move, to);
            if (geography_.water().contains(to)) {
                offer_going(from, Verb::evolve, to);
            }
        }
        for (const Area to : geography_.neighbours(from) & landings) {
            offer_going(from, Verb::devolve, to);
        }
    }

    void offer_strikes(Area from) {
        const Set landings = survey_.empty() | survey_.enemy(Kind::fly) | survey_.enemy(Kind::frog);
        const computer::Strikes<Set> strikes = geography_.strikes(from, survey_.empty());
        offer({.from = from, .verb = Verb::devolve}, survey_.spot(Kind::frog, from, Set()), Set());
        for (const Area to : strikes.full& landings) {
            offer_going(from, Verb::move, to);
        }
        for (const Area to : strikes.near& landings) {
            offer_going(from, Verb::devolve, to);
        }
        // Giving up the last animal loses, unless it empties the board.
        if (state_.side_of(state_.to_move) == Set(from) && state_.occupied().size() > 2) {
            return;
        }
        for (const Area to : (strikes.near | strikes.full) & survey_.enemy(Kind::snake)) {
            offer_going(from, Verb::exchange, to);
        }
    }

    void offer_going(Area from, Verb verb, Area to) {
        const Set vacated = verb == Verb::double_up ? Set() : Set(from);
        offer({.from = from, .verb = verb, .steps = 1, .path = {to}},
              survey_.spot(kind_after(kind_, verb).value_or(Kind::snake), to, vacated), Set(to) - survey_.empty());
    }

    void offer(const Action& action, const Spot& destination, Set victims) {
        const Deed deed = survey_.deed(kind_, action, victims, is_last_call_);
        const Vector<choice_width> sum =
            network_.sum(layer::deed, deed, network_.sum(layer::destination, destination, origin_sum_));
        float liking = dot(rectified(sum), network_.row(layer::liking));
        if (tape_ != nullptr) {
            tape_->options.push_back({.destination = destination, .deed = deed, .liking = liking});
        }
        const std::size_t slot = computer::slot_of(action, area_count_);
        liking += manner_.temperature * gumbel_noise[luck_of(slot) % gumbel_noise.size()];
        liking += manner_.leanings.empty() ? 0 : static_cast<float>(manner_.leanings[slot]) / leaning_per_liking;
        if (liking > best_liking_) {
            best_liking_ = liking;
            best_ = action;
            taken_ = tape_ != nullptr ? tape_->options.size() - 1 : 0;
        }
    }

    void carry_out(const Action& action) {
        if (record_ != nullptr) {
            record_->push_back(action);
        }
        if (is_putting_off(action)) {
            return;
        }
        const Set enemies = state_.enemies_of(state_.to_move);
        apply(geography_.board(), state_, action);
        if (state_.is_over() || state_.ready().empty()) {
            return;
        }
        survey_.look_around();
        is_stale_ = is_stale_ || action.verb != Verb::no_action;
        const bool has_captured = enemies != state_.enemies_of(state_.to_move);
        if (has_captured) {
            survey_.look_at_enemies();
        }
        if (action.verb == Verb::exchange) {
            refresh();
        }
        if (has_captured || (action.verb != Verb::no_action && action.verb != Verb::move)) {
            take_stock();
        }
    }

    void refresh() {
        if (std::exchange(is_stale_, false)) {
            survey_.look_for_danger();
        }
    }

    const Network& network_;
    const computer::BasicGeography<Set>& geography_;
    BasicState<Set>& state_;
    const Manner& manner_;
    std::uint64_t luck_;
    std::vector<Action>* record_;
    Tape* tape_;
    std::size_t area_count_;
    Survey<Set> survey_;
    bool is_last_call_ = false;
    bool is_stale_ = false; ///< Animals have moved since the survey looked for danger.
    Side side_{};
    Vector<choice_width> side_sum_{};

    // Of the animal that is being asked.
    Kind kind_ = Kind::fly;
    Vector<choice_width> origin_sum_{};
    Action best_;
    float best_liking_ = 0;
    std::size_t taken_ = 0;
};

} // namespace

template <typename Set>
void play_at_a_glance(const Network& network, const Land<Set>& land, BasicState<Set>& state, const Manner& manner,
                      core::Random& random, std::vector<Action>* record, Tape* tape) {
    Glance<Set>(network, land, state, manner, random.next(), record, tape).play();
}

template void play_at_a_glance(const Network&, const Land<AreaSet>&, State&, const Manner&, core::Random&,
                               std::vector<Action>*, Tape*);
template void play_at_a_glance(const Network&, const Land<SmallSet>&, SmallState&, const Manner&, core::Random&,
                               std::vector<Action>*, Tape*);

} // namespace swamp::master
