// Trains Master's network by self-play. See docs/swamp-master.md.

#include "bench/trainer/self_play.hpp"
#include "swamp/computer.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cmath>
#include <fstream>

namespace {

using namespace swamp;
using namespace swamp::master;

constexpr int games_in_a_step = 16;
constexpr int reports = 10;

struct Options {
    int games = 500'000;
    std::uint64_t seed = 1;
    float rate = 0.002F;
    float curiosity = 0.04F;
    std::string out;
};

Network random_network(core::Random& random) {
    Network network;
    for (float& weight : network.weights) {
        weight = 0.2F * (random.fraction() - 0.5F);
    }
    return network;
}

/// Adam, with a pull towards zero for the weights that are seldom used.
class Optimiser {
public:
    void step(Network& network, const std::vector<float>& slopes, float rate) {
        constexpr float decay = 0.005F;
        for (std::size_t index = 0; index < weight_count; ++index) {
            // The small number keeps a mean from fading into the floats that are slow to work with.
            means_[index] += 0.1F * (slopes[index] - means_[index]) + 1e-12F;
            squares_[index] += 0.002F * (slopes[index] * slopes[index] - squares_[index]) + 1e-12F;
            float& weight = network.weights[index];
            weight += rate * (means_[index] / (std::sqrt(squares_[index]) + 1e-3F) - decay * weight);
            weight = std::clamp(weight, -largest_weight, largest_weight);
        }
    }

private:
    std::vector<float> means_ = std::vector<float>(weight_count);
    std::vector<float> squares_ = std::vector<float>(weight_count, 0.1F);
};

/// Of Classic games with Medium's setups, in which the policy does not search. It only shows how training goes.
double share_against_medium(const Network& network) {
    constexpr std::uint64_t games = 1000;
    double wins = 0;
    for (std::uint64_t game = 0; game < games; ++game) {
        Match match({.seed = game / 2});
        while (match.position().phase < Phase::play) {
            for (const Move& move : plan(match, Strength::medium, {}, game)) {
                match.play(move);
            }
        }
        const computer::BasicGeography<SmallSet> geography(match.board());
        const Land land(geography);
        const auto player = static_cast<Player>(game % 2);
        core::Random random(game);
        SmallState state = match.state().in<SmallSet>();
        for (; !state.is_over(); end_turn(state)) {
            if (state.to_move == player) {
                play_at_a_glance(network, land, state, {.temperature = 0}, random);
                continue;
            }
            for (const Action& action :
                 think(match.board(), state.in<AreaSet>(), Strength::medium, {.threads = 1}, game)) {
                apply(match.board(), state, action);
            }
        }
        wins += state.has_won(player) ? 1 : 0;
    }
    return wins / games;
}

void save(const Network& network, const std::string& path) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    std::ranges::copy(packed(network), std::ostreambuf_iterator(file));
    file.close();
}

void train(const Options& options) {
    core::Random random(options.seed);
    Network network = random_network(random);
    Optimiser optimiser;
    const int steps = options.games / games_in_a_step;
    for (int step = 1; step <= steps; ++step) {
        trainer::Gradient gradient(network);
        for (int game = 0; game < games_in_a_step; ++game) {
            trainer::learn_from_game(network, trainer::random_setup(random), options.curiosity, gradient, random);
        }
        const float left = 1 - static_cast<float>(step) / static_cast<float>(steps);
        optimiser.step(network, gradient.slopes, options.rate * (0.02F + 0.98F * left * left));
        if (step * reports / steps != (step - 1) * reports / steps) {
            save(network, options.out);
            fmt::print("{} games: at a glance it beats Medium in {:.1f}%\n", step * games_in_a_step,
                       100 * share_against_medium(network));
            std::fflush(stdout);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Trains Master's network from nothing, by self-play");
    Options options;
    app.add_option("--games", options.games)->check(CLI::Range(games_in_a_step, 100'000'000));
    app.add_option("--seed", options.seed);
    app.add_option("--rate", options.rate, "Of the first steps")->check(CLI::PositiveNumber);
    app.add_option("--curiosity", options.curiosity, "How much the policy is kept from settling")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--out", options.out, "The file for the weights")->required();
    CLI11_PARSE(app, argc, argv);
    train(options);
}
