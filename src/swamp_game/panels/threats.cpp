#include "swamp_game/panels/threats.hpp"

#include "swamp_game/board/marks.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/widgets.hpp"

namespace swamp_game {

void draw_threat_list(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match,
                      std::span<const swamp::Threat> all) {
    namespace space = ui::space;
    constexpr float tallest_row = 92;
    const swamp::State& state = match.state();
    const std::vector<swamp::Threat> threats = swamp::worst_of(all, ranked_threats);
    draw_panel(gui, rect);
    ui::Rect room = rect.inset(space::medium - 2, space::small);
    const int prey = swamp::prey_of(all).size();
    if (room.h > 4 * space::huge) {
        ui::write_what_fits(gui,
                            {trn("of animals", "{count} in danger. The worst:", "{count} in danger. The worst:", prey),
                             trn("of animals", "{count} in danger", "{count} in danger", prey)},
                            room.cut_top(space::huge), ui::heading(ui::type::label, ui::palette::focus));
    }
    const std::size_t count = std::min({threats.size(), static_cast<std::size_t>(room.h / space::huge)});
    const float height = std::min(tallest_row, room.h / static_cast<float>(count));
    for (std::size_t index = 0; index < count; ++index) {
        ui::Rect row = room.cut_top(height).inset(0, ui::line::fine);
        gui.fill(row, skin.raised, ui::radius::small);
        draw_threat_number(gui, row.cut_left(ui::extent::icon).centre(), index + 1);
        const swamp::Area attacker = threats[index].action.from;
        gui.sprite(token_art(match.seat_of(state.owner_at(attacker)), state.kind_at(attacker)),
                   row.cut_left(std::min(row.h, space::huge + space::small)).fitted({1, 1}));
        ui::write_what_fits(gui, {warning_of(match, state, threats[index])}, row.inset(space::small, ui::line::fine),
                            ui::paragraph(ui::type::body, ui::palette::cream, ui::Align::start));
    }
}

} // namespace swamp_game
