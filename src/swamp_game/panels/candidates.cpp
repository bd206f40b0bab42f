#include "swamp_game/panels/candidates.hpp"

#include <cmath>

namespace swamp_game {
namespace {

void write_about(ui::Column& column, const Candidate& candidate) {
    const ui::Skin& colors = column.gui().skin();
    const ui::TextStyle name = ui::shortened(ui::heading(ui::type::label, colors.text, ui::Align::start));
    column.gui().text(candidate.name, column.take((ui::type::label + ui::space::hair) * column.gui().text_scale()),
                      name);
    column.gap(0);
    column.text(candidate.description, ui::paragraph(ui::type::note, colors.text, ui::Align::start));
    column.gap(0);
    column.text(candidate.standing, ui::paragraph(ui::type::note, colors.accent, ui::Align::start));
}

} // namespace

void draw_candidates(ui::Column& column, const std::vector<Candidate>& candidates, float least_width) {
    constexpr float portrait_side = ui::extent::control + ui::space::small;
    constexpr float trimmings = portrait_side + 3 * ui::space::small + ui::space::hair;
    ui::Gui& gui = column.gui();
    const float columns = std::max(1.F, std::floor(column.width() / least_width));
    const float width = (column.width() + ui::space::small) / columns - ui::space::small - 1;
    const auto height_of_words = [&](const Candidate& candidate) {
        return ui::height_of(gui, width - trimmings, [&](ui::Column& trial) { write_about(trial, candidate); });
    };
    float height = portrait_side;
    for (const Candidate& candidate : candidates) {
        height = std::max(height, height_of_words(candidate));
    }
    const std::vector<ui::Rect> places =
        column.grid(candidates.size(), {width, height + ui::space::medium}, ui::space::small);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Candidate& candidate = candidates[index];
        const ui::Interaction state = gui.control({.id = candidate.id,
                                                   .rect = places[index],
                                                   .role = ui::Role::item,
                                                   .name = candidate.name,
                                                   .value = core::joined({candidate.description, candidate.standing}),
                                                   .state = {.selected = candidate.is_chosen},
                                                   .on_press = candidate.choose});
        gui.box(
            places[index], ui::radius::control, gui.skin().raised,
            {state.focused ? ui::palette::focus : ui::palette::ink, state.focused ? ui::line::thick : ui::line::thin});
        ui::Rect room = places[index].inset(ui::space::small + ui::line::fine, 0);
        const ui::Rect portrait = room.cut_left(portrait_side).fitted({1, 1});
        gui.sprite(candidate.portrait, portrait);
        if (candidate.is_beaten) {
            gui.sprite("fx/crown", ui::Rect::around(portrait.at(0.15F, 0.12F), {ui::extent::icon, ui::extent::icon}));
        }
        if (candidate.is_chosen) {
            ui::icon(gui, "tick", ui::Rect::around(portrait.at(0.85F, 0.85F), {ui::extent::icon, ui::extent::icon}));
        }
        ui::Column words(gui, {room.x + ui::space::small, room.centre().y - height_of_words(candidate) / 2},
                         width - trimmings);
        write_about(words, candidate);
    }
}

} // namespace swamp_game
