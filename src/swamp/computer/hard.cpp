#include "swamp/computer/hard.hpp"

#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"

namespace swamp::computer {
namespace {

/// With less, all playouts of a position run alike, and Hard trusts in one line.
constexpr int playout_noise = 120;
/// The first reply decides the most, so it is chosen with more care.
constexpr int reply_noise = 40;
constexpr int sampling_noise = 900;

} // namespace

template <typename Set>
Line<Set, Action> HardMind<Set>::think(const BasicState<Set>& state, std::span<const int> leanings, Deadline deadline,
                                       core::Random& random) const {
    const Style style{.weights = &tuned_weights(state),
                      .thorough = true,
                      .displaces = true,
                      .leanings = leanings,
                      .deadline = deadline};
    return greedy_line(*geography_, state, style, random);
}

template <typename Set>
Line<Set, Action> HardMind<Set>::sample(const BasicState<Set>& state, std::span<const int> leanings, Deadline deadline,
                                        std::uint64_t trial, core::Random& random) const {
    const Style style{.weights = &tuned_weights(state),
                      .noise = sampling_noise,
                      .displaces = trial % 8 == 0,
                      .leanings = leanings,
                      .deadline = deadline};
    return greedy_line(*geography_, state, style, random);
}

template <typename Set>
Line<Set, Move> HardMind<Set>::draft(const Match& match, std::optional<Home> home, bool is_varied,
                                     Deadline /*deadline*/, core::Random random) const {
    Draft drafted = draft_greedily(*wide_, match, home, is_varied, random);
    return {.steps = std::move(drafted.moves), .after = drafted.start.state.in<Set>()};
}

template <typename Set>
int HardMind<Set>::play_out(BasicState<Set> state, Player player, Stage stage, core::Random& random) const {
    // Always far enough to see the player move again.
    int turns = stage == Stage::setup ? std::max(8, 2 * state.players) : std::max(5, state.players + 1);
    // Care takes a time that grows with the square of the animals.
    bool is_careful = state.format.board == BoardSize::small;
    for (bool is_reply = true; turns > 0 && !state.is_over(); --turns, is_reply = false) {
        const Style style{.weights = &tuned_weights(state),
                          .noise = is_reply ? reply_noise : playout_noise,
                          .thorough = std::exchange(is_careful, false)};
        play_greedily(*geography_, state, style, random);
        end_turn(state);
    }
    return score_of(forecast(*geography_, state, player), turns);
}

template class HardMind<AreaSet>;
template class HardMind<SmallSet>;

} // namespace swamp::computer
