#pragma once

#include "nim/lessons.hpp"
#include "nim/levels.hpp"

#include <array>
#include <string>
#include <vector>

namespace school {

inline constexpr std::size_t max_tasks = 16;
inline constexpr std::size_t max_title_letters = 32;
inline constexpr std::size_t max_line_bytes = 4000;

enum class TaskKind {
    lab,
    level,
    board, ///< To be won, by a pupil who chooses who starts.
    puzzle ///< One winning move to find, or that there is none.
};

std::string_view key_of(TaskKind kind);

/// Only the part that belongs to its kind is used.
struct Task {
    TaskKind kind = TaskKind::lab;
    nim::Skill lab = nim::Skill::twins;
    std::string level{}; ///< Its id; or its number, until the assignment is `fitted`.
    nim::Setup setup{};

    bool operator==(const Task&) const = default;
};

enum class Aids {
    all,
    bags, ///< The X-ray without its verdict, and nothing else.
    none
};

inline constexpr std::array all_aids{Aids::all, Aids::bags, Aids::none};

std::string_view key_of(Aids aids);

struct Assignment {
    std::string title{};
    std::vector<Task> tasks{};
    Aids aids = Aids::all;
    bool has_classroom_theme = false; ///< Otherwise each pupil keeps their own.

    bool operator==(const Assignment&) const = default;
};

/// A board or a puzzle. Who starts is left to the pupil, and the opponent is a computer.
Task task_on(TaskKind kind, nim::Setup setup);

/// One line that can stand in an assignment's. Throws core::InputError if it is too long.
std::string tidy_title(std::string_view title);

/// "title Twins; lab twins; level two-lungs; puzzle 4-9; aids none; theme classroom".
std::string line_of(const Assignment& assignment);
/// To Dr. NIM's page on a site. The fragment is never sent to a host.
std::string link_to(std::string_view site, const Assignment& assignment);

/// Whether the text is meant for one, rightly or not, rather than for the code of a class.
bool looks_like_assignment(std::string_view text);
/// From a line or a link. Throws core::InputError.
Assignment parse_assignment(std::string_view text);

/// Throws the core::InputError for a lab that there is not.
[[noreturn]] void refuse_lab(std::string_view name);

} // namespace school
