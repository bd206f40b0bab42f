#include "swamp_game/commands/report.hpp"

#include "core/json.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace swamp_game {
namespace {

using core::Json;

struct Lengths {
    int shortest = 0;
    double median = 0;
    double mean = 0;
    int longest = 0;
};

double share_of(std::uint64_t count, std::uint64_t games) {
    return static_cast<double>(count) / static_cast<double>(games);
}

/// The length of the game that has `rank` shorter or equal ones before it.
int rounds_at(const Tally& tally, std::uint64_t rank) {
    auto length = tally.rounds.begin();
    for (; rank >= length->second; ++length) {
        rank -= length->second;
    }
    return length->first;
}

Lengths lengths_of(const Tally& tally) {
    std::uint64_t total = 0;
    for (const auto& [rounds, games] : tally.rounds) {
        total += static_cast<std::uint64_t>(rounds) * games;
    }
    return {.shortest = rounds_at(tally, 0),
            .median = (rounds_at(tally, (tally.games - 1) / 2) + rounds_at(tally, tally.games / 2)) / 2.0,
            .mean = share_of(total, tally.games),
            .longest = rounds_at(tally, tally.games - 1)};
}

std::uint64_t games_ended_by(const Tally& tally, swamp::Ending ending) {
    return tally.endings.contains(ending) ? tally.endings.at(ending) : 0;
}

std::string effort_text(const Series& series) {
    std::vector<std::string_view> thinkers;
    for (const swamp::Strength level : {swamp::Strength::hard, swamp::Strength::master}) {
        if (std::ranges::count(series.levels, level) > 0) {
            thinkers.push_back(key_of(level));
        }
    }
    if (thinkers.empty()) {
        return "";
    }
    const std::string effort = series.effort.work ? fmt::format("work {}", *series.effort.work)
                                                  : fmt::format("{} ms", series.effort.time.count());
    return fmt::format(", {} at {} a turn", fmt::join(thinkers, " and "), effort);
}

std::string format_text(const Series& series) {
    const swamp::Format& format = series.format;
    if (format == swamp::Format()) {
        return "";
    }
    return fmt::format("Board {}, ending {}{}, start {}{}\n", key_of(format.board), key_of(format.ending),
                       format.is_feast() ? fmt::format(" at {} captures", feast_target(format, series.levels.size()))
                                         : "",
                       key_of(format.start), format.teams ? ", 1 and 3 against 2 and 4" : "");
}

/// Those that the format has, so that a report on Classic is as it always was.
std::vector<swamp::Ending> endings_of(const Series& series) {
    std::vector endings(swamp::all_endings.begin(), swamp::all_endings.end());
    if (!series.format.is_feast()) {
        std::erase(endings, swamp::Ending::feast);
    }
    return endings;
}

std::string row_text(std::string_view name, std::uint64_t count, std::uint64_t games) {
    const Interval interval = wilson_interval(count, games);
    return fmt::format("  {:<8} {:>7} {:>6.1f}%   {:>5.1f}% to {:>5.1f}%\n", name, count, 100 * share_of(count, games),
                       100 * interval.low, 100 * interval.high);
}

} // namespace

Interval wilson_interval(std::uint64_t wins, std::uint64_t games) {
    constexpr double z = 1.959964;
    const double share = share_of(wins, games);
    const double weight = z * z / static_cast<double>(games);
    const double middle = (share + weight / 2) / (1 + weight);
    const double reach = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    // Rounding would leave the ends a hair off.
    return {.low = wins == 0 ? 0 : middle - reach, .high = wins == games ? 1 : middle + reach};
}

std::string report_text(const Series& series, const Tally& tally) {
    std::string text = fmt::format("{} {}, seed {}{}\n{}\n", tally.games, tally.games == 1 ? "game" : "games",
                                   series.seed, effort_text(series), format_text(series));
    text += "  Player      Wins   Share       95% interval\n";
    for (std::size_t entrant = 0; entrant < series.levels.size(); ++entrant) {
        text += row_text(fmt::format("{} {}", entrant + 1, key_of(series.levels[entrant])), tally.wins[entrant],
                         tally.games);
    }
    text += row_text("Draws", tally.draws, tally.games);
    text += fmt::format("\nWins by order of play: {}\n", fmt::join(tally.wins_by_order, ", "));
    const Lengths lengths = lengths_of(tally);
    text += fmt::format("Rounds: median {:g}, mean {:.1f}, from {} to {}\n", lengths.median, lengths.mean,
                        lengths.shortest, lengths.longest);
    std::vector<std::string> endings;
    for (const swamp::Ending ending : endings_of(series)) {
        endings.push_back(fmt::format("{} {}", key_of(ending), games_ended_by(tally, ending)));
    }
    return text + fmt::format("Endings: {}\n", fmt::join(endings, ", "));
}

std::string report_json(const Series& series, const Tally& tally) {
    const Lengths lengths = lengths_of(tally);
    Json json{
        {"games", tally.games},
        {"seed", series.seed},
        {"draws", tally.draws},
        {"wins_by_order", tally.wins_by_order},
        {"rounds",
         {{"min", lengths.shortest}, {"median", lengths.median}, {"mean", lengths.mean}, {"max", lengths.longest}}}};
    swamp::write_format(series.format, json);
    if (series.effort.work) {
        json["work"] = *series.effort.work;
    } else {
        json["ms"] = series.effort.time.count();
    }
    for (std::size_t entrant = 0; entrant < series.levels.size(); ++entrant) {
        const Interval interval = wilson_interval(tally.wins[entrant], tally.games);
        json["players"].push_back({{"level", key_of(series.levels[entrant])},
                                   {"wins", tally.wins[entrant]},
                                   {"share", share_of(tally.wins[entrant], tally.games)},
                                   {"interval", {interval.low, interval.high}}});
    }
    for (const swamp::Ending ending : endings_of(series)) {
        json["endings"][std::string(key_of(ending))] = games_ended_by(tally, ending);
    }
    return json.dump() + '\n';
}

} // namespace swamp_game
