#include "nim_game/sketch/slate_drawing.hpp"

#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float least_text_height = 26;

/// Drops flow up from each chamber to the next, and out of the top.
void draw_pipes(ui::Canvas& canvas, const Slate& slate) {
    for (const Slate::Row& row : slate.rows) {
        const float side = std::min(row.organ.w, row.organ.h);
        const ui::Rect pipe{row.organ.centre().x - side * 0.16F, row.organ.y - row.organ.h * 0.4F, side * 0.32F,
                            row.organ.h * 0.8F};
        canvas.box(intersection(pipe, slate.whole.inset(ui::line::usual)), 0, slate_color::bag,
                   {palette::sky, ui::line::fine});
    }
}

void draw_flow(ui::Canvas& canvas, const Slate& slate) {
    for (const Slate::Row& row : slate.rows) {
        const float side = std::min(row.organ.w, row.organ.h) * 0.4F;
        ui::icon(
            canvas, "up",
            ui::Rect::around({row.organ.centre().x, std::max(row.organ.y, slate.whole.y + side / 2)}, {side, side}));
    }
}

ui::Curve tie_between(const Slate& slate, const nim::Grouping& grouping, std::size_t first, std::size_t second) {
    const ui::Rect one = slate.holder(grouping, first);
    const ui::Rect two = slate.holder(grouping, second);
    const float rise = std::abs(one.centre().y - two.centre().y);
    if (rise < 1) {
        const ui::Point sag{0, slate.pitch.h * 0.4F};
        return {one.at(0.5F, 0.9F), one.at(0.5F, 1) + sag, two.at(0.5F, 1) + sag, two.at(0.5F, 0.9F)};
    }
    if (!grouping.bunches[first].is_bag() && std::abs(one.centre().x - two.centre().x) > 1.5F * one.w &&
        rise > 1.5F * slate.rows.front().whole.h) {
        const ui::Point corner{two.centre().x, one.centre().y};
        return {one.centre(), corner, corner, two.centre()};
    }
    if (std::abs(one.centre().x - two.centre().x) > 1 && rise < 1.5F * slate.rows.front().whole.h) {
        return {one.centre(), {one.centre().x, two.centre().y}, {two.centre().x, one.centre().y}, two.centre()};
    }
    // Past another organ's drops it swings out between them.
    const bool passes = !grouping.bunches[first].is_bag() && rise > 1.5F * slate.rows.front().whole.h;
    const ui::Point bow{passes ? one.w * 0.72F : 0, 0};
    return {one.centre(), lerp(one.centre(), two.centre(), 0.3F) + bow, lerp(one.centre(), two.centre(), 0.7F) + bow,
            two.centre()};
}

/// All are of one size, whatever their columns' widths.
ui::Rect digit_tile(const Slate& slate, const ui::Rect& cell) {
    const float width = std::min(slate.columns.back().w * 0.84F, cell.h * 0.75F);
    return cell.centred({width, std::min(cell.h * 0.75F, width * 1.3F)});
}

void write_digit(ui::Canvas& canvas, const ui::Rect& cell, int digit, ui::Color color) {
    if (cell.h >= least_text_height) {
        canvas.text(numeral(digit), cell, ui::heading(std::min(ui::type::display, cell.h * 0.5F), color));
    }
}

void draw_drops_of(ui::Gui& gui, const Slate& slate, const nim::Grouping& grouping, std::size_t index,
                   const BunchStyle& style) {
    const nim::Bunch& bunch = grouping.bunches[index];
    for (nim::Count drop = 0; drop < bunch.drops; ++drop) {
        ui::Rect rect = drop_at(
            slate.place(grouping, index, drop).centred(bunch.is_bag() ? slate.pitch : slate.pitch_in(bunch.organ)));
        if (bunch.holder == nim::Holder::worth) {
            draw_drop(gui, "token", rect);
            continue;
        }
        const nim::Spot spot{bunch.organ, bunch.first + drop};
        if (style.glides) {
            rect = gui.glide(glide_key(spot), rect).centred(rect.size());
        }
        const std::string_view art = style.drop_art ? style.drop_art(spot) : "";
        draw_drop(gui, art.empty() ? "full" : art, rect, bunch.counts ? 1 : 0.5F);
    }
}

} // namespace

ui::Rect drop_at(const ui::Rect& place) {
    return place.scaled(0.88F, place.centre()).fitted(drop_size);
}

void draw_slate(ui::Canvas& canvas, const ui::Rect& rect) {
    const float radius = std::min(ui::radius::panel, rect.h / 8);
    canvas.box(rect, radius, slate_color::ground, {palette::ink, ui::line::thin});
    canvas.box(rect.inset(ui::line::thin), radius - ui::line::thin, palette::none,
               {palette::sky, rect.h > 200 ? ui::line::usual : ui::line::fine});
}

void draw_slate(ui::Gui& gui, const Slate& slate, const nim::Rule& rule, const nim::Counts& drops) {
    draw_slate(gui, slate.whole);
    for (std::size_t index = 0; index < slate.columns.size(); ++index) {
        ui::Rect lane = slate.columns[index].inset(ui::line::fine, 0);
        lane = {lane.x, slate.header.y, lane.w, lane.bottom() - slate.header.y};
        gui.fill(lane, slate_color::lane, ui::radius::small);
        if (slate.header.h > 0) {
            gui.text(numeral(slate.needs.bags[index]), lane.cut_top(slate.header.h),
                     ui::heading(ui::type::label, palette::sky));
        }
    }
    if (slate.rows.front().organ.w == 0) {
        return;
    }
    if (rule.grip(0).pumps) {
        draw_pipes(gui, slate);
    }
    for (std::size_t organ = 0; organ < slate.rows.size(); ++organ) {
        draw_organ(gui, slate.rows[organ].organ.inset(ui::line::fine), organ_look(rule, organ).art,
                   drops[organ] == 0 ? "drained" : "content", organ);
        draw_condition_badge(gui, slate.rows[organ].organ.inset(ui::line::fine), rule, organ);
    }
    if (rule.grip(0).pumps) {
        draw_flow(gui, slate);
    }
}

