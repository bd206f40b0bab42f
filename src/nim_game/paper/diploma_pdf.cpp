#include "nim_game/paper/diploma_pdf.hpp"

#include "nim_game/exam/diploma.hpp"
#include "nim_game/paper/figures.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace nim_game {
namespace {

constexpr float border_width = 26;
constexpr float medallion_radius = 25;
constexpr float seal_radius = 50;

ui::Point round_from(ui::Point centre, float radius, float turns) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return centre + ui::Point{std::sin(angle), -std::cos(angle)} * radius;
}

/// Twins, of course: two hollow drops, then two solid ones.
void print_border_side(Pen& pen, ui::Point from, ui::Point to) {
    constexpr float pair_length = 40;
    constexpr float twin_offset = 7;
    const float length = distance(from, to) - 2 * medallion_radius;
    const ui::Point along = (to - from) * (1 / distance(from, to));
    // An odd number, so that both ends are alike.
    const int pairs = static_cast<int>(length / pair_length) | 1;
    for (int pair = 0; pair < pairs; ++pair) {
        const float middle = medallion_radius + length * (static_cast<float>(pair) + 0.5F) / static_cast<float>(pairs);
        for (const float offset : {-twin_offset, twin_offset}) {
            pen.draw(drop_shape(from + along * (middle + offset * (along.x == 0 ? 1.25F : 1)), 14),
                     {.fill = pair % 2 == 0 ? paper::Ink::white : paper::Ink::black, .line_width = 1});
        }
    }
}

/// Returns the room inside it.
ui::Rect print_border(Pen& pen, const ui::Rect& page) {
    const ui::Rect middle = page.inset(medallion_radius);
    const ui::Rect inner = middle.inset(border_width / 2);
    pen.box(middle.inset(-border_width / 2), 0, {.line_width = 3});
    pen.box(inner, 0, {.line_width = 1.6F});
    pen.box(inner.inset(4), 0, paints::fine);
    const std::array corners{middle.at(0, 0), middle.at(1, 0), middle.at(1, 1), middle.at(0, 1)};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const ui::Point corner = corners.at(side);
        print_border_side(pen, corner, corners.at((side + 1) % corners.size()));
        pen.circle(corner, medallion_radius - 1.5F, {.fill = paper::Ink::white, .line_width = 3});
        pen.circle(corner, medallion_radius - 6, paints::fine);
        pen.draw(heart_shape(corner + ui::Point{0, 1}, 22), paints::solid);
    }
    return inner;
}

void print_ribbon(Pen& pen, ui::Point centre, float degrees) {
    const auto placed = [&](std::string_view notation) {
        return paper::Path::from_svg(notation).placed(on_paper(centre), 1, degrees);
    };
    pen.draw(placed("M-14 0L14 0L14 88L0 76L-14 88Z"), {.fill = paper::Ink::black, .line_width = 1.5F});
    pen.draw(placed("M-9 0L-9 78M9 0L9 78"), {.line_width = 1.2F, .line = paper::Ink::white});
}

void print_seal(Pen& pen, ui::Point centre) {
    constexpr int scallops = 24;
    print_ribbon(pen, centre, 20);
    print_ribbon(pen, centre, -20);
    const auto at = [&](float radius, float scallop) {
        return on_paper(round_from(centre, radius, scallop / scallops));
    };
    const float dip = seal_radius - 5;
    paper::Path edge;
    edge.move_to(at(dip, 0));
    for (int index = 0; index < scallops; ++index) {
        const auto scallop = static_cast<float>(index);
        edge.curve_to(at(seal_radius + 2, scallop + 0.15F), at(seal_radius + 2, scallop + 0.85F), at(dip, scallop + 1));
    }
    edge.close();
    // A white rim parts it from the ribbons.
    pen.draw(edge, {.line_width = 6, .line = paper::Ink::white});
    pen.draw(edge, {.fill = paper::Ink::white, .line_width = 2});
    pen.circle(centre, seal_radius - 10, paints::usual);
    for (int index = 0; index < scallops; ++index) {
        pen.circle(round_from(centre, seal_radius - 14.5F, (static_cast<float>(index) + 0.5F) / scallops), 1.4F,
                   paints::solid);
    }
    pen.circle(centre, seal_radius - 19, paints::solid);
    pen.draw(heart_shape(centre + ui::Point{0, 1}, 36), paints::blank);
}

/// Returns the room above the line.
ui::Rect print_labelled_line(Pen& pen, ui::Rect rect, const Phrase& label) {
    pen.text(label, rect.cut_bottom(24), {.size = 13});
    pen.line(rect.at(0, 1), rect.at(1, 1), paints::usual);
    return rect;
}

void print_scrawl(Pen& pen, const ui::Rect& place) {
    const ui::Rect rect = place.fitted(scrawl_size);
    const float scale = rect.w / scrawl_size.w;
    for (const ScrawlStroke& stroke : scrawl) {
        pen.draw(paper::Path::from_svg(stroke.path).placed(on_paper(rect.origin()), scale),
                 {.line_width = stroke.width * scale * 0.8F});
    }
}

void print_diploma_foot(Pen& pen, ui::Rect rect, std::string_view date) {
    const DiplomaWords words;
    print_seal(pen, {rect.centre().x, rect.y + seal_radius});
    const std::vector<ui::Rect> sides = rect.inset(0, 14).columns(2, 2 * seal_radius + 90);
    pen.text(verbatim(date), print_labelled_line(pen, sides[0], words.under_date).inset(0, 5),
             {.face = ui::Face::heading, .size = 22, .valign = ui::Align::end});
    print_scrawl(pen, print_labelled_line(pen, sides[1], words.under_signature).cut_bottom(66).moved({0, -2}));
}

/// With a drop to either side.
void print_diploma_title(Pen& pen, const ui::Rect& rect, const Phrase& title) {
    const Lettering lettering{.face = ui::Face::heading, .size = 76};
    const ui::Rect room = rect.inset(70, 0);
    pen.text(title, room, lettering);
    const float reach = pen.measure(title, room.size(), lettering).w / 2 + 44;
    for (const float side : {-reach, reach}) {
        print_smiling_drop(pen, rect.centre() + ui::Point{side, 0}, 54);
    }
}

} // namespace

std::string diploma_pdf(std::string_view name, std::string_view date, const Stationery& stationery) {
    const DiplomaWords words;
    Pen pen(stationery, words.title);
    ui::Rect room = print_border(pen, pen.begin_page(paper::Orientation::landscape)).inset(50, 16);
    const ui::Rect foot = room.cut_bottom(138);
    const float share = room.h / 100;
    room.cut_top(3 * share);
    print_diploma_title(pen, room.cut_top(30 * share), words.title);
    pen.text(words.awarded_to, room.cut_top(13 * share), {.size = 18});
    const ui::Rect line = room.cut_top(24 * share).inset(30, 0);
    if (!name.empty() && pen.can_set(name)) {
        pen.text(verbatim(name), line.inset(0, 4), {.face = ui::Face::heading, .size = 52, .valign = ui::Align::end});
    }
    pen.line(line.at(0, 1), line.at(1, 1), paints::usual);
    pen.text(words.deed, room.inset(0, 12), {.size = 19});
    print_diploma_foot(pen, foot, date);
    return pen.bytes();
}

} // namespace nim_game
