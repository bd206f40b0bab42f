#pragma once

#include "swamp/computer/lines.hpp"

// The search that Hard and Master share. They differ in their Mind, which has:
//   learning_percent  the share of the effort that goes to learning which actions do well, before the race
//   learning_rate     how far a generation moves the leanings
//   trials_per_second  about how quick it is
//   think(state, leanings, deadline, random)          the turn that it likes best
//   sample(state, leanings, deadline, trial, random)  a turn that is worth a try
//   draft(match, home, is_varied, deadline, random)   the rest of a setup, and where play would then begin
//   play_out(state, player, stage, random)            the player's score, on the scale of `forecast`

namespace swamp::computer {

enum class Stage : std::uint8_t { learning, race, setup };

/// A turn, when there is no sure win.
template <typename Mind, typename Set>
std::vector<Action> search_turn(const Mind& mind, const Board& board, const BasicState<Set>& state, Budget& budget,
                                std::uint64_t seed) {
    using Turn = Line<Set, Action>;
    // A turn that is being sampled when this share of the time has gone is finished in haste.
    constexpr int sampling_percent = 90;
    constexpr std::uint64_t generations = 12;
    constexpr std::uint64_t smallest_generation = 32;
    constexpr std::uint64_t largest_generation = 2048;
    constexpr std::uint64_t most_runners = 64;

    core::Random random(seed);
    const Player player = state.to_move;
    const auto wins = [&](const Turn& line) { return line.after.has_won(player); };
    std::vector<int> leanings(slot_count(board.area_count()));
    const Deadline deadline = budget.deadline(sampling_percent);
    const Turn first_thought = mind.think(state, leanings, deadline, random);
    if (wins(first_thought)) {
        return first_thought.steps;
    }

    const std::uint64_t generation_size = std::clamp<std::uint64_t>(
        budget.expected_trials() / 100 * static_cast<std::uint64_t>(mind.learning_percent) / generations,
        smallest_generation, largest_generation);
    std::vector<Turn> latest;
    for (;;) {
        std::vector<Turn> generation(static_cast<std::size_t>(generation_size));
        const std::uint64_t generation_seed = random.next();
        const auto ran = budget.spend_until(mind.learning_percent, generation_size, [&](std::uint64_t trial) {
            core::Random luck = random_for(generation_seed, trial);
            Turn line = mind.sample(state, leanings, deadline, trial, luck);
            line.score = mind.play_out(line.after, player, Stage::learning, luck);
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
        learn(leanings, generation, board.area_count(), mind.learning_rate);
        latest = std::move(generation);
    }

    // With nothing learnt, a second thought could only be a more hurried first one.
    if (latest.empty() && budget.deadline(mind.learning_percent).has_passed()) {
        return first_thought.steps;
    }
    std::vector<Turn> lines{mind.think(state, leanings, deadline, random)};
    add_if_new(lines, first_thought);
    std::ranges::stable_sort(latest, std::greater(), &Turn::score);
    const std::uint64_t runners = std::clamp<std::uint64_t>(budget.expected_trials() / 64, 2, most_runners);
    for (auto line = latest.begin(); line != latest.end() && lines.size() < runners; ++line) {
        add_if_new(lines, *line);
    }
    const auto play_out = [&](const BasicState<Set>& after, core::Random& luck) {
        return mind.play_out(after, player, Stage::race, luck);
    };
    return race(lines, play_out, budget, mind.learning_percent, random);
}

/// The rest of a player's setup.
template <typename Mind>
std::vector<Move> search_setup(const Mind& mind, const Match& match, Budget& budget, std::uint64_t seed) {
    constexpr int drafting_percent = 25;
    constexpr std::uint64_t trials_per_draft = 24;
    constexpr std::uint64_t most_drafts = 240;

    core::Random random(seed);
    const Deadline deadline = budget.deadline(2 * drafting_percent);
    std::vector lines{mind.draft(match, std::nullopt, false, deadline, random)};
    decltype(lines) drafts(static_cast<std::size_t>(
        std::clamp<std::uint64_t>(budget.expected_trials() / trials_per_draft, 1, most_drafts)));
    const std::vector<Home> homes = match.free_homes();
    const std::uint64_t draft_seed = random.next();
    drafts.resize(
        static_cast<std::size_t>(budget.spend_until(drafting_percent, drafts.size(), [&](std::uint64_t trial) {
            const auto index = static_cast<std::size_t>(trial);
            const auto home = homes.empty() ? std::nullopt : std::optional(homes[index % homes.size()]);
            drafts[index] = mind.draft(match, home, index >= homes.size(), deadline, random_for(draft_seed, trial));
        })));
    for (const auto& line : drafts) {
        add_if_new(lines, line);
    }
    const auto play_out = [&](const auto& after, core::Random& luck) {
        return mind.play_out(after, match.state().to_move, Stage::setup, luck);
    };
    return race(lines, play_out, budget, 0, random);
}

} // namespace swamp::computer
