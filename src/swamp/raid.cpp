#include "swamp/raid.hpp"

#include "swamp/reach.hpp"

#include <set>

// A DISPLACE never has to come before the first capture: the snake could eat the first fly that it pushes. So the
// prey stands still, nothing can help a frog, and all that can help a snake is that friends leave its path.
//
// The search runs backwards from the capture, breadth first. It keeps the areas that have to be empty, and puts in
// front an action that empties one of them; any other action there could be left out.

namespace swamp {
namespace {

/// Calls `visit` with each path that goes on from `walk` over `open` areas and ends on one of `ends`.
template <typename Visit>
void walk_snake(const Board& board, const Action& walk, AreaSet open, AreaSet ends, const Visit& visit) {
    for (const Area area : board.neighbours(walk.to()) & (open | ends)) {
        const AreaSet here(area);
        Action next = walk;
        next.path[next.steps++] = area;
        next.verb = next.steps == max_steps ? Verb::move : Verb::devolve;
        if (ends.contains(area)) {
            visit(next);
        }
        if (next.steps < max_steps && open.contains(area)) {
            walk_snake(board, next, open - here, ends - here, visit);
        }
    }
}

class RaidSearch {
public:
    RaidSearch(const Board& board, const State& state, AreaSet targets)
        : board_(board), state_(state), empty_(board.areas() - state.occupied()),
          prey_(targets & state.enemies_of(state.to_move)) {}

    Raid find() {
        for (const Area frog : state_.ready(Kind::frog)) {
            add_meal(frog);
        }
        for (const Area snake : state_.ready(Kind::snake)) {
            add_strikes(snake);
        }
        for (std::size_t index = 0; index < plans_.size() && !complete_; ++index) {
            extend(index);
        }
        Raid raid{.plans = plans_.size()};
        for (std::optional<std::size_t> index = complete_; index; index = plans_[*index].rest) {
            raid.actions.push_back(plans_[*index].action);
        }
        return raid;
    }

private:
    /// The end of a raid.
    struct Plan {
        Action action;
        std::optional<std::size_t> rest; ///< The plan that follows the action.
        AreaSet needed;                  ///< These must be empty before it.
        AreaSet actors;                  ///< These stay where they are until then.
    };

    void add(const Plan& plan) {
        if (!complete_ && seen_.emplace(plan.needed, plan.actors).second) {
            if ((plan.needed - empty_).empty()) {
                complete_ = plans_.size();
            }
            plans_.push_back(plan);
        }
    }

    void add_meal(Area frog) {
        const AreaSet flies = prey_ & state_.of(Kind::fly);
        if (!(board_.neighbours(frog) & flies).empty()) {
            add({.action = waiting_action(state_, frog)});
        } else if (const AreaSet landings = board_.jumps(frog) & flies; !landings.empty()) {
            add({.action = action_to(board_, state_, frog, Verb::move, landings.first())});
        }
    }

    void add_strikes(Area snake) {
        const AreaSet hunter(snake);
        walk_snake(board_, {.from = snake}, open_beside(hunter), prey_, [&](Action strike) {
            if (state_.kind_at(strike.to()) == Kind::snake) {
                strike.verb = Verb::exchange;
            }
            add({.action = strike, .needed = strike.entered() - prey_, .actors = hunter});
        });
    }

    /// The areas that are empty, or whose animal is free to leave before `actors` act.
    AreaSet open_beside(AreaSet actors) const { return empty_ | (state_.ready() - actors); }

    void extend(std::size_t index) {
        const Plan plan = plans_[index];
        for (const Area from : plan.needed - empty_) {
            const AreaSet actors = plan.actors | AreaSet(from);
            const AreaSet open = open_beside(actors);
            const AreaSet ends = open - plan.needed;
            const auto put_first = [&](const Action& action, AreaSet entered) {
                add({.action = action, .rest = index, .needed = (plan.needed - actors) | entered, .actors = actors});
            };
            const Kind kind = state_.kind_at(from);
            if (kind == Kind::snake) {
                walk_snake(board_, {.from = from}, open, ends,
                           [&](const Action& action) { put_first(action, action.entered()); });
                continue;
            }
            const AreaSet landings = kind == Kind::frog ? board_.jumps(from) : board_.neighbours(from);
            for (const Area to : (landings | board_.neighbours(from)) & ends) {
                const Verb verb = landings.contains(to) ? Verb::move : Verb::devolve;
                put_first(action_to(board_, state_, from, verb, to), AreaSet(to));
            }
        }
    }

    const Board& board_;
    const State& state_;
    AreaSet empty_;
    AreaSet prey_;
    std::vector<Plan> plans_;
    std::set<std::pair<AreaSet, AreaSet>> seen_;
    std::optional<std::size_t> complete_;
};

} // namespace

Raid find_raid(const Board& board, const State& state) {
    return find_raid(board, state, board.areas());
}

Raid find_raid(const Board& board, const State& state, AreaSet targets) {
    return state.is_over() ? Raid{} : RaidSearch(board, state, targets).find();
}

AreaSet open_to_raids(const Board& board, State state) {
    const AreaSet own = state.of(state.to_move);
    state.to_move = static_cast<Player>(1 - index_of(state.to_move));
    AreaSet prey;
    for (const Area animal : own) {
        prey |= find_raid(board, state, AreaSet(animal)).actions.empty() ? AreaSet() : AreaSet(animal);
    }
    return prey;
}

} // namespace swamp
