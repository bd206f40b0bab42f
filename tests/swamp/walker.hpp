#pragma once

#include "swamp/actions.hpp"

namespace test {

/// The rule book read literally: it walks every path over a plain array, and shares no code with the engine's moves.
using Animals = std::array<std::optional<swamp::Animal>, swamp::AreaSet::capacity>;

struct Walk {
    swamp::Action action;
    Animals animals;
    /// Where the removed enemies stood at first.
    swamp::AreaSet victims;
};

Animals animals_of(const swamp::State& state);
/// Every legal action of the animal on `from`, by every path.
std::vector<Walk> walks(const swamp::Board& board, const swamp::State& state, swamp::Area from);

} // namespace test