void draw_count(ui::Canvas& canvas, const Slate& slate, std::size_t organ, nim::Count count, ui::Color color) {
    if (const ui::Rect& rect = slate.rows[organ].count; rect.w > 0) {
        canvas.text(numeral(count), rect,
                    ui::heading(std::min(ui::type::display, 0.7F * std::min(rect.w, rect.h)), color));
    }
}

void draw_holder(ui::Canvas& canvas, const ui::Rect& rect, bool lonely) {
    const float side = std::min(rect.w, rect.h);
    const float width = std::clamp(side / 20, 1.F, ui::line::thin);
    canvas.box(rect, std::min(ui::radius::control, side / 3), lonely ? ui::Color{0x5a4a24} : slate_color::bag,
               {lonely ? palette::focus : palette::sky, lonely ? 2 * width : width});
}

void draw_tie(ui::Canvas& canvas, const ui::Curve& curve, float width, ui::Color color) {
    canvas.curve(curve, {{palette::ink, width * 1.7F}, {color, width}});
}

void draw_arrow(ui::Canvas& canvas, const ui::Curve& curve, ui::Color color) {
    constexpr float head = 14;
    draw_tie(canvas, curve, ui::line::usual, color);
    const ui::Point back = (curve.at(0.93F) - curve.end) * (head / distance(curve.at(0.93F), curve.end));
    const ui::Point side = ui::Point{back.y, -back.x} * 0.6F;
    const ui::Point tip = curve.end - back * 0.3F;
    canvas.polyline(std::array{tip, tip + back + side, tip + back - side, tip}, {palette::ink, ui::line::fine}, color);
}

void draw_bunches(ui::Gui& gui, const Slate& slate, const nim::Grouping& grouping, const BunchStyle& style) {
    for (const auto& [first, second] : grouping.twins) {
        draw_tie(gui, tie_between(slate, grouping, first, second), std::clamp(slate.pitch.w / 4, 2.F, 7.F));
    }
    for (std::size_t index = 0; index < grouping.bunches.size(); ++index) {
        const nim::Bunch& bunch = grouping.bunches[index];
        if (style.is_digit && bunch.is_bag() && style.is_digit(bunch)) {
            const ui::Rect cell = slate.cell(bunch.organ, bunch.drops);
            draw_holder(gui, digit_tile(slate, cell), bunch.lonely);
            write_digit(gui, cell, 1, palette::cream);
            continue;
        }
        if (bunch.holder != nim::Holder::none || bunch.lonely) {
            draw_holder(gui, slate.holder(grouping, index), bunch.lonely);
        }
        draw_drops_of(gui, slate, grouping, index, style);
        if (const ui::Rect holder = slate.holder(grouping, index);
            bunch.holder == nim::Holder::dose && holder.w >= gui.least_text_size() * 1.1F &&
            holder.bottom() + least_text_height < slate.whole.bottom() - slate.verdict.h) {
            draw_number_plate(gui, holder.at(0.5F, 1) + ui::Point{0, least_text_height / 3}, numeral(bunch.drops),
                              bunch.lonely ? palette::focus : palette::sky);
        }
    }
}

void draw_zeros(ui::Canvas& canvas, const Slate& slate, const nim::Grouping& grouping) {
    for (std::size_t organ = 0; organ < slate.rows.size(); ++organ) {
        for (const nim::Count bag : grouping.bags) {
            const auto is_here = [&](const nim::Bunch& bunch) {
                return bunch.is_bag() && bunch.organ == organ && bunch.drops == bag;
            };
            if (std::ranges::none_of(grouping.bunches, is_here)) {
                const ui::Rect cell = slate.cell(organ, bag);
                // A line between twins passes behind it.
                canvas.fill(digit_tile(slate, cell).inset(ui::line::usual), slate_color::lane, ui::radius::small);
                write_digit(canvas, cell, 0, slate_color::faint);
            }
        }
    }
}

void draw_verdict(ui::Canvas& canvas, const ui::Rect& rect, bool safe) {
    const ui::TextStyle style = ui::heading(ui::type::body, palette::ink);
    const float width = canvas.text_width(verdict_words(safe), style) + rect.h + space::large;
    ui::Rect plate = rect.centred({std::min(rect.w, width), rect.h});
    canvas.fill(plate, safe ? palette::mint : palette::focus, ui::radius::small);
    if (width <= rect.w) {
        ui::icon(canvas, safe ? "tick" : "cross", plate.cut_left(rect.h + space::small).inset(space::hair));
    }
    canvas.text(verdict_words(safe), plate, style);
}

ui::Canvas::Passage still_picture(ui::Gui& gui, const ui::Rect& area, const std::function<Phrase()>& words) {
    return gui.picture(area,
                       [&](ui::Reading reading) { return reading == ui::Reading::last_move ? Phrase() : words(); });
}

} // namespace nim_game
