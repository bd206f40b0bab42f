#include "swamp_game/review/chart.hpp"

#include "swamp_game/panels/parts.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/accounts.hpp"

namespace swamp_game {
namespace {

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

    /// The share of the first `count` seats after so many turns, which is even before any.
    float share_of(std::size_t count, std::size_t turns) const {
        float part = 0;
        float whole = 0;
        for (std::size_t seat = 0; seat < seats(); ++seat) {
            const std::size_t player = index_of(reviewer.match().player_at(static_cast<swamp::Seat>(seat)));
            const float chance = turns == 0 ? 1 : static_cast<float>(reviewer.appraisals()[turns - 1].after.at(player));
            part += seat < count ? chance : 0;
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
        gui.polyline(edge, {ui::palette::ink, ui::line::thin}, color_of(static_cast<swamp::Seat>(count - 1)));
    }
    gui.fill(plot.rect.centred({plot.rect.w, 1}), ui::palette::ink.faded(0.5F));
    // Each badge sits where its band is widest.
    for (std::size_t seat = 0; seat < plot.seats() && done > 0; ++seat) {
        const auto width_at = [&](std::size_t turns) {
            return plot.share_of(seat + 1, turns) - plot.share_of(seat, turns);
        };
        std::size_t widest = 0;
        for (std::size_t turns = 1; turns <= done; ++turns) {
            widest = width_at(turns) > width_at(widest) ? turns : widest;
        }
        const ui::Rect inside = plot.rect.inset(ui::type::body);
        ui::Point middle = lerp(plot.point_at(seat, widest), plot.point_at(seat + 1, widest), 0.5F);
        middle.x = std::min(std::max(middle.x, inside.x), inside.right());
        gui.sprite(badge_art(static_cast<swamp::Seat>(seat)),
                   ui::Rect::around(middle, {ui::type::label, ui::type::label}));
    }
}

void draw_swings(ui::Gui& gui, const Plot& plot) {
    for (const std::size_t index : plot.reviewer.swings()) {
        const std::size_t seat = index_of(plot.reviewer.match().seat_of(plot.reviewer.turns()[index].player));
        const std::size_t count = std::min(seat + 1, plot.seats() - 1);
        ui::icon(gui, "bulb",
                 ui::Rect::around(lerp(plot.point_at(count, index), plot.point_at(count, index + 1), 0.5F),
                                  {ui::type::label + ui::space::hair, ui::type::label + ui::space::hair}));
    }
}

} // namespace

void draw_chart(ui::Gui& gui, const ui::Rect& rect, const Reviewer& reviewer, std::size_t selected,
                const std::function<void(std::size_t)>& select) {
    ui::Rect room = rect.inset(ui::space::medium, ui::space::small);
    const ui::Rect head = room.cut_top(ui::extent::icon - ui::space::hair);
    const Plot plot{room.inset(0, ui::space::hair), reviewer};
    const std::size_t last = reviewer.turns().size() - 1;
    const float turn_width = plot.rect.w / static_cast<float>(last + 1);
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
    draw_if_room(gui, {caption_of(reviewer)}, head, ui::heading(ui::type::body));
    gui.fill(plot.rect, skin.raised);
    draw_bands(gui, plot);
    const ui::Rect cursor{plot.rect.x + turn_width * static_cast<float>(selected), plot.rect.y, turn_width,
                          plot.rect.h};
    gui.box(cursor.inset(-ui::line::fine), ui::line::thin, ui::palette::white.faded(0.35F),
            {ui::palette::white, ui::line::fine});
    draw_swings(gui, plot);
}

} // namespace swamp_game
