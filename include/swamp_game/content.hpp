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

/// A row of areas before and after. Animals are files of assets/swamp/art/token, or empty.
struct Diagram {
    std::vector<std::string> ground; ///< "dirt", "lily" or "water".
    std::vector<std::string> before;
    std::vector<std::string> after; ///< Empty for a still picture.
};

struct Rule {
    std::string icon;
    Phrase title;
    Phrase text;
    Diagram diagram;
};

struct RulePage {
    Phrase title;
    std::optional<swamp::Kind> kind; ///< The animal that it is about.
    std::vector<Rule> rules;
};

/// The files of assets/swamp/text.
struct Content {
    std::vector<swamp::Lesson> lessons;
    std::array<Fact, swamp::cell_count> facts;
    std::vector<RulePage> rule_book;

    const Fact& fact_of(swamp::Tile tile) const { return facts.at(static_cast<std::size_t>(tile.number - 1)); }
};

/// Throws core::FileError.
Content load_content(const core::Assets& assets);

} // namespace swamp_game
