#include "swamp/review.hpp"

#include "swamp/computer/forecast.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/standing.hpp"

#include <algorithm>

namespace swamp {
namespace {

/// Where play begins if those who have yet to set up do so as Medium would.
State first_state_of_play(const computer::Geography& geography, const Match& match, core::Random& random) {
    constexpr int noise = 100;
    if (match.position().phase >= Phase::play) {
        return match.state();
    }
    Match trial = match;
    while (trial.position().phase < Phase::play) {
        computer::set_up_greedily(geography, trial, computer::tuned_weights(trial.state()), noise, random);
    }
    return trial.state();
}

struct Estimate {
    Chances chances{};
    Sequel soon;
};

void add_heads(Headcount& total, const State& state, Player player, AreaSet counted) {
    total.own += (state.side_of(player) & counted).size();
    total.rival += (state.side_of(computer::strongest_rival(state, player)) & counted).size();
}

Headcount mean_of(Headcount total, int trials) {
    return {.own = (total.own + trials / 2) / trials, .rival = (total.rival + trials / 2) / trials};
}

Estimate estimate(const Match& match, Player counted, int trials) {
    const int turns = std::max(6, match.state().players + 2);
    // Any later, a lost game is lost by everything, whatever was played.
    constexpr int turns_for_lead = 3;
    constexpr int noise = 300;
    const computer::Geography geography(match.board());
    std::array<std::int64_t, max_players> totals{};
    Sequel heads;
    for (int trial = 0; trial < trials; ++trial) {
        // Two turns that are compared meet the same luck.
        core::Random random(static_cast<std::uint64_t>(trial));
        State state = first_state_of_play(geography, match, random);
        for (int turn = 0; turn < turns; ++turn) {
            computer::play_greedily(geography, state, {.weights = &computer::tuned_weights(state), .noise = noise},
                                    random);
            end_turn(state);
            if (turn + 1 == turns_for_lead) {
                add_heads(heads.animals, state, counted, state.occupied());
                add_heads(heads.hunters, state, counted, state.occupied() - state.of(Kind::fly));
            }
        }
        for (std::size_t player = 0; player < state.players; ++player) {
            totals[player] += computer::forecast(geography, state, static_cast<Player>(player));
        }
    }
    const std::int64_t whole = std::int64_t{computer::certainty} * trials;
    Chances chances{};
    std::ranges::transform(totals, chances.begin(),
                           [whole](std::int64_t total) { return static_cast<int>((100 * total + whole / 2) / whole); });
    return {.chances = chances,
            .soon = {.animals = mean_of(heads.animals, trials), .hunters = mean_of(heads.hunters, trials)}};
}

} // namespace

Chances chances_of(const Match& match, int trials) {
    return estimate(match, Player{}, trials).chances;
}

Outlook outlook_of(const Match& match) {
    constexpr int trials = 24;
    constexpr int doubt = 2;
    constexpr int earliest_round = 4;
    const State& state = match.state();
    const int own = state.side_of(state.to_move).size();
    const int rival = state.side_of(computer::strongest_rival(state, state.to_move)).size();
    if (match.position().phase != Phase::play || state.round < earliest_round ||
        2 * std::min(own, rival) > std::max(own, rival)) {
        return Outlook::open;
    }
    const int chance = chances_of(match, trials).at(index_of(match.state().to_move));
    if (own < rival) {
        return chance <= doubt ? Outlook::lost : Outlook::open;
    }
    return chance >= 100 - doubt ? Outlook::won : Outlook::open;
}

Appraisal appraise(const Match& match, const Turn& turn, const Effort& effort) {
    const int trials = static_cast<int>(std::clamp<std::uint64_t>(effort.work.value() / 5, 16, 400));
    const Estimate played = estimate(branch_of(match, turn.end), turn.player, trials);
    const int chance = played.chances.at(index_of(turn.player));
    if (chance + least_swing > 100) {
        return {.after = played.chances, .soon = played.soon};
    }
    std::vector<Move> rival = plan(branch_of(match, turn.first), Strength::hard, effort, turn.first);
    const Estimate other = estimate(branch_of(match, turn.first, rival), turn.player, trials);
    const int other_chance = other.chances.at(index_of(turn.player));
    const int animals = other.soon.animals.lead() - played.soon.animals.lead();
    if (other_chance < chance + least_swing && (other_chance < chance || animals < least_animals)) {
        return {.after = played.chances, .soon = played.soon};
    }
    return {.after = played.chances,
            .soon = played.soon,
            .better = std::move(rival),
            .better_chance = other_chance,
            .better_soon = other.soon};
}

std::vector<std::size_t> swings_of(const Match& match, std::span<const Turn> turns,
                                   std::span<const Appraisal> appraisals) {
    std::vector<std::size_t> worst;
    for (std::size_t index = 0; index < appraisals.size(); ++index) {
        if (!appraisals[index].better.empty()) {
            worst.push_back(index);
        }
    }
    std::ranges::stable_sort(worst, std::greater(), [&](std::size_t index) {
        const Appraisal& appraisal = appraisals[index];
        return std::pair(appraisal.better_chance - appraisal.after.at(index_of(turns[index].player)),
                         appraisal.animals_gained());
    });
    int by_people = 5;
    int by_computers = 1;
    std::vector<std::size_t> swings;
    for (const std::size_t index : worst) {
        const auto is_alike = [&](std::size_t other) {
            const State& one = match.position_at(turns[index].first).state;
            const State& another = match.position_at(turns[other].first).state;
            return one.to_move == another.to_move && one.owned == another.owned && one.kinds == another.kinds;
        };
        int& left = match.level_of(turns[index].player) ? by_computers : by_people;
        if (std::ranges::none_of(swings, is_alike) && left-- > 0) {
            swings.push_back(index);
        }
    }
    std::ranges::sort(swings);
    return swings;
}

bool do_alike(const Move& one, const Move& other) {
    const Action* first = std::get_if<Action>(&one);
    const Action* second = std::get_if<Action>(&other);
    if (first == nullptr || second == nullptr) {
        return one == other;
    }
    // A new fly is the same whichever fly it comes from.
    return first->verb == second->verb && first->to() == second->to() &&
           (first->from == second->from || first->verb == Verb::double_up);
}

} // namespace swamp
