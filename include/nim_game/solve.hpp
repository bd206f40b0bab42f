#pragma once

#include "cli/console.hpp"
#include "nim/rule.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nim_game {

inline constexpr std::size_t max_solve_piles = 1000;
/// An answer's winning moves times its piles. Only a rule that splits piles, in thousands of ways, can pass it.
inline constexpr std::uint64_t max_answer_piles = 100'000'000;

struct SolveOptions {
    nim::Variant variant;
    bool json = false;
};

/// Answers one position. Throws core::InputError, or core::FileError if the output fails.
void solve_position(std::string_view piles, const SolveOptions& options, const cli::Console& console);

/// Answers a position a line, each before it waits for more. False if a line was bad, which is reported by its
/// number. Throws core::InputError on bad options, and core::FileError if a stream fails.
bool solve_lines(const SolveOptions& options, const cli::Console& console);

} // namespace nim_game
