#pragma once

#include "line.hpp"

#include <vector>

namespace load {

/// What happened in one stretch of a run.
struct Tally {
    double seconds = 0;
    std::size_t players = 0;
    std::size_t moves_due = 0;
    std::vector<double> delays_ms{}; ///< Of the moves that reached the other player.
    std::size_t requests = 0;
    std::size_t unsent = 0; ///< For want of an open file.
    std::size_t refusals = 0;
    std::size_t resets = 0;
    std::size_t time_outs = 0;
    std::size_t other_answers = 0;
    std::vector<std::size_t> waiting{}; ///< By the server's own count, each second.
    double peak_megabytes = 0;
    double server_seconds = 0;
    double generator_seconds = 0;

    void count(const Answer& answer);
};

struct Column {
    std::string title;
    Tally tally;
};

/// "5,000".
std::string grouped(std::size_t number);
/// In Markdown, as docs/performance.md has it.
void print_table(const std::vector<Column>& columns);

} // namespace load
