#pragma once

#include "core/ledger.hpp"
#include "swamp/match.hpp"

#include <map>
#include <set>

namespace swamp_game {

/// Of games for two against one level.
struct Results {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    bool operator==(const Results&) const = default;
};

/// What a player has learnt and earned. Lessons and puzzles go by their ids.
struct Progress {
    std::set<std::string> lessons_solved;
    std::string lesson; ///< Where the tutorial was left.
    std::map<swamp::Strength, Results> records;
    std::set<int> facts; ///< The numbers of the tiles whose facts have been found.

    Results against(swamp::Strength level) const { return records.contains(level) ? records.at(level) : Results(); }
    /// The level above the highest that has been beaten, or the top one.
    swamp::Strength next_rival() const;

    bool operator==(const Progress&) const = default;
};

/// The progress.json of a player's folder. `store` must outlive it.
core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder);

/// The computer in a game of one person against one computer, which is what records are kept of.
std::optional<swamp::Strength> rival_in(const swamp::Setup& setup);
std::optional<swamp::Strength> level_above(swamp::Strength level);
/// The number of the tile whose fact a move finds: the one on which an animal evolves or captures.
std::optional<int> fact_found_by(const swamp::Match& match, std::size_t move);

} // namespace swamp_game
