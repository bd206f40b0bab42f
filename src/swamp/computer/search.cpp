#include "swamp/computer/search.hpp"

#include "swamp/computer/forecast.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/standing.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace swamp::computer {
namespace {

constexpr int playout_turns = 5;
constexpr int setup_playout_turns = 8;
/// With less, all playouts of a position run alike, and Hard trusts in one line.
constexpr int playout_noise = 120;
/// The first reply decides the most, so it is chosen with more care.
constexpr int reply_noise = 40;
constexpr int sampling_noise = 900;
constexpr int setup_noise = 400;
/// The share of the effort that goes to learning which actions do well, before the race.
constexpr int learning_percent = 70;
/// A turn that is being sampled when this share of the time has gone is finished in haste.
constexpr int sampling_percent = 90;
constexpr int learning_rate = 550;
/// An action seen in few trials is judged as if it had been in this many more, of no note.
constexpr int prior_trials = 8;
constexpr std::uint64_t generations = 12;
constexpr std::uint64_t smallest_generation = 32;
constexpr std::uint64_t largest_generation = 2048;
constexpr std::uint64_t most_runners = 64;
constexpr std::uint64_t trials_per_draft = 24;
constexpr std::uint64_t most_drafts = 240;

/// Trials that are numbered alike get the same random numbers, and others unrelated ones.
core::Random random_for(std::uint64_t seed, std::uint64_t trial) {
    return core::Random(seed ^ core::Random(trial).next());
}

/// A way to play a turn or to set up, and the position that it leaves to the next player.
template <typename Step>
struct Line {
    std::vector<Step> steps;
    State after;
    int score = 0;
};

/// The player's chance after some more turns of greedy play. An early win counts for more, as does a late loss.
int play_out(const Geography& geography, State state, Player player, int turns, core::Random& random) {
    constexpr int per_turn = certainty / 256;
    for (bool is_reply = true; turns > 0 && !state.is_over(); --turns, is_reply = false) {
        const Style style{
            .weights = &tuned_weights(state), .noise = is_reply ? reply_noise : playout_noise, .thorough = is_reply};
        play_greedily(geography, state, style, random);
        end_turn(state);
    }
    const int chance = forecast(geography, state, player);
    return chance + turns * (chance > 0 ? per_turn : -per_turn);
}

/// Spends the rest of the budget on playing the lines out, dropping the worse half again and again.
/// Of lines that it cannot tell apart, the earlier wins.
template <typename Step>
std::vector<Step> race(const Geography& geography, const std::vector<Line<Step>>& lines, Player player, int turns,
                       Budget& budget, int percent_spent, core::Random& random) {
    std::vector<std::size_t> runners(lines.size());
    std::iota(runners.begin(), runners.end(), std::size_t{0});
    std::vector<std::atomic<std::int64_t>> totals(lines.size());
    std::vector<std::atomic<std::int64_t>> counts(lines.size());
    const auto mean_of = [&](std::size_t line) {
        return counts[line] > 0 ? totals[line] / counts[line] : std::numeric_limits<std::int64_t>::min();
    };

    const auto heats = static_cast<int>(std::bit_width(lines.size() - 1));
    for (int heat = 1; heat <= heats; ++heat) {
        const std::uint64_t seed = random.next();
        const int percent = percent_spent + (100 - percent_spent) * heat / heats;
        budget.spend_until(percent, std::numeric_limits<std::uint64_t>::max(), [&](std::uint64_t trial) {
            const std::size_t line = runners[static_cast<std::size_t>(trial % runners.size())];
            core::Random luck = random_for(seed, trial / runners.size());
            totals[line] += play_out(geography, lines[line].after, player, turns, luck);
            ++counts[line];
        });
        std::ranges::stable_sort(runners, std::greater(), mean_of);
        runners.resize((runners.size() + 1) / 2);
    }
    return lines[runners.front()].steps;
}

template <typename Step>
void add_if_new(std::vector<Line<Step>>& lines, const Line<Step>& line) {
    if (std::ranges::find(lines, line.after, &Line<Step>::after) == lines.end()) {
        lines.push_back(line);
    }
}

std::size_t runner_count(const Budget& budget) {
    return static_cast<std::size_t>(std::clamp<std::uint64_t>(budget.expected_trials() / 64, 2, most_runners));
}

Line<Action> sample_turn(const Geography& geography, const State& state, const Style& style, core::Random& random) {
    Line<Action> line{.after = state};
    line.steps.reserve(static_cast<std::size_t>(state.ready().size()));
    play_greedily(geography, line.after, style, random, &line.steps);
    end_turn(line.after);
    return line;
}

/// Leans towards each action by how much better than the rest the lines with it did.
void learn(std::vector<int>& leanings, const std::vector<Line<Action>>& lines) {
    const auto count = static_cast<std::int64_t>(lines.size());
    std::int64_t total = 0;
    for (const Line<Action>& line : lines) {
        total += line.score;
    }
    struct Record {
        std::int64_t advantage = 0;
        std::int64_t trials = 0;
    };
    std::unordered_map<std::size_t, Record> records;
    std::int64_t deviation = 0;
    for (const Line<Action>& line : lines) {
        const std::int64_t advantage = line.score - total / count;
        deviation += std::abs(advantage);
        for (const Action& action : line.steps) {
            Record& record = records[slot_of(action)];
            record.advantage += advantage;
            ++record.trials;
        }
    }
    // Measured against the spread of the scores, a game that is nearly decided still gets the best effort.
    const std::int64_t spread = deviation / count + certainty / 1024;
    for (const auto& [slot, record] : records) {
        leanings[slot] +=
            static_cast<int>(learning_rate * record.advantage / (spread * (record.trials + prior_trials)));
    }
}

} // namespace

