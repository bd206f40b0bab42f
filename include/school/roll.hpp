#pragma once

#include "nim/skills.hpp"
#include "school/marks.hpp"

#include <optional>
#include <span>
#include <string>

namespace school {

inline constexpr std::size_t max_pupils = 60;

enum class GameResult { playing, won, lost };

inline constexpr std::array all_game_results{GameResult::playing, GameResult::won, GameResult::lost};

std::string_view key_of(GameResult result);

/// The online game that the teacher last gave a pupil. The pupil's token opens a seat in it.
struct Pairing {
    std::string code;
    std::string partner; ///< A nickname.
    GameResult result = GameResult::playing;

    bool operator==(const Pairing&) const = default;
};

struct Pupil {
    std::uint64_t id = 0;
    std::string name{};
    std::string picture{};
    Marks marks{};
    std::optional<Pairing> game{};

    bool operator==(const Pupil&) const = default;
};

/// With a mark for each of so many tasks. Throws core::InputError.
Pupil read_pupil(const core::Json& json, std::size_t tasks);
core::Json pupil_json(const Pupil& pupil);

void sort_by_name(std::vector<Pupil>& pupils);

/// How the class has fared with one task.
struct TaskTally {
    std::size_t unaided = 0;
    std::size_t helped = 0;
    std::size_t stuck = 0;
};

TaskTally tally_of(std::span<const Pupil> pupils, std::size_t task);

/// `ideas` has that of each task. The earliest to be taught comes first.
std::vector<nim::Skill> stuck_ideas(const Marks& marks, std::span<const nim::Skill> ideas);

struct Hurdle {
    nim::Skill idea = nim::Skill::twins;
    std::size_t pupils = 0;
    std::size_t task = 0; ///< Of those with that idea, the one at which most are stuck; 0 if `is_past`.
    bool is_past = false; ///< They were stuck on it, and nobody is stuck now.
};

/// The idea that most pupils are stuck on, and of several the earliest. None if nobody has been stuck.
std::optional<Hurdle> highest_hurdle(std::span<const Pupil> pupils, std::span<const nim::Skill> ideas);

/// Two pupils' ids. The first is to start.
using Pair = std::array<std::uint64_t, 2>;

/// Each with one who has got about as far, and who starts if they have done less. Of an odd number, whoever has done
/// least goes on with the tasks.
std::vector<Pair> pairs_of(std::vector<Pupil> pupils);

} // namespace school
