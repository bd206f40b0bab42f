#include "swamp_game/panels/race.hpp"

#include "swamp_game/scenery.hpp"

namespace swamp_game {

Race race_of(const swamp::State& state, swamp::Player player) {
    // A Feast that was won on animals shows what won it.
    if (const std::optional<int> target = state.captures_to_win(); target && state.ending != swamp::Ending::areas) {
        return {.count = state.captures_of_side(player), .target = *target, .is_of_captures = true};
    }
    return {.count = state.side_of(player).size(), .target = state.areas_to_win()};
}

Phrase count_of(const Race& race) {
    return core::joined({numeral(race.count), numeral(race.target)}, "/");
}

void draw_track(ui::Canvas& canvas, const ui::Rect& track, swamp::Seat seat, const Race& race) {
    canvas.fill(track, ui::palette::ink, track.h / 2);
    ui::Rect filled = track.inset(ui::line::fine);
    filled.w = std::max(filled.h, filled.w * ui::progress(race.count, 0, race.target));
    if (race.count > 0) {
        canvas.fill(filled, color_of(seat), filled.h / 2);
    }
}

void draw_race(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Race& race) {
    const ui::TextStyle style = ui::heading(ui::type::body, ui::palette::cream, ui::Align::end);
    ui::Rect track = rect;
    if (race.is_of_captures) {
        canvas.sprite(verb_art(swamp::Verb::eat), track.cut_right(rect.h + ui::space::hair).centred({rect.h, rect.h}));
    }
    const Race won{.count = race.target, .target = race.target};
    canvas.text(count_of(race), track.cut_right(canvas.measure(count_of(won), rect.size(), style).w + ui::space::small),
                style);
    draw_track(canvas, track.inset(0, rect.h * 0.15F), seat, race);
}

} // namespace swamp_game
