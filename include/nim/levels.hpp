#pragma once

#include "core/json.hpp"
#include "core/random.hpp"
#include "nim/boards.hpp"
#include "nim/ideas.hpp"
#include "nim/setup.hpp"
#include "nim/skills.hpp"
#include "nim/xray_strength.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace nim {

/// One way to generate a level's practice boards.
struct PracticeRecipe {
    Side starter = Side::player; ///< Who must start for the player to win.
    BoardShape shape;
    IdeaTest needs = nullptr;
};

struct Level {
    std::string id; ///< Its name in saved progress, which never changes: "first-drop".
    std::string name;
    std::size_t chapter = 0;
    Skill skill = Skill::last_drop; ///< The latest that it needs.
    Setup setup;                    ///< With its host, who plays perfectly, and the starter that lets the player win.
    Counts warm_up;                 ///< A smaller board with the same idea.
    bool choose_starter = false;
    XrayTerms xray;
    std::string intro; ///< Sets the puzzle, in at most 120 characters.
    std::string idea;  ///< Names the idea once it is won, in at most 120 characters.
    std::vector<PracticeRecipe> practice;
};

struct Chapter {
    std::string id; ///< Also its ward's: "first-aid".
    std::string name;
    Opponent host = Opponent::nim; ///< Of all its levels but the last, which is Dr. NIM's.
    bool has_exam = false;         ///< After its last level.
};

struct Campaign {
    std::vector<Chapter> chapters;
    std::vector<Level> levels;
};

/// From assets/nim/text/levels.json. Throws core::InputError.
Campaign read_campaign(const core::Json& json);

/// With the starter that lets the player win.
Setup warm_up_setup(const Level& level);

/// Another board that needs the level's idea, with the starter that lets the player win. Throws
/// core::InputError if the level's recipes describe no such board.
Setup practice_setup(const Level& level, core::Random& random);

} // namespace nim
