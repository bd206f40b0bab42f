#include "nim_game/board/xray_parts.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;

constexpr ui::Color lonely_column{0x222f3b};

/// Where one organ's bags of one size go. Those of a split vein are one above another, or if there is no room for that
/// all in one place.
std::vector<ui::Rect> bag_places(const BoardLayout& layout, std::size_t organ, std::size_t column, int count) {
    constexpr float tallest_bag = 50;
    constexpr float least_share = 38;
    const XrayLayout& film = layout.xray.value();
    const std::size_t bags = static_cast<std::size_t>(count);
    if (film.holds_drops) {
        const float margin = std::min(6.F, film.cell.h / 6);
        return std::vector(bags, layout.bag(organ, column).inset(-margin - 1, -margin));
    }
    const ui::Rect place = crossing(film.columns[column], layout.rows[organ].panel);
    const bool is_shared = place.h < least_share * static_cast<float>(count);
    std::vector<ui::Rect> places = is_shared || bags == 0 ? std::vector(bags, place) : place.rows(bags, 0);
    for (ui::Rect& rect : places) {
        rect = rect.centred({rect.w - space::hair, std::min({std::max(rect.h * 0.7F, 26.F), rect.h, tallest_bag})});
    }
    return places;
}

void write_size(ui::Gui& gui, const ui::Rect& bag, nim::Count size, std::ptrdiff_t sharing) {
    if (sharing == 1) {
        ui::write_what_fits(gui, {numeral(size)}, bag, ui::heading(type::label));
        return;
    }
    ui::write_what_fits(gui,
                        {tr("so many bags of a size", "{number}x{size}").with("number", sharing).with("size", size),
                         tr("so many bags", "x{number}").with("number", sharing)},
                        bag.inset(1, 0), ui::heading(type::body));
}

void draw_column(ui::Gui& gui, const BoardLayout& layout, std::size_t index, const nim::XrayColumn& column) {
    const XrayLayout& film = layout.xray.value();
    std::vector<ui::Rect> bags;
    for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
        const std::vector<ui::Rect> places = bag_places(layout, organ, index, column.per_organ[organ]);
        bags.insert(bags.end(), places.begin(), places.end());
    }
    for (std::size_t second = 1; second < bags.size(); second += 2) {
        if (bags[second - 1] != bags[second]) {
            draw_twin_line(gui, bags[second - 1], bags[second]);
        }
    }
    for (std::size_t bag = 0; bag < bags.size(); ++bag) {
        const bool is_last = bag + 1 == bags.size();
        if (is_last || bags[bag] != bags[bag + 1]) {
            draw_bag(gui, bags[bag], is_last && column.odd() && film.has_verdict());
            if (!film.holds_drops) {
                write_size(gui, bags[bag], column.bag, std::ranges::count(bags, bags[bag]));
            }
        }
    }
}

} // namespace

void draw_bag(ui::Canvas& canvas, const ui::Rect& rect, bool stands_out) {
    const float side = std::min(rect.w, rect.h);
    const float edge = side < ui::extent::icon ? ui::line::fine : ui::line::thin;
    canvas.box(rect, std::min(space::medium, side * 0.3F), stands_out ? xray_color::lonely_bag : xray_color::bag,
               {stands_out ? palette::focus : palette::sky, stands_out ? edge + ui::line::fine : edge});
}

void draw_twin_line(ui::Canvas& canvas, const ui::Rect& upper, const ui::Rect& lower) {
    const float width = std::clamp(upper.h / 8, ui::line::usual, space::small);
    const ui::Point top = upper.at(0.5F, 1);
    const ui::Point bottom = lower.at(0.5F, 0);
    canvas.fill({top.x - width / 2, top.y, width, bottom.y - top.y}, palette::cream);
    for (const ui::Point knot : {top, bottom}) {
        canvas.fill(ui::Rect::around(knot, ui::Size{2.4F, 1.8F} * width), palette::cream, width * 0.9F);
    }
}

void draw_heading(ui::Gui& gui, const XrayLayout& film, std::size_t column, bool is_hinted) {
    const ui::Rect place = crossing(film.columns[column], film.header);
    if (is_hinted) {
        gui.box(film.columns[column], ui::radius::small, palette::none, {palette::cream, ui::line::thin});
        gui.fill(place, palette::cream, ui::radius::small);
    }
    gui.text(numeral(film.bags[column]), place.inset(0, ui::line::fine).moved({0, 1}),
             ui::heading(type::label, is_hinted ? palette::ink : palette::sky));
}

void draw_bags(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const nim::Xray& shown) {
    const XrayLayout& film = layout.xray.value();
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        const bool stands_out = film.has_verdict() && shown.columns[index].odd();
        gui.fill(film.columns[index], stands_out ? lonely_column : xray_color::column, ui::radius::small);
        draw_heading(gui, film, index, view.hinted_bag == film.bags[index]);
    }
    draw_groups(gui, layout, view.match.rule(), view.left());
    for (std::size_t index = 0; index < film.columns.size(); ++index) {
        draw_column(gui, layout, index, shown.columns[index]);
    }
}

} // namespace nim_game
