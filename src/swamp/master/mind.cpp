#include "swamp/master/mind.hpp"

#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/master/settling.hpp"

namespace swamp::master {
namespace {

using computer::Line;
using computer::Stage;

constexpr float sampling_temperature = 2.5F;
constexpr int sampling_noise = 1500;
constexpr float playout_temperature = 0.3F;
constexpr int playout_noise = 120;

/// Always far enough to see the player move again.
int turns_to_play(Stage stage, int players) {
    if (stage == Stage::setup) {
        return std::max(8, 2 * players);
    }
    return stage == Stage::race ? players + 2 : players;
}

} // namespace

template <typename Set>
Line<Set, Action> Mind<Set>::line_of(const BasicState<Set>& state, const Manner& manner, core::Random& random) const {
    Line<Set, Action> line{.after = state};
    line.steps.reserve(2 * static_cast<std::size_t>(state.ready().size()));
    play_at_a_glance(*network_, land_, line.after, manner, random, &line.steps);
    end_turn(line.after);
    return line;
}

template <typename Set>
Line<Set, Action> Mind<Set>::think(const BasicState<Set>& state, std::span<const int> leanings,
                                   computer::Deadline /*deadline*/, core::Random& random) const {
    return line_of(state, {.temperature = 0, .leanings = leanings}, random);
}

template <typename Set>
Line<Set, Action> Mind<Set>::sample(const BasicState<Set>& state, std::span<const int> leanings,
                                    computer::Deadline deadline, std::uint64_t trial, core::Random& random) const {
    if (trial % 2 == 1) {
        return line_of(state, {.temperature = sampling_temperature, .leanings = leanings}, random);
    }
    // Medium has other plans than the policy's, and can displace.
    const computer::Style style{.weights = &computer::tuned_weights(state),
                                .noise = sampling_noise,
                                .displaces = trial % 8 == 0,
                                .leanings = leanings,
                                .deadline = deadline};
    return computer::greedy_line(land_.geography, state, style, random);
}

template <typename Set>
Line<Set, Move> Mind<Set>::draft(const Match& match, std::optional<Home> home, bool is_varied,
                                 computer::Deadline deadline, core::Random random) const {
    const Player player = match.state().to_move;
    computer::Draft drafted = computer::draft_greedily(*wide_, match, home, is_varied, random);
    BasicState<Set> start = drafted.start.state.in<Set>();
    Set flies = start.of(player) - Set(match.state().of(player));
    // The judgement would bring all the varied drafts to the same few places.
    if (!is_varied || random.below(2) == 0) {
        const Set areas(match.board().areas_of(drafted.start.homes[index_of(player)].value()));
        flies = resettle(*network_, land_, start, player, flies, areas, deadline);
    }
    std::erase_if(drafted.moves, [](const Move& move) { return std::holds_alternative<PlaceFly>(move); });
    // Those that are placed last are those that sleep.
    for (const Set placed : {flies - start.spent, flies & start.spent}) {
        for (const Area area : placed) {
            drafted.moves.emplace_back(PlaceFly{area});
        }
    }
    return {.steps = std::move(drafted.moves), .after = start};
}

template <typename Set>
int Mind<Set>::play_out(BasicState<Set> state, Player player, Stage stage, core::Random& random) const {
    const auto chance_now = [&] { return chance_of(*network_, land_, state, player); };
    const std::optional<float> first_glance = stage == Stage::setup ? std::nullopt : std::optional(chance_now());
    // Rivals need not play as Master would.
    const bool has_greedy_rivals = random.below(2) == 0;
    int turns = turns_to_play(stage, state.players);
    for (; turns > 0 && !state.is_over(); --turns) {
        if (has_greedy_rivals && state.to_move != player) {
            const computer::Style style{.weights = &computer::tuned_weights(state), .noise = playout_noise};
            computer::play_greedily(land_.geography, state, style, random);
        } else {
            play_at_a_glance(*network_, land_, state, {.temperature = playout_temperature}, random);
        }
        end_turn(state);
    }
    // The first glance knows less, but has none of a playout's luck.
    const float chance = first_glance ? (*first_glance + 2 * chance_now()) / 3 : chance_now();
    return computer::score_of(static_cast<int>(chance * computer::certainty), turns);
}

template class Mind<AreaSet>;
template class Mind<SmallSet>;

} // namespace swamp::master
