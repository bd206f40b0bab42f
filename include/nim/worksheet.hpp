#pragma once

#include "nim/puzzles/puzzle.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace nim {

/// What a lesson in class is about.
enum class Topic { twins, binary, worths };

inline constexpr std::array all_topics{Topic::twins, Topic::binary, Topic::worths};

/// Its name in flags and files: "twins".
std::string_view key_of(Topic topic);

/// A board on paper, with its answers.
struct Exercise {
    Question question = Question::move; ///< Or `complete`, and then the last row is the answer.
    Counts rows;
    Counts worths;          ///< Of each row.
    Count nim_sum = 0;      ///< Its ones are the lonely bags.
    std::vector<Move> wins; ///< Every winning move; none on a safe board.

    bool operator==(const Exercise&) const = default;
};

struct Worksheet {
    Topic topic = Topic::twins;
    std::uint64_t seed = 0;
    Variant variant;
    Counts chart;                    ///< The worth of each count from 0. Empty where every row is worth its drops.
    Exercise example;                ///< The same on every sheet of the topic.
    std::vector<Exercise> exercises; ///< The easiest first. No two are alike, and one or two have no winning move.

    bool operator==(const Worksheet&) const = default;
};

Worksheet make_worksheet(Topic topic, std::uint64_t seed);

} // namespace nim
