#include "swamp_game/review/chart.hpp"

#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/accounts.hpp"
#include "ui/widgets.hpp"

namespace swamp_game {
namespace {

constexpr float mark_side = 22;

Phrase caption_of(const Reviewer& reviewer) {
    if (reviewer.is_done()) {
        return tr("Winning chances");
    }
    return tr("Thinking... {number}%").with("number", 100 * reviewer.appraisals().size() / reviewer.turns().size());
}

struct Plot {
    ui::Rect rect;
    const Reviewer& reviewer;

    std::size_t seats() const { return reviewer.match().state().players; }
    float turn_width() const { return rect.w / static_cast<float>(reviewer.turns().size()); }

    /// From the bottom up. Partners lie together.
    swamp::Seat seat_of_band(std::size_t band) const {
        return static_cast<swamp::Seat>(with_partners_together(reviewer.match().state().format, band));
    }

    /// The share of the first `count` bands after so many turns, which is even before any.
    float share_of(std::size_t count, std::size_t turns) const {
        float part = 0;
        float whole = 0;
        for (std::size_t band = 0; band < seats(); ++band) {
            const std::size_t player = index_of(reviewer.match().player_at(seat_of_band(band)));
            const float chance = turns == 0 ? 1 : static_cast<float>(reviewer.appraisals()[turns - 1].after.at(player));
            part += band < count ? chance : 0;
            whole += chance;
        }
        return part / whole;
    }

    ui::Point point_at(std::size_t count, std::size_t turns) const {
        return rect.at(static_cast<float>(turns) / static_cast<float>(reviewer.turns().size()),
                       1 - share_of(count, turns));
    }
};

void draw_bands(ui::Gui& gui, const Plot& plot) {
    const std::size_t done = plot.reviewer.appraisals().size();
    for (std::size_t count = plot.seats(); count > 0 && done > 0; --count) {
        std::vector<ui::Point> edge{plot.point_at(0, 0)};
        for (std::size_t turns = 0; turns <= done; ++turns) {
            edge.push_back(plot.point_at(count, turns));
        }
        edge.push_back(plot.point_at(0, done));
        gui.polyline(edge, {ui::palette::ink, ui::line::fine}, color_of(plot.seat_of_band(count - 1)));
    }
    gui.fill(plot.rect.centred({plot.rect.w, 1}), ui::palette::ink.faded(0.5F));
}

/// Each badge is beside the start of its band.
void draw_key(ui::Gui& gui, const Plot& plot) {
    const float side = std::min(mark_side, plot.rect.h / static_cast<float>(plot.seats()));
    for (std::size_t band = 0; band < plot.seats(); ++band) {
        const ui::Point start = lerp(plot.point_at(band, 0), plot.point_at(band + 1, 0), 0.5F);
        gui.sprite(badge_art(plot.seat_of_band(band)),
                   ui::Rect::around(start - ui::Point{ui::space::medium, 0}, {side, side}));
    }
}

/// As many numbers of rounds as have room, under the plot.
void draw_rounds(ui::Gui& gui, const Plot& plot) {
    const std::vector<swamp::Turn>& turns = plot.reviewer.turns();
    float free_from = plot.rect.x;
    for (std::size_t index = 1; index < turns.size(); ++index) {
        const ui::Rect place{plot.point_at(0, 0).x + plot.turn_width() * static_cast<float>(index), plot.rect.bottom(),
                             ui::space::huge, mark_side + ui::space::hair};
        if (turns[index].round != turns[index - 1].round && place.x >= free_from &&
            place.right() <= plot.rect.right()) {
            gui.fill({place.x - 1, place.y, ui::line::fine, ui::space::small}, skin.soft);
            ui::write_what_fits(gui, {numeral(turns[index].round)}, place.moved({ui::line::thin, 0}),
                                ui::caption(ui::type::note, skin.soft, ui::Align::start));
            free_from = place.right();
        }
    }
}

/// A bulb over each, where it hides nothing.
void draw_swings(ui::Gui& gui, const Plot& plot) {
    for (const std::size_t index : plot.reviewer.swings()) {
        const float x = plot.rect.x + plot.turn_width() * (static_cast<float>(index) + 0.5F);
        gui.fill({x - 0.5F, plot.rect.y, 1, plot.rect.h}, ui::palette::ink.faded(0.5F));
        ui::icon(gui, "bulb", ui::Rect::around({x, plot.rect.y - mark_side / 2}, {mark_side, mark_side}));
    }
}

} // namespace

void draw_chart(ui::Gui& gui, const ui::Rect& rect, const Reviewer& reviewer, std::size_t selected,
                const std::function<void(std::size_t)>& select) {
    const ui::Canvas::Passage axes = gui.unsaid();
    ui::Rect room = rect.inset(ui::space::medium, ui::space::small);
    const ui::Rect head = room.cut_top(ui::type::label);
    room.cut_left(mark_side);
    const Plot plot{room.inset(0, mark_side), reviewer};
    const std::size_t last = reviewer.turns().size() - 1;
    const float turn_width = plot.turn_width();
    const auto point = [=, left = plot.rect.x](ui::Point at) {
        select(std::min(static_cast<std::size_t>(std::max(0.F, at.x - left) / turn_width), last));
    };
    const ui::Interaction state =
        gui.control({.id = "chart",
                     .rect = rect,
                     .role = ui::Role::slider,
                     .name = caption_of(reviewer),
                     .value = name_of(reviewer.match(), reviewer.turns()[selected]),
                     .on_adjust =
                         [=](int step) {
                             select(step > 0 ? std::min(selected + 1, last) : std::max<std::size_t>(selected, 1) - 1);
                         },
                     .on_point = point,
                     .on_drag = point});
    draw_panel(gui, rect, {state.focused ? ui::palette::focus : ui::palette::ink, ui::line::usual});
    ui::write_what_fits(
        gui, {reviewer.is_done() ? tr("Winning chances, by round") : caption_of(reviewer), caption_of(reviewer)}, head,
        ui::heading(ui::type::body));
    gui.fill(plot.rect, skin.raised);
    draw_bands(gui, plot);
    const ui::Rect cursor{plot.rect.x + turn_width * static_cast<float>(selected), plot.rect.y, turn_width,
                          plot.rect.h};
    gui.box(cursor.inset(-ui::line::fine), ui::line::thin, ui::palette::white.faded(0.35F),
            {ui::palette::white, ui::line::fine});
    draw_swings(gui, plot);
    draw_key(gui, plot);
    draw_rounds(gui, plot);
}

} // namespace swamp_game
