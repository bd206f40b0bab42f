#include "bench/trainer/self_play.hpp"

#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/standing.hpp"
#include "swamp/master/settling.hpp"

#include <cmath>

namespace trainer {
namespace {

using namespace swamp;
using namespace swamp::master;

constexpr std::size_t tries = 4;
/// Of TD(lambda): how much a position learns from those after the next.
constexpr float foresight = 0.75F;
/// For each player, one of these is the share of turns that are not the best try. A judgement that met only the
/// policy's turns would underrate all others, and the two would settle on one plan.
constexpr std::array lapse_rates{0.1F, 0.1F, 0.3F, 0.4F, 0.9F};
/// A crowd's game that lasts longer has come down to a few snakes, and teaches little.
constexpr int longest_crowd_game = 30;

float log_odds(float chance) {
    constexpr float doubt = 0.001F;
    return std::log((chance + doubt) / (1 - chance + doubt));
}

template <typename Set>
class SelfPlay {
public:
    SelfPlay(const Network& network, const computer::BasicGeography<Set>& geography, Gradient& gradient,
             core::Random& random)
        : network_(network), land_(geography), gradient_(gradient), random_(random) {}

    void run(const Match& match, float curiosity) {
        std::array<float, max_players> lapses{};
        std::ranges::generate(lapses, [this] { return lapse_rates.at(random_.below(lapse_rates.size())); });
        std::vector<Step> steps;
        BasicState<Set> state = opening(match);
        while (!state.is_over() && (state.players == 2 || state.round <= longest_crowd_game)) {
            const Try best = best_try(state, curiosity);
            steps.push_back({.before = state, .after_best = best.chances});
            state = random_.fraction() < lapses[index_of(state.to_move)] ? after_lapse(state) : best.after;
        }
        // Each position should be rated as its best try was, with a share of the surprises that came later.
        Workings workings{.keeps_animals = true};
        Chances errors{};
        for (; !steps.empty(); steps.pop_back()) {
            const Chances judged = judge(network_, land_, steps.back().before, workings);
            for (std::size_t side = 0; side < errors.size(); ++side) {
                errors[side] = steps.back().after_best[side] - judged[side] + foresight * errors[side];
            }
            gradient_.add_position(workings, errors);
        }
    }

private:
    struct Try {
        BasicState<Set> after;
        Chances chances{};
        float worth = 0; ///< To the side that played it.
    };
    struct Step {
        BasicState<Set> before;
        Chances after_best{};
    };

    BasicState<Set> opening(const Match& match) {
        const std::vector<Home> homes = match.free_homes();
        const Position start =
            computer::draft_greedily(computer::Geography(match.board()), match,
                                     homes.empty() ? std::nullopt : std::optional(random_.pick(homes)), true, random_)
                .start;
        BasicState<Set> state = start.state.in<Set>();
        for (std::size_t index = state.players; index-- > 0;) {
            if (const auto player = static_cast<Player>(index); random_.below(4) > 0) {
                resettle(network_, land_, state, player, state.of(player),
                         Set(match.board().areas_of(start.homes[index].value())));
            }
        }
        return state;
    }

    Try try_turn(const BasicState<Set>& state, Tape& tape) {
        Try result{.after = state};
        tape.options.clear();
        tape.choices.clear();
        play_at_a_glance(network_, land_, result.after, {}, random_, nullptr, &tape);
        end_turn(result.after);
        Workings workings;
        result.chances = judge(network_, land_, result.after, workings);
        result.worth = log_odds(result.chances[index_of(state.to_move) % computer::side_count(state)]);
        return result;
    }

    /// Also draws the policy towards the better tries.
    Try best_try(const BasicState<Set>& state, float curiosity) {
        // Below this spread, the tries are as good as each other.
        constexpr float least_spread = 0.2F;
        std::array<Try, tries> results;
        float mean = 0;
        for (std::size_t index = 0; index < tries; ++index) {
            results[index] = try_turn(state, tapes_[index]);
            mean += results[index].worth / tries;
        }
        float variance = 0;
        for (const Try& result : results) {
            variance += (result.worth - mean) * (result.worth - mean) / tries;
        }
        for (std::size_t index = 0; index < tries; ++index) {
            gradient_.add_turn(tapes_[index], (results[index].worth - mean) / (std::sqrt(variance) + least_spread),
                               curiosity);
        }
        return std::ranges::max(results, {}, &Try::worth);
    }

    /// A turn of Medium's, or a wild one of the policy's.
    BasicState<Set> after_lapse(BasicState<Set> state) {
        if (random_.below(3) > 0) {
            const computer::Style style{.weights = &computer::tuned_weights(state),
                                        .noise = static_cast<int>(random_.below(400)),
                                        .thorough = true,
                                        .displaces = true};
            computer::play_greedily(land_.geography, state, style, random_);
        } else {
            play_at_a_glance(network_, land_, state, {.temperature = 1 + 2 * random_.fraction()}, random_);
        }
        end_turn(state);
        return state;
    }

    const Network& network_;
    Land<Set> land_;
    Gradient& gradient_;
    core::Random& random_;
    std::array<Tape, tries> tapes_;
};

} // namespace

Setup random_setup(core::Random& random) {
    Setup setup{.seed = random.next(), .seats = std::vector<std::optional<Strength>>(min_players)};
    // In thousandths. A game on a large board takes as long as twenty others.
    const std::uint64_t lot = random.below(1000);
    if (lot >= 110) {
        return setup;
    }
    Format& format = setup.format;
    format.board = lot < 2 ? BoardSize::huge : (lot < 8 ? BoardSize::large : BoardSize::small);
    format.ending = random.below(4) == 0 ? Finish::classic : Finish::feast;
    format.start = random.below(3) == 0 ? Start::classic : Start::fair;
    format.teams = random.below(5) == 0;
    setup.seats.resize(format.teams ? players_in_teams : random.between(min_players, most_players_on(format.board)));
    return setup;
}

void learn_from_game(const Network& network, const Setup& setup, float curiosity, Gradient& gradient,
                     core::Random& random) {
    const Match match(setup);
    computer::with_geography(match.board(), [&](const auto& geography) {
        SelfPlay(network, geography, gradient, random).run(match, curiosity);
    });
}

} // namespace trainer
