#pragma once

#include "core/assets.hpp"
#include "core/phrase.hpp"
#include "swamp/lessons.hpp"

namespace swamp_game {

/// What is on the back of a tile.
struct Fact {
    std::string about; ///< "fly", "frog", "snake" or "wetland".
    Phrase title;
    Phrase text;
};

/// A few tiles of a real board, and perhaps an action on them.
struct Diagram {
    std::vector<swamp::Cell> cells;
    swamp::Match match;
};

struct Rule {
    std::string icon;
    Phrase title;
    Phrase text;
    std::optional<Diagram> diagram;
};

struct RulePage {
    Phrase title;
    std::optional<swamp::Kind> kind; ///< The animal that it is about.
    std::vector<Rule> rules;
    bool is_of_formats = false;
};

enum class Course : std::uint8_t { tutorial, strategy, puzzles };

/// The files of assets/swamp/text.
struct Content {
    std::vector<swamp::Lesson> lessons;
    std::vector<swamp::Lesson> strategy;
    std::vector<swamp::Lesson> puzzles;
    std::array<Fact, swamp::tiles_in_a_set> facts;
    std::vector<RulePage> rule_book;

    const std::vector<swamp::Lesson>& of(Course course) const;
    const Fact& fact_of(swamp::Tile tile) const { return facts.at(static_cast<std::size_t>(tile.number - 1)); }
};

/// Throws core::FileError.
Content load_content(const core::Assets& assets);

} // namespace swamp_game
