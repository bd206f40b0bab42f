#pragma once

#include "ui/column.hpp"

namespace swamp_game {

/// One of several things to choose from, each with a picture.
struct Candidate {
    std::string id;
    std::string portrait;
    Phrase name;
    Phrase description;
    Phrase standing;
    bool is_chosen = false;
    bool is_beaten = false;
    std::function<void()> choose;
};

void draw_candidates(ui::Column& column, const std::vector<Candidate>& candidates, float least_width);

} // namespace swamp_game
