// The strip of safe numbers, and the chart of worths.

#include "core/numbers.hpp"
#include "nim/charts.hpp"
#include "nim_game/charts/cells.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/labs.hpp"
#include "nim_game/words/pictures.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

using ChartOptions = std::vector<nim::Chart::Option>;

constexpr ui::Size full_card{170, 2.4F * chart_line_height};
constexpr float narrowest_card = 88;

void draw_mark(ui::Canvas& canvas, const nim::Chart& toy, const ui::Rect& rect, nim::Count mark) {
    if (toy.has_worths()) {
        draw_worth(canvas, rect, mark);
    } else {
        ui::icon(canvas, mark == 1 ? "tick" : "cross", rect.inset(ui::line::fine));
    }
}

void draw_cell(ui::Gui& gui, const nim::Chart& toy, std::size_t drops, const ui::Rect& cell) {
    const std::size_t present = toy.marks().size();
    const bool is_safe = !toy.has_worths() && drops < present && toy.marks()[drops] == 1;
    const ui::Rect place = draw_chart_cell(gui, gui.glide(static_cast<int>(drops), cell), drops,
                                           is_safe ? ui::Color{0x14573f} : slate_color::lane, drops == present);
    if (drops < present) {
        draw_mark(gui, toy, place, toy.marks()[drops]);
    }
}

std::size_t cells_across(const ui::Rect& room) {
    return static_cast<std::size_t>(room.w / (least_chart_cell.w + ui::line::fine));
}

/// After how many its marks come round again; 0 if they are not seen to.
std::size_t period_of(const nim::Chart& toy) {
    const nim::Counts& marks = toy.marks();
    if (const std::optional<nim::Condition> condition = toy.condition()) {
        return static_cast<std::size_t>(nim::repeat_in(*condition, toy.last()).value_or(nim::Repeat{}).period);
    }
    return static_cast<std::size_t>(std::find(marks.begin() + 1, marks.end(), 1) - marks.begin());
}

/// Once it is full it is folded, so that what repeats lines up.
void draw_folded(ui::Gui& gui, const nim::Chart& toy, const ui::Rect& room) {
    constexpr ui::Size largest{110, 100};
    const std::size_t count = toy.marks().size();
    const std::size_t period = period_of(toy);
    std::size_t across = period;
    while (across > 0 && across < count &&
           room.h < static_cast<float>(core::divided_up(count, across)) * (least_chart_cell.h + space::hair)) {
        across += period;
    }
    if (across == 0 || across > cells_across(room)) {
        across = core::divided_up(count, core::divided_up(count, cells_across(room)));
    }
    const std::size_t down = core::divided_up(count, across);
    const std::vector<ui::Rect> cells = room.centred({std::min(room.w, largest.w * static_cast<float>(across)),
                                                      std::min(room.h, largest.h * static_cast<float>(down))})
                                            .grid(down, across, space::hair);
    for (std::size_t index = 0; index < count; ++index) {
        draw_cell(gui, toy, index, cells[index]);
    }
}

/// Each count over its mark, with arrows to the single runs that the present one can become. A long strip slides.
void draw_strip(ui::Gui& gui, const nim::Chart& toy, const ChartOptions& options, ui::Rect room) {
    constexpr float widest_cell = 70;
    const std::size_t total = static_cast<std::size_t>(toy.last()) + 1;
    const std::size_t count = std::min(total, cells_across(room));
    const std::size_t present = toy.marks().size();
    const std::size_t first = std::clamp(present + 2, count, total) - count;
    const ui::Rect sky = room.cut_top(room.h - least_chart_cell.h - space::small);
    const std::vector<ui::Rect> cells =
        room.centred({std::min(room.w, widest_cell * static_cast<float>(count)), room.h})
            .columns(count, ui::line::fine);
    for (std::size_t index = 0; index < count; ++index) {
        draw_cell(gui, toy, first + index, cells[index]);
    }
    for (const nim::Chart::Option& option : options) {
        if (option.runs.size() == 1 && option.runs.front() >= first) {
            const float steps = static_cast<float>(present - option.runs.front());
            const ui::Point rise{0, std::min(sky.h * 1.25F, 14 + 14 * steps)};
            const ui::Point from = cells[present - first].at(0.5F, 0);
            const ui::Point to =
                cells[static_cast<std::size_t>(option.runs.front()) - first].at(0.5F, 0) - ui::Point{0, space::hair};
            draw_arrow(gui, {from, from - rise, to - rise, to}, palette::focus);
        }
    }
}

/// Its drops, or their numbers where those would be too small to count.
void draw_runs(ui::Gui& gui, const nim::Chart& toy, const nim::Counts& runs, const ui::Rect& rect) {
    constexpr float least_drop = 15;
    const float places = static_cast<float>(nim::total_drops(nim::position_of(runs)) + runs.size() - 1);
    if (!toy.has_worths() ||
        toy.marks().size() * static_cast<std::size_t>(least_drop) > static_cast<std::size_t>(rect.w) ||
        runs == nim::Counts{0}) {
        // Over a worth, a bare number would be taken for another.
        const Phrase drops = runs.size() == 1 ? trn("{count} drop", "{count} drops", runs.front()) : Phrase();
        const ui::TextStyle style = ui::heading(ui::type::body);
        gui.text(!drops.empty() && gui.fits(drops, rect.size(), style) ? drops : parts_words(runs), rect, style);
        return;
    }
    const float width = std::min(rect.w / places, rect.h * 0.75F);
    ui::Rect line = rect.centred({width * places, rect.h});
    for (const nim::Count run : runs) {
        for (nim::Count drop = 0; drop < run; ++drop) {
            draw_drop(gui, "full", drop_at(line.cut_left(width)));
        }
        line.cut_left(width);
    }
}

