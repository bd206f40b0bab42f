#include "nim/skills.hpp"

namespace nim {

std::string_view key_of(Skill skill) {
    constexpr std::array<std::string_view, skill_count> keys{
        "last-drop", "one-each", "twins",  "safe",    "twin-sets",   "one-two-three", "cousins", "twos",      "bags",
        "lonely",    "rebuild",  "binary", "sixteen", "poison",      "ending",        "sets",    "leftovers", "pipes",
        "bypass",    "mirror",   "worths", "chart",   "double-clot", "division",      "doses",   "branches"};
    return keys.at(static_cast<std::size_t>(skill));
}

std::optional<Skill> skill_named(std::string_view name) {
    for (const Skill skill : all_skills) {
        if (key_of(skill) == name) {
            return skill;
        }
    }
    return std::nullopt;
}

} // namespace nim
