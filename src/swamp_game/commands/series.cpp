#include "swamp_game/commands/series.hpp"

#include "core/random.hpp"

namespace swamp_game {
namespace {

std::size_t entrant_at(const Series& series, std::uint64_t game, std::size_t seat) {
    return static_cast<std::size_t>((seat + game) % series.levels.size());
}

swamp::Match play_game(const swamp::Setup& setup, const swamp::Effort& effort, std::uint64_t seed) {
    swamp::Match match(setup);
    core::Random random(seed);
    while (!match.state().is_over()) {
        const swamp::Strength level = match.level_of(match.state().to_move).value();
        for (const swamp::Move& move : swamp::plan(match, level, effort, random.next())) {
            match.play(move);
        }
    }
    return match;
}

void record(const Series& series, const swamp::Match& match, Tally& tally) {
    if (match.state().is_draw()) {
        ++tally.draws;
    } else {
        for (const swamp::Player winner : match.state().winners()) {
            ++tally.wins[entrant_at(series, tally.games, index_of(match.seat_of(winner)))];
            ++tally.wins_by_order[index_of(winner)];
        }
    }
    ++tally.rounds[match.state().round];
    ++tally.endings[match.state().ending];
    ++tally.games;
}

} // namespace

swamp::Setup setup_of_game(const Series& series, std::uint64_t game) {
    // Mixed first, so that series with neighbouring seeds share no boards.
    swamp::Setup setup{
        .seed = core::Random(series.seed).next() + game / series.levels.size(), .seats = {}, .format = series.format};
    for (std::size_t seat = 0; seat < series.levels.size(); ++seat) {
        setup.seats.emplace_back(series.levels[entrant_at(series, game, seat)]);
    }
    return setup;
}

Tally play_series(const Series& series, const std::function<void(std::uint64_t)>& after_game) {
    Tally tally;
    tally.wins.resize(series.levels.size());
    tally.wins_by_order.resize(series.levels.size());
    // Each game has choices of its own, or two entrants of one level would play every game twice.
    core::Random choices(~series.seed);
    while (tally.games < series.games) {
        record(series, play_game(setup_of_game(series, tally.games), series.effort, choices.next()), tally);
        after_game(tally.games);
    }
    return tally;
}

} // namespace swamp_game
