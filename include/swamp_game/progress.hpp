#pragma once

#include "core/ledger.hpp"

#include <set>

namespace swamp_game {

/// What a player has learnt. Lessons go by their ids.
struct Progress {
    std::set<std::string> lessons_solved;
    std::string lesson; ///< Where the tutorial was left.

    bool operator==(const Progress&) const = default;
};

/// The progress.json of a player's folder. `store` must outlive it.
core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder);

} // namespace swamp_game
