#include "swamp_game/board/choices.hpp"

#include "swamp/routine.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/prompts.hpp"

namespace swamp_game {
namespace {

using swamp::Area;
using swamp::Verb;

Verb chip_at(const Choices& choices, Area area) {
    if (const std::optional<swamp::Displacement>& displacement = choices.picker.displacement()) {
        return displacement->state().at(area) ? Verb::displace : Verb::move;
    }
    const Verb verb = choices.picker.options_at(area).front().verb;
    // A step or a jump onto an enemy shows as the meal that it is.
    return verb == Verb::move && choices.match.state().at(area) ? Verb::eat : verb;
}

/// Where a fly may start. Outlines of a whole home's areas would be a thicket.
void draw_places(ui::Gui& gui, const Choices& choices, ui::Color own) {
    if (const std::optional<swamp::Home> home = choices.match.last_home()) {
        light_home(gui, choices.layout, *home, own);
    }
    for (const Area area : choices.picker.targets()) {
        const bool is_attended = area == choices.attended;
        const ui::Rect spot = choices.layout.token_of(area, is_attended ? 0.7F : 0.4F);
        gui.box(spot, spot.w, is_attended ? ui::palette::focus : ui::palette::white,
                {ui::palette::ink, ui::line::thin});
    }
}

} // namespace

void Choices::draw_lights(ui::Gui& gui) const {
    if (const std::vector<swamp::Home> homes = picker.homes(); !homes.empty()) {
        // The first player's choices overlap, and would ring the whole board.
        for (const swamp::Home home : homes.size() < match.board().home_count() ? homes : std::vector<swamp::Home>()) {
            light_home(gui, layout, home, ui::palette::white);
        }
        if (const std::optional<swamp::Home> home = attended ? picker.home_at(*attended) : std::nullopt) {
            light_home(gui, layout, *home, ui::palette::focus);
        }
        return;
    }
    const ui::Color own = color_of(match.seat_of(match.state().to_move));
    if (match.position().phase < swamp::Phase::play) {
        draw_places(gui, *this, own);
        return;
    }
    for (const Area area : picker.animal() ? picker.targets() : swamp::AreaSet()) {
        light_area(gui, layout, area, ui::palette::white);
    }
    if (picker.animal() && !picker.displacement()) {
        light_area(gui, layout, *picker.animal(), own);
    }
    if (attended && picker.targets().contains(*attended)) {
        light_area(gui, layout, *attended, ui::palette::focus);
    }
}

void Choices::draw_chips(ui::Gui& gui) const {
    for (const swamp::Home home : picker.homes()) {
        gui.sprite(badge_art(match.seat_of(match.state().to_move)),
                   layout.token_at(layout.centre_of(match.board().middle_of(home)), 0.75F));
    }
    for (const Area animal : picker.picks_an_animal() ? match.state().ready() : swamp::AreaSet()) {
        if (const std::optional<Verb> chance = swamp::opportunity_of(match.board(), match.state(), animal)) {
            draw_sign(gui, layout, animal, verb_art(*chance));
        }
    }
    const swamp::State& state = picker.displacement() ? picker.displacement()->state() : match.state();
    for (const Area area : picker.animal() ? picker.targets() : swamp::AreaSet()) {
        // On an animal it goes into a corner, so that the animal can still be made out.
        const ui::Point middle = state.at(area) ? layout.token_of(area).at(0.82F, 0.2F) : layout.anchor_of(area);
        gui.sprite(verb_art(chip_at(*this, area)), layout.token_at(middle, state.at(area) ? 0.62F : 0.74F));
    }
}

Phrase Choices::prompt(ui::Device device) const {
    const Phrase options = attended ? options_on(match, picker, *attended) : Phrase();
    // Translators: {actions} is what an animal does on an area, such as "Double.", and what else it could.
    return options.empty() ? prompt_for(match, picker, device) : tr("Here: {actions}").with("actions", options);
}

} // namespace swamp_game
