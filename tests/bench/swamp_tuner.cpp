// Tunes the tables of src/swamp/computer/ by greedy self-play. See docs/swamp-computer.md.

#include "swamp/computer/forecast.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/standing.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

namespace {

using namespace swamp;
using namespace swamp::computer;

using SmallGeography = BasicGeography<SmallSet>;

struct Options {
    std::size_t players = 2;
    int boards = 20000;
    std::uint64_t seed = 1;
    bool quick = false;
    bool feast = false;
    double rate = 0.5;
};

/// `weights` are by order of play. `watch` sees each position between two turns.
template <typename Watch>
SmallState play(Match match, const SmallGeography& geography, const std::vector<const Weights*>& weights, Style style,
                core::Random random, const Watch& watch) {
    const Geography wide(match.board());
    while (match.position().phase != Phase::play) {
        set_up_greedily(wide, match, *weights[index_of(match.state().to_move)], style.noise, random);
    }
    SmallState state = match.state().in<SmallSet>();
    while (!state.is_over()) {
        watch(state);
        const bool is_down_to_two = state.players > 2 && sides_left(state) == 2;
        style.weights = is_down_to_two ? &tuned_weights(state) : weights[index_of(state.to_move)];
        play_greedily(geography, state, style, random);
        end_turn(state);
    }
    return state;
}

Match new_match(const Options& options, core::Random& random) {
    return Match(Setup{.seed = random.next(),
                       .seats = std::vector<std::optional<Strength>>(options.players),
                       .format = options.feast ? Format{.ending = Finish::feast, .start = Start::fair} : Format()});
}

double share_of(const SmallState& end, std::size_t player) {
    return (end.winner_bits & bit_of(Player(player))) != 0 ? 1.0 / std::popcount(end.winner_bits) : 0.0;
}

/// SPSA: two opposite random changes to all weights play each other from both sides, and the winner pulls them its way.
void tune_weights(const Options& options) {
    constexpr double nudge = 36;
    // Holds back the weights that hardly matter, which would otherwise wander.
    constexpr double decay = 5e-6;
    core::Random random(options.seed);
    const Weights start = tuned_weights(options.feast, options.players == 2);
    std::vector<double> values;
    for (const Term& term : terms()) {
        values.push_back(start.*term.weight);
    }
    for (int board = 0; board < options.boards; ++board) {
        std::array<Weights, 2> sides{};
        std::vector<double> signs;
        for (std::size_t index = 0; index < values.size(); ++index) {
            signs.push_back(random.below(2) == 0 ? 1 : -1);
            sides[0].*terms()[index].weight = static_cast<int>(std::lround(values[index] + nudge * signs[index]));
            sides[1].*terms()[index].weight = static_cast<int>(std::lround(values[index] - nudge * signs[index]));
        }
        const Match match = new_match(options, random);
        const SmallGeography geography(match.board());
        double edge = 0;
        for (std::size_t swap = 0; swap < 2; ++swap) {
            std::vector<const Weights*> weights;
            for (std::size_t player = 0; player < options.players; ++player) {
                weights.push_back(&sides.at((player + swap) % 2));
            }
            const Style style{.thorough = !options.quick, .displaces = !options.quick};
            const SmallState end = play(match, geography, weights, style, random, [](const SmallState&) {});
            for (std::size_t player = 0; player < options.players; ++player) {
                edge += share_of(end, player) * ((player + swap) % 2 == 0 ? 0.5 : -0.5);
            }
        }
        const double step = options.rate * (1 - 0.97 * board / options.boards);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] += step * (edge * signs[index] - decay * values[index]);
        }
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        fmt::print("{} {}\n", terms()[index].name, std::lround(values[index]));
    }
}

/// A logistic regression of who won on the traits of each position, by stochastic gradient descent with AdaGrad.
class ForecastFit {
public:
    void learn(const SmallGeography& geography, const SmallState& state, const SmallState& end) {
        std::array<Traits, max_players> traits{};
        std::array<double, max_players> odds{};
        double total = 0;
        for (std::size_t player = 0; player < state.players; ++player) {
            if (!state.owned[player].empty()) {
                traits[player] = traits_of(geography, state, Player(player));
                const Row& row = weights_[role_of(state, player)];
                odds[player] = std::exp2(std::inner_product(row.begin(), row.end(), traits[player].begin(), 0.0));
                total += odds[player];
            }
        }
        for (std::size_t player = 0; player < state.players; ++player) {
            const std::size_t role = role_of(state, player);
            for (std::size_t trait = 0; trait < trait_count; ++trait) {
                const double slope = (share_of(end, player) - odds[player] / total) * traits[player][trait];
                squares_[role][trait] += slope * slope;
                weights_[role][trait] += 0.05 * slope / std::sqrt(squares_[role][trait] + 1);
            }
        }
    }

    void print() const {
        for (std::size_t role = 0; role < weights_.size(); ++role) {
            Traits points{};
            std::ranges::transform(weights_[role], points.begin(), [](double weight) {
                return static_cast<int>(std::lround(weight * rating_per_doubling));
            });
            fmt::print("    .{} = {{{}}},\n", role == 0 ? "to_move" : "waiting", fmt::join(points, ", "));
        }
    }

private:
    using Row = std::array<double, trait_count>;

    static std::size_t role_of(const SmallState& state, std::size_t player) {
        return Player(player) == state.to_move ? 0 : 1;
    }

    std::array<Row, 2> weights_{};
    std::array<Row, 2> squares_{};
};

void fit_forecast(const Options& options) {
    core::Random random(options.seed);
    const std::vector weights(options.players, &tuned_weights(options.feast, options.players == 2));
    ForecastFit fit;
    for (int board = 0; board < options.boards; ++board) {
        const Match match = new_match(options, random);
        const SmallGeography geography(match.board());
        std::vector<SmallState> states;
        const SmallState end = play(match, geography, weights, {.noise = 100, .thorough = !options.quick}, random,
                                    [&](const SmallState& state) { states.push_back(state); });
        for (const SmallState& state : states) {
            if ((sides_left(state) > 2) == (options.players > 2)) {
                fit.learn(geography, state, end);
            }
        }
    }
    fit.print();
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Tunes Swamp's computer players, starting from their present weights");
    Options options;
    app.add_option("--players", options.players)->check(CLI::Range(min_players, most_players_on(BoardSize::small)));
    app.add_option("--boards", options.boards)->check(CLI::PositiveNumber);
    app.add_option("--seed", options.seed);
    app.add_option("--rate", options.rate, "How far one board moves the weights")->check(CLI::PositiveNumber);
    app.add_flag("--quick", options.quick, "Play as Hard's playouts do, not as Medium does");
    app.add_flag("--feast", options.feast, "Play Feasts with the fair start, not Classic");
    app.fallthrough()->require_subcommand(1);
    app.add_subcommand("weights", "Print a column of weights.cpp")->callback([&] { tune_weights(options); });
    app.add_subcommand("forecast", "Print a model of forecast.cpp")->callback([&] { fit_forecast(options); });
    CLI11_PARSE(app, argc, argv);
}
