#include "answers.hpp"

#include "swamp/raid.hpp"
#include "swamp/reach.hpp"

#include <algorithm>

using namespace swamp;

namespace test {
namespace {

constexpr Player solver{0};
constexpr Player opponent{1};
constexpr std::size_t most_positions = 20'000;

bool may_fill(const Board& board, const State& state) {
    const AreaSet dirt = board.areas_of(Terrain::dirt);
    const AreaSet room = dirt - (state.of(solver) & state.spent);
    int animals = state.of(solver).size();
    for (const Area fly : state.ready() & state.of(Kind::fly) & dirt) {
        animals += (board.neighbours(fly) & room).empty() ? 0 : 1;
    }
    return animals >= state.areas_to_win();
}

bool may_eliminate(const Board& board, const State& state) {
    const AreaSet snakes = state.ready() & state.of(Kind::snake);
    const AreaSet hunters = (state.ready() & state.of(Kind::frog)) | around(board, snakes);
    const AreaSet enemies = state.of(opponent);
    const AreaSet big_game = enemies - state.of(Kind::fly);
    // A fly that no hunter reaches where it stands is pushed by none either.
    return (enemies - around(board, around(board, hunters))).empty() && big_game.size() <= snakes.size();
}

/// The learner's animals that one enemy action could take.
AreaSet exposed(const Board& board, const State& state) {
    AreaSet reached;
    for (const Area hunter : state.of(opponent) - state.of(Kind::fly)) {
        const Reach reach = reach_of(board, state, hunter);
        reached |= reach[0] | reach[1] | reach[2] | reach[3];
    }
    return reached & state.of(solver);
}

} // namespace

AreaSet around(const Board& board, AreaSet areas) {
    AreaSet wider = areas;
    for (const Area each : areas) {
        wider |= board.neighbours(each);
    }
    return wider;
}

bool may_win(const Board& board, const State& state, Ending ending) {
    return (ending != Ending::elimination && may_fill(board, state)) ||
           (ending != Ending::areas && may_eliminate(board, state));
}

std::size_t Answers::Hash::operator()(const State& state) const {
    std::uint64_t hash = 0;
    for (const AreaSet areas : {state.of(solver), state.of(Kind::fly), state.of(Kind::frog), state.spent}) {
        for (const std::uint64_t word : areas.words()) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15U;
        }
    }
    return std::hash<std::uint64_t>()(hash);
}

Answers::Answers(const Lesson& lesson, Filter allows) : lesson_(lesson), allows_(std::move(allows)) {
    outlook_ = explore(lesson.state);
}

bool Answers::is_complete() const {
    return known_.size() < most_positions;
}

std::vector<Action> Answers::choices(const State& state, Area from) const {
    std::vector<Action> actions = distinct_actions(lesson_.board, state, from);
    std::erase_if(actions, [&](const Action& choice) {
        const bool is_barred = lesson_.goal.aim == Aim::save && !lesson_.goal.may_exchange;
        return (is_barred && choice.verb == Verb::exchange) || (allows_ && !allows_(choice));
    });
    return actions;
}

State Answers::after(State state, const Action& action) const {
    apply(lesson_.board, state, action);
    return state;
}

bool Answers::is_met_by_ending(State state) {
    for (const Area from : state.ready()) {
        state = state.is_over() ? state : after(state, waiting_action(state, from));
    }
    end_turn(state);
    const Goal& goal = lesson_.goal;
    if (state.is_over() || goal.aim == Aim::win) {
        return state.winner_bits == bit_of(solver) && (goal.ending == Ending::none || goal.ending == state.ending);
    }
    const Raid raid = find_raid(lesson_.board, state);
    most_plans_ = std::max(most_plans_, raid.plans);
    return raid.actions.empty();
}

int Answers::glance(const State& state) const {
    if (lesson_.goal.aim == Aim::save) {
        return -exposed(lesson_.board, state).size();
    }
    return lesson_.goal.ending == Ending::areas ? state.of(solver).size() : -state.of(opponent).size();
}

Outlook Answers::explore(const State& state) {
    const bool is_lost = lesson_.goal.aim == Aim::win && !state.is_over() && !state.ready().empty() &&
                         !may_win(lesson_.board, state, lesson_.goal.ending);
    if (is_lost || !is_complete()) {
        return {};
    }
    if (const auto known = known_.find(state); known != known_.end()) {
        return known->second;
    }
    const bool is_met = is_met_by_ending(state);
    const AreaSet ready = state.is_over() ? AreaSet() : state.ready();
    Outlook outlook{.fewest_actions = is_met ? std::optional(0) : std::nullopt,
                    .chance = is_met && ready.empty() ? 1.0 : 0.0,
                    .obvious_chance = is_met ? 1.0 : 0.0};
    int best_glance = glance(state) + 1;
    int obvious_actions = 0;
    double obvious_sum = 0;
    for (const Area from : ready) {
        const std::vector<Action> actions = choices(state, from);
        for (const Action& choice : actions) {
            const State next = after(state, choice);
            const Outlook then = explore(next);
            if (then.fewest_actions) {
                outlook.fewest_actions = std::min(outlook.fewest_actions.value_or(INT32_MAX), *then.fewest_actions + 1);
            }
            outlook.chance += then.chance / static_cast<double>(std::ssize(actions) * ready.size());
            const int look = glance(next);
            if (look > best_glance) {
                best_glance = look;
                obvious_actions = 0;
                obvious_sum = 0;
            }
            if (look == best_glance) {
                obvious_sum += then.obvious_chance;
                outlook.obvious_chance = obvious_sum / ++obvious_actions;
            }
        }
    }
    known_.emplace(state, outlook);
    return outlook;
}

std::vector<Move> Answers::solution() {
    Match match = match_of(lesson_);
    State state = lesson_.state;
    const auto play = [&](const Action& chosen) {
        match.play(chosen);
        state = after(state, chosen);
    };
    for (int left = outlook_.fewest_actions.value(); left > 0; --left) {
        std::vector<Action> shortest;
        for (const Area from : state.ready()) {
            std::ranges::copy_if(choices(state, from), std::back_inserter(shortest), [&](const Action& choice) {
                return explore(after(state, choice)).fewest_actions == left - 1;
            });
        }
        play(std::ranges::min(shortest, {}, [](const Action& choice) { return choice.verb == Verb::displace; }));
    }
    for (const Area frog : state.ready() & state.of(Kind::frog)) {
        const Action meal = waiting_action(state, frog);
        if (!state.is_over() && !is_idle(lesson_.board, state, meal)) {
            play(meal);
        }
    }
    if (!state.is_over() && !state.ready().empty()) {
        match.play(EndTurn{});
    }
    return match.moves();
}

} // namespace test