bool holds_full_cards(ui::Size room, std::size_t count) {
    return std::floor(room.w / full_card.w) * std::floor(room.h / full_card.h) >= static_cast<float>(count);
}

/// How many times their usual size the cards can be.
float enlargement_of_cards(ui::Size room, std::size_t count) {
    for (const float factor : {1.6F, 1.25F}) {
        if (holds_full_cards(room * (1 / factor), count)) {
            return factor;
        }
    }
    return 1;
}

/// A card for each thing that a move can leave, with its mark: under it, or beside it where there are several lines.
void draw_cards(ui::Gui& gui, const Bench& bench, const nim::Chart& toy, const ChartOptions& options, ui::Rect room) {
    const bool is_roomy = holds_full_cards(room.size(), options.size());
    const std::size_t fitting = static_cast<std::size_t>(room.w / (is_roomy ? full_card.w : narrowest_card));
    const std::size_t down = core::divided_up(options.size(), fitting);
    const std::size_t across = core::divided_up(options.size(), down);
    const float height = static_cast<float>(down) * (down == 1 || is_roomy ? full_card.h : 1.4F * chart_line_height);
    const ui::Rect top = room.cut_top(std::min(room.h, height + space::medium));
    const std::vector<ui::Rect> cells =
        top.centred({std::min(top.w, full_card.w * static_cast<float>(across)), std::min(top.h, height)})
            .grid(down, across, ui::line::fine);
    const std::optional<nim::Try> mistake = bench.mistake();
    for (std::size_t index = 0; index < options.size(); ++index) {
        const nim::Chart::Option& option = options[index];
        ui::Rect card = cells[index];
        draw_holder(gui, card, mistake && option.mark == mistake->amount && (toy.has_worths() || option.mark == 1));
        const bool is_upright = card.h >= 1.7F * chart_line_height;
        card = card.inset(is_upright ? space::small : ui::line::fine, is_upright ? ui::line::thick : ui::line::thin);
        const float side = std::min(chart_line_height - space::hair, card.h);
        ui::Rect place = is_upright ? card.cut_bottom(side) : card.cut_right(side);
        if (is_upright && toy.has_worths() && option.runs.size() == 2 && place.w >= 4 * side) {
            place = place.centred({4 * side, side});
            // Translators: the worths of two parts, before what they are worth together.
            ui::write_what_fits(gui,
                                {tr("{first} & {second}:")
                                     .with("first", toy.marks()[static_cast<std::size_t>(option.runs[0])])
                                     .with("second", toy.marks()[static_cast<std::size_t>(option.runs[1])])},
                                place.cut_left(2.8F * side), ui::heading(ui::type::body, palette::sky));
        }
        draw_mark(gui, toy, place, option.mark);
        draw_runs(gui, toy, option.runs, card);
    }
}

void draw_options(ui::Gui& gui, const Bench& bench, const nim::Chart& toy, const ChartOptions& options, ui::Rect room) {
    const std::size_t drops = toy.marks().size();
    if (options.empty()) {
        gui.text(trn("From {count} there is no move, so there are no cards.",
                     "From {count} there is no move, so there are no cards.", drops),
                 room, ui::paragraph(ui::type::body));
        return;
    }
    gui.text(trn("From {count}, a move can leave:", "From {count}, a move can leave:", drops),
             room.cut_top(chart_line_height), ui::caption(ui::type::body));
    const float factor = enlargement_of_cards(room.size(), options.size());
    gui.enlarged(factor, room.origin(),
                 [&] { draw_cards(gui, bench, toy, options, room.scaled(1 / factor, room.origin())); });
}

Phrase marks_so_far(const nim::Chart& toy) {
    if (toy.has_worths()) {
        return worths_words(toy.marks());
    }
    std::vector<Phrase> safe;
    for (std::size_t drops = 0; drops < toy.marks().size(); ++drops) {
        if (toy.marks()[drops] == 1) {
            safe.push_back(numeral(drops));
        }
    }
    // Translators: {counts} is a list of numbers of drops, such as "0, 2 and 7".
    return safe.empty() ? Phrase()
                        : tr("Safe to leave so far: {counts}.").with("counts", core::listed(std::move(safe)));
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Chart& toy) {
    constexpr float highest_strip = 150;
    const auto words = [&] {
        return core::joined({marks_so_far(toy), toy_words(*nim::make_rule(bench.variant), toy)});
    };
    if (toy.is_done()) {
        const ui::Canvas::Passage picture = still_picture(gui, bench.area, words);
        draw_slate(gui, bench.area);
        draw_folded(gui, toy, bench.area.inset(space::medium));
        return;
    }
    ui::Rect area = bench.area;
    const std::vector<nim::Try> tries = toy.tries();
    const std::vector<ui::Rect> places = cut_answers(area, tries.size());
    const ChartOptions options = toy.options();
    if (!options.empty() && options.back().runs.size() > 1 && gui.form() != ui::Form::low) {
        draw_instruction(gui, bench, area, tr("For two parts, pack both worths. Only lonely bags count."));
    }
    const ui::Canvas::Passage picture = still_picture(gui, area, words);
    draw_slate(gui, area);
    ui::Rect room = area.inset(space::medium, space::small);
    draw_strip(gui, toy, options, room.cut_top(std::clamp(room.h * 0.36F, 2.8F * chart_line_height, highest_strip)));
    draw_options(gui, bench, toy, options, room);
    for (std::size_t index = 0; index < tries.size(); ++index) {
        const bool safe = tries[index].amount == 1;
        toy.has_worths()
            ? offer_button(gui, bench, tries[index], places[index], numeral(tries[index].amount))
            : offer_button(gui, bench, tries[index], places[index], verdict_words(safe), safe ? "tick" : "cross");
    }
}

} // namespace nim_game
