#pragma once

#include "core/json.hpp"
#include "core/random.hpp"
#include "nim/boards.hpp"
#include "nim/ideas.hpp"
#include "nim/setup.hpp"

namespace nim {

enum class XrayUse { hidden, offered, shown }; ///< Not available; off at first; on at first.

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
    Setup setup; ///< With the starter that lets the player win.
    bool choose_starter = false;
    XrayUse xray = XrayUse::offered;
    std::string intro; ///< Sets the puzzle, in at most 170 characters.
    std::string idea;  ///< Names the idea once it is won, in at most 200 characters.
    std::vector<PracticeRecipe> practice;
};

struct Chapter {
    std::string id; ///< "first-aid", "patterns", "x-ray", "complications", "surgery".
    std::string name;
};

struct Campaign {
    std::vector<Chapter> chapters;
    std::vector<Level> levels;
};

/// From assets/nim/text/levels.json. Throws core::InputError.
Campaign read_campaign(const core::Json& json);

/// Another board that needs the level's idea, with the starter that lets the player win. Throws
/// core::InputError if the level's recipes describe no such board.
Setup practice_setup(const Level& level, core::Random& random);

} // namespace nim
