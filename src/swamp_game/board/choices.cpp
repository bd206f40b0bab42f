#include "swamp_game/board/choices.hpp"

#include "swamp/names.hpp"
#include "swamp_game/board/camera.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/prompts.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
using swamp::Action;
using swamp::Area;
using swamp::Verb;

constexpr ui::Color white{0xffffff};

/// A step or a jump onto an enemy shows as the meal that it is.
Verb chip_for(const swamp::State& state, const Action& option) {
    const bool travels = (option.verb == Verb::move || option.verb == Verb::devolve) && option.steps > 0;
    return travels && state.at(option.to()) ? Verb::eat : option.verb;
}

std::vector<Verb> chips_at(const Choices& choices, Area area) {
    if (choices.picker.displacement()) {
        return {choices.match.state().at(area) && !choices.picker.displacement()->pushing() ? Verb::displace
                                                                                            : Verb::move};
    }
    std::vector<Verb> chips;
    for (const Action& option : choices.picker.options_at(area)) {
        const Verb chip = chip_for(choices.match.state(), option);
        if (std::ranges::find(chips, chip) == chips.end()) {
            chips.push_back(chip);
        }
    }
    return chips;
}

} // namespace

void Choices::draw_lights(ui::Gui& gui) const {
    if (match.position().phase == swamp::Phase::home) {
        const ui::Color color = color_of(match.seat_of(match.state().to_move));
        // The first player's twelve overlap, and would ring the whole board.
        const std::vector<swamp::Home> homes = match.free_homes();
        for (const swamp::Home home : homes.size() < swamp::home_count ? homes : std::vector<swamp::Home>()) {
            light_home(gui, layout, home, white, 0.2F);
        }
        if (const std::optional<swamp::Home> home = attended ? picker.home_at(*attended) : std::nullopt) {
            light_home(gui, layout, *home, color, 0.4F);
        }
        return;
    }
    const swamp::AreaSet targets = picker.asked() ? swamp::AreaSet(*picker.asked()) : picker.targets();
    if (picker.animal() && !picker.displacement()) {
        light_area(gui, layout, *picker.animal(), color_of(match.seat_of(match.state().to_move)), 0.55F);
    }
    for (const Area area : targets) {
        const bool chosen = area == attended || picker.asked();
        light_area(gui, layout, area, chosen ? palette::focus : white, chosen ? 0.55F : 0.28F);
    }
}

void Choices::draw_chips(ui::Gui& gui) const {
    for (const swamp::Home home : match.free_homes()) {
        gui.sprite(badge_art(match.seat_of(match.state().to_move)),
                   layout.token_at(layout.centre_of(swamp::cells_of(home)[1]), 0.75F));
    }
    if (attended && !picker.asked() && !picker.home_at(*attended) && picker.targets().contains(*attended)) {
        const ui::Rect ring = layout.token_of(*attended, 1.2F);
        gui.box(ring.inset(-2), ring.w, palette::none, {palette::ink, 9});
        gui.box(ring, ring.w, palette::none, {palette::focus, 5});
    }
    if (!picker.animal() || picker.asked()) {
        return;
    }
    const swamp::State& state = picker.displacement() ? picker.displacement()->state() : match.state();
    for (const Area area : picker.targets()) {
        const std::vector<Verb> chips = chips_at(*this, area);
        // On an animal they shrink into a corner, so that it can still be made out.
        const bool aside = state.at(area).has_value();
        const ui::Point middle = layout.token_of(area).at(aside ? 0.72F : 0.5F, aside ? 0.82F : 0.5F);
        const float scale = aside || chips.size() > 1 ? 0.56F : 0.68F;
        const float step = 0.27F * layout.radius();
        for (std::size_t index = chips.size(); index-- > 0;) {
            const float shift = (static_cast<float>(index) - static_cast<float>(chips.size() - 1) / 2) * step;
            gui.sprite(verb_art(chips[index]), layout.token_at(middle + ui::Point{shift, 0}, scale));
        }
    }
}

void Choices::draw_question(ui::Gui& gui, const ui::Rect& window,
                            const std::function<void(const Action&)>& on_pick) const {
    constexpr float row_height = ui::extent::control;
    constexpr float gap = ui::space::small;
    constexpr float padding = ui::space::medium - 2;
    constexpr float trimmings = ui::extent::icon + 2 * ui::space::large;
    const std::vector<Action> options = picker.options_at(picker.asked().value());
    float width = 0;
    for (const Action& option : options) {
        const Phrase label = label_of(match.board(), match.state(), option);
        width = std::max(width, gui.text_width(label, ui::heading(ui::type::label)) + trimmings);
    }
    const ui::Rect room = window.inset(padding);
    const ui::Size size{std::min(width, room.w), static_cast<float>(options.size()) * (row_height + gap) - gap};
    // The likeliest lies under the pointer, so that a double click takes it; the others open away from the animal.
    const ui::Point anchor = layout.anchor_of(*picker.asked());
    const float overhang = size.h - row_height / 2;
    const bool upwards = anchor.y + overhang > room.bottom() ||
                         (anchor.y < layout.anchor_of(options.front().from).y && anchor.y - overhang > room.y);
    ui::Rect list{anchor.x - size.w / 2, anchor.y - (upwards ? overhang : row_height / 2), size.w, size.h};
    list = list.moved(shift_into(list, room));
    draw_panel(gui, list.inset(-padding));
    const std::vector<ui::Rect> rows = list.rows(options.size(), gap);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Action& option = options[index];
        ui::button(gui, rows[upwards ? rows.size() - 1 - index : index],
                   {.id = option_id(option),
                    .label = label_of(match.board(), match.state(), option),
                    .on_press = [on_pick, option] { on_pick(option); },
                    .icon = verb_art(option.verb)});
    }
}

Phrase Choices::prompt(ui::Device device) const {
    const bool has_here = attended && !picker.asked();
    const Phrase options = has_here ? options_on(match, picker, *attended) : Phrase();
    // Translators: {actions} is what an animal can do on an area, such as "Double, or Move".
    return options.empty() ? prompt_for(match, picker, device) : tr("Here: {actions}").with("actions", options);
}

std::string option_id(const Action& option) {
    return fmt::format("option-{}", swamp::key_of(option.verb));
}

} // namespace swamp_game
