#pragma once

#include "swamp/match.hpp"
#include "ui/canvas.hpp"

namespace swamp_game {

/// How far a side has come towards the count that is raced for: captures in a Feast, and otherwise animals.
struct Race {
    int count = 0;
    int target = 0;
    bool is_of_captures = false;
};

Race race_of(const swamp::State& state, swamp::Player player);
/// "12/35".
Phrase count_of(const Race& race);

void draw_track(ui::Canvas& canvas, const ui::Rect& track, swamp::Seat seat, const Race& race);
/// The track, with its count.
void draw_race(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Race& race);

} // namespace swamp_game
