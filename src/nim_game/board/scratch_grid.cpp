#include "nim_game/board/xray_parts.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color empty_edge{0x3a5f8a};

std::string cell_id(ScratchMarks::value_type cell) {
    return fmt::format("organ-grid-{}-{}", cell.first, cell.second);
}

void draw_cell(ui::Gui& gui, const BoardView& view, const ui::Rect& place, std::size_t organ, nim::Count bag) {
    const Phrase name =
        tr("{organ}, bag of {size}").with("organ", organ_look(view.match.rule(), organ).name).with("size", bag);
    const ui::Interaction state = scratch_cell(gui, view.scratch, {organ, bag}, place, name);
    const float margin = std::min(ui::line::thin, place.h / 14);
    const ui::Rect box = place.centred({place.w, std::min(place.h, ui::extent::big_control)}).inset(margin);
    if (view.scratch.marks.contains({organ, bag})) {
        gui.fill(box, palette::sky, ui::radius::small);
        ui::write_what_fits(gui, {numeral(bag)}, box, ui::heading(ui::type::label, palette::ink));
    } else {
        gui.box(box, ui::radius::small, state.hovered ? xray_color::bag : xray_color::column,
                {empty_edge, ui::line::fine});
    }
    if (state.focused) {
        // Not in gold, which marks a lonely bag.
        gui.box(box.inset(-margin), ui::radius::small, palette::none, {palette::white, ui::line::usual});
    }
}

/// Where bags hold all an organ's drops, a sum that is right is on a plate.
void draw_sum(ui::Gui& gui, const ui::Rect& place, nim::Count sum, bool is_right) {
    const ui::Rect plate = place.centred({place.w - space::hair, std::min(place.h, ui::extent::icon)});
    if (is_right) {
        gui.fill(plate, palette::cream, ui::radius::small);
    }
    ui::write_what_fits(gui, {verbatim(fmt::format("={}", sum)), numeral(sum)}, plate,
                        ui::heading(ui::type::label, is_right ? palette::ink : xray_color::faint));
}

void draw_label(ui::Gui& gui, ui::Rect place, const BoardView& view, std::size_t organ, const RowFacts& facts) {
    draw_organ(gui, place.cut_left(place.w / 2).inset(ui::line::fine), organ_look(view.match.rule(), organ).art,
               facts.mood, organ, xray_color::organ);
    gui.text(numeral(facts.left), place,
             ui::heading(ui::type::label, facts.left == facts.drops ? palette::cream : palette::focus));
}

} // namespace

nim::Count scratch_sum(const ScratchMarks& marks, std::size_t organ) {
    nim::Count sum = 0;
    for (const auto& [holder, bag] : marks) {
        sum += holder == organ ? bag : 0;
    }
    return sum;
}

ui::Interaction scratch_cell(ui::Gui& gui, const Scratch& scratch, ScratchMarks::value_type cell, const ui::Rect& rect,
                             Phrase name) {
    if (!scratch.toggle) {
        return {};
    }
    return gui.control({.id = cell_id(cell),
                        .rect = rect,
                        .role = ui::Role::toggle,
                        .name = std::move(name),
                        .state = {.selected = scratch.marks.contains(cell)},
                        .reach = scratch.reach,
                        .on_press = [toggle = scratch.toggle, cell] { toggle(cell); }});
}

std::string first_scratch_cell(const nim::Match& match) {
    const nim::Xray opening = nim::xray(match.rule(), match.position_at(0), match.position_at(0));
    return cell_id({0, opening.columns.empty() ? 0 : opening.columns.front().bag});
}

void draw_scratch_grid(ui::Gui& gui, const XrayLayout& film, const BoardView& view) {
    const std::vector<RowFacts> facts = row_facts(view, nullptr);
    if (film.labels.w > 0) {
        gui.fill({film.labels.x, film.header.y - 1, film.sums.right() - film.labels.x, ui::line::fine}, empty_edge);
    }
    for (std::size_t column = 0; column < film.columns.size(); ++column) {
        draw_heading(gui, film, column, view.hinted_bag == film.bags[column]);
    }
    for (std::size_t organ = 0; organ < film.lines.size(); ++organ) {
        const ui::Rect& line = film.lines[organ];
        for (std::size_t column = 0; column < film.columns.size(); ++column) {
            draw_cell(gui, view, crossing(film.columns[column], line), organ, film.bags[column]);
        }
        const nim::Count sum = scratch_sum(view.scratch.marks, organ);
        if (sum > 0) {
            draw_sum(gui, crossing(film.sums, line), sum,
                     film.kind == nim::XrayKind::drops && sum == facts[organ].left);
        }
        if (film.kind == nim::XrayKind::drops && sum > facts[organ].left) {
            const float left = film.columns.front().x;
            gui.fill({left, line.centre().y - ui::line::fine, film.columns.back().right() - left, ui::line::usual},
                     palette::red.faded(0.85F), ui::line::fine);
        }
        if (film.labels.w > 0) {
            draw_label(gui, crossing(film.labels, line), view, organ, facts[organ]);
        }
    }
}

} // namespace nim_game
