#include "tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace load {
namespace {

std::string a_second(std::size_t count, const Tally& tally) {
    return grouped(static_cast<std::size_t>(std::lround(static_cast<double>(count) / tally.seconds)));
}

/// Of all the moves that were due: one that never arrived is the latest of all.
std::string delay_at(std::size_t percentile, const Tally& tally) {
    std::vector<double> delays = tally.delays_ms;
    std::ranges::sort(delays);
    const std::size_t rank = std::max<std::size_t>(1, (tally.moves_due * percentile + 99) / 100);
    return rank > delays.size() ? "never" : fmt::format("{:.1f}", delays[rank - 1]);
}

std::string median_waiting(const Tally& tally) {
    std::vector<std::size_t> counts = tally.waiting;
    std::ranges::sort(counts);
    return counts.empty() ? "unknown" : grouped(counts[counts.size() / 2]);
}

std::vector<std::pair<std::string_view, std::string>> cells_of(const Tally& tally) {
    const auto both = [](const std::string& first, const std::string& second) { return first + "; " + second; };
    const auto share = [&tally](double seconds) { return fmt::format("{:.0f}%", 100 * seconds / tally.seconds); };
    return {
        {"Players; those waiting at the server", both(grouped(tally.players), median_waiting(tally))},
        {"Moves a second: due; delivered",
         both(a_second(tally.moves_due, tally), a_second(tally.delays_ms.size(), tally))},
        {"Move to the other player, ms: median", delay_at(50, tally)},
        {"99th percentile", delay_at(99, tally)},
        {"Longest", delay_at(100, tally)},
        {"Requests a second: sent; held back for want of files",
         both(a_second(tally.requests, tally), a_second(tally.unsent, tally))},
        {"Refused with 429 or 503", grouped(tally.refusals)},
        {"Resets; time-outs; other errors",
         both(both(grouped(tally.resets), grouped(tally.time_outs)), grouped(tally.other_answers))},
        {"The server's peak memory so far, MB", fmt::format("{:.0f}", tally.peak_megabytes)},
        {"Share of a core: server; generator", both(share(tally.server_seconds), share(tally.generator_seconds))},
    };
}

} // namespace

std::string grouped(std::size_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

void Tally::count(const Answer& answer) {
    if (answer.fault != Answer::Fault::none) {
        ++(answer.fault == Answer::Fault::reset ? resets : time_outs);
    } else if (answer.status != 200) {
        ++(answer.status == 429 || answer.status == 503 ? refusals : other_answers);
    }
}

void print_table(const std::vector<Column>& columns) {
    std::vector<std::string> lines{"| |", "|---|"};
    for (const Column& column : columns) {
        lines[0] += fmt::format(" {} |", column.title);
        lines[1] += "---|";
        std::size_t row = 2;
        for (const auto& [name, cell] : cells_of(column.tally)) {
            if (row == lines.size()) {
                lines.push_back(fmt::format("| {} |", name));
            }
            lines[row++] += fmt::format(" {} |", cell);
        }
    }
    for (const std::string& line : lines) {
        fmt::print("{}\n", line);
    }
}

} // namespace load
