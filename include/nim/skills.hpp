#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace nim {

/// The ideas of the campaign, in the order in which they are taught. Who knows one knows all before it.
enum class Skill {
    last_drop,
    one_each,
    twins,
    safe,
    twin_sets,
    one_two_three,
    cousins,
    twos,
    bags,
    lonely,
    rebuild,
    binary,
    sixteen,
    poison,
    ending,
    sets,
    leftovers,
    pipes,
    bypass,
    mirror,
    worths,
    chart,
    double_clot,
    division,
    doses,
    branches
};

inline constexpr std::size_t skill_count = static_cast<std::size_t>(Skill::branches) + 1;
inline constexpr std::array<Skill, skill_count> all_skills = [] {
    std::array<Skill, skill_count> skills{};
    for (std::size_t index = 0; index < skill_count; ++index) {
        skills[index] = static_cast<Skill>(index);
    }
    return skills;
}();

/// Its name in data and in saved progress, which never changes: "one-two-three".
std::string_view key_of(Skill skill);
std::optional<Skill> skill_named(std::string_view name);

} // namespace nim