std::vector<Action> search_turn(const Geography& geography, const State& state, Budget& budget, std::uint64_t seed) {
    core::Random random(seed);
    const Player player = state.to_move;
    const Weights& weights = tuned_weights(state);
    const auto wins = [&](const Line<Action>& line) { return has_won_alone(line.after, player); };
    std::vector<int> leanings(slot_count);
    const Deadline deadline = budget.deadline(sampling_percent);
    const Style careful{
        .weights = &weights, .thorough = true, .displaces = true, .leanings = leanings, .deadline = deadline};
    const Line<Action> first_thought = sample_turn(geography, state, careful, random);
    if (wins(first_thought)) {
        return first_thought.steps;
    }

    const std::uint64_t generation_size = std::clamp<std::uint64_t>(
        budget.expected_trials() / 100 * learning_percent / generations, smallest_generation, largest_generation);
    std::vector<Line<Action>> latest;
    for (;;) {
        std::vector<Line<Action>> generation(static_cast<std::size_t>(generation_size));
        const std::uint64_t generation_seed = random.next();
        const auto ran = budget.spend_until(learning_percent, generation_size, [&](std::uint64_t trial) {
            core::Random luck = random_for(generation_seed, trial);
            const Style style{.weights = &weights,
                              .noise = sampling_noise,
                              .displaces = trial % 8 == 0,
                              .leanings = leanings,
                              .deadline = deadline};
            Line<Action> line = sample_turn(geography, state, style, luck);
            line.score = play_out(geography, line.after, player, playout_turns, luck);
            generation[static_cast<std::size_t>(trial)] = std::move(line);
        });
        if (const auto winner = std::ranges::find_if(generation, wins); winner != generation.end()) {
            return winner->steps;
        }
        // The last generation is cut short, and so is the first on a busy machine.
        if (budget.is_cancelled() || ran < std::max<std::uint64_t>(smallest_generation, latest.size() / 2)) {
            break;
        }
        generation.resize(static_cast<std::size_t>(ran));
        learn(leanings, generation);
        latest = std::move(generation);
    }

    // With nothing learnt, a second thought could only be a more hurried first one.
    if (latest.empty() && budget.deadline(learning_percent).has_passed()) {
        return first_thought.steps;
    }
    std::vector<Line<Action>> lines{sample_turn(geography, state, careful, random)};
    add_if_new(lines, first_thought);
    std::ranges::stable_sort(latest, std::greater(), &Line<Action>::score);
    for (auto line = latest.begin(); line != latest.end() && lines.size() < runner_count(budget); ++line) {
        add_if_new(lines, *line);
    }
    return race(geography, lines, player, playout_turns, budget, learning_percent, random);
}

std::vector<Move> search_setup(const Geography& geography, const Match& match, Budget& budget, std::uint64_t seed) {
    constexpr int drafting_percent = 25;
    core::Random random(seed);
    const Weights& weights = tuned_weights(match.state());
    const auto draft = [&](std::optional<Home> home, int noise, core::Random luck) {
        Match trial = match;
        if (home) {
            trial.play(TakeHome{*home});
        }
        set_up_greedily(geography, trial, weights, noise, luck);
        Line<Move> line;
        line.steps.assign(trial.moves().begin() + std::ssize(match.moves()), trial.moves().end());
        while (trial.position().phase < Phase::play) {
            set_up_greedily(geography, trial, weights, 1, luck);
        }
        line.after = trial.state();
        return line;
    };

    std::vector<Line<Move>> lines{draft(std::nullopt, 1, random)};
    std::vector<Line<Move>> drafts(static_cast<std::size_t>(
        std::clamp<std::uint64_t>(budget.expected_trials() / trials_per_draft, 1, most_drafts)));
    const std::vector<Home> homes = match.free_homes();
    const std::uint64_t draft_seed = random.next();
    drafts.resize(
        static_cast<std::size_t>(budget.spend_until(drafting_percent, drafts.size(), [&](std::uint64_t trial) {
            const auto index = static_cast<std::size_t>(trial);
            const auto home = homes.empty() ? std::nullopt : std::optional(homes[index % homes.size()]);
            drafts[index] = draft(home, index < homes.size() ? 1 : setup_noise, random_for(draft_seed, trial));
        })));
    for (const Line<Move>& line : drafts) {
        add_if_new(lines, line);
    }
    return race(geography, lines, match.state().to_move, setup_playout_turns, budget, 0, random);
}

} // namespace swamp::computer
