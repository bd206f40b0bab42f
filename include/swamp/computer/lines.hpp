#pragma once

#include "core/random.hpp"
#include "swamp/computer/budget.hpp"
#include "swamp/computer/forecast.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/slots.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <unordered_map>

// Ways to play a turn, and how they are compared.

namespace swamp::computer {

/// A way to play a turn or to set up, and the position that it leaves to the next player.
template <typename Set, typename Step>
struct Line {
    std::vector<Step> steps;
    BasicState<Set> after;
    int score = 0;
};

template <typename Set>
Line<Set, Action> greedy_line(const BasicGeography<Set>& geography, const BasicState<Set>& state, const Style& style,
                              core::Random& random) {
    Line<Set, Action> line{.after = state};
    line.steps.reserve(static_cast<std::size_t>(state.ready().size()));
    play_greedily(geography, line.after, style, random, &line.steps);
    end_turn(line.after);
    return line;
}

/// Trials that are numbered alike get the same random numbers, and others unrelated ones.
inline core::Random random_for(std::uint64_t seed, std::uint64_t trial) {
    return core::Random(seed ^ core::Random(trial).next());
}

/// The score of a playout that had turns to spare: an early win counts for more, as does a late loss.
inline int score_of(int chance, int turns_left) {
    constexpr int per_turn = certainty / 256;
    return chance + turns_left * (chance > 0 ? per_turn : -per_turn);
}

template <typename Set, typename Step>
void add_if_new(std::vector<Line<Set, Step>>& lines, const Line<Set, Step>& line) {
    if (std::ranges::find(lines, line.after, &Line<Set, Step>::after) == lines.end()) {
        lines.push_back(line);
    }
}

/// Spends the rest of the budget on `play_out(state, random)` of the lines, dropping the worse half again and again.
/// Of lines that it cannot tell apart, the earlier wins.
template <typename Set, typename Step, typename PlayOut>
std::vector<Step> race(const std::vector<Line<Set, Step>>& lines, const PlayOut& play_out, Budget& budget,
                       int percent_spent, core::Random& random) {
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
            totals[line] += play_out(lines[line].after, luck);
            ++counts[line];
        });
        std::ranges::stable_sort(runners, std::greater(), mean_of);
        runners.resize((runners.size() + 1) / 2);
    }
    return lines[runners.front()].steps;
}

/// Leans towards each action, at `rate`, by how much better than the rest the lines with it did.
template <typename Set>
void learn(std::vector<int>& leanings, const std::vector<Line<Set, Action>>& lines, std::size_t area_count, int rate) {
    // An action seen in few trials is judged as if it had been in this many more, of no note.
    constexpr int prior_trials = 8;
    const auto count = static_cast<std::int64_t>(lines.size());
    std::int64_t total = 0;
    for (const Line<Set, Action>& line : lines) {
        total += line.score;
    }
    struct Record {
        std::int64_t advantage = 0;
        std::int64_t trials = 0;
    };
    std::unordered_map<std::size_t, Record> records;
    std::int64_t deviation = 0;
    for (const Line<Set, Action>& line : lines) {
        const std::int64_t advantage = line.score - total / count;
        deviation += std::abs(advantage);
        for (const Action& action : line.steps) {
            Record& record = records[slot_of(action, area_count)];
            record.advantage += advantage;
            ++record.trials;
        }
    }
    // Measured against the spread of the scores, a game that is nearly decided still gets the best effort.
    const std::int64_t spread = deviation / count + certainty / 1024;
    for (const auto& [slot, record] : records) {
        leanings[slot] += static_cast<int>(rate * record.advantage / (spread * (record.trials + prior_trials)));
    }
}

} // namespace swamp::computer
