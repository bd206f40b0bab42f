#include "nim_game/sketch/slate.hpp"

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr float drop_shape = 1.3F; ///< Height over width.
constexpr float widest_drop = 76;
constexpr float widest_bagged_drop = 46;
constexpr float strip_height = 32; ///< Of a line of text at its least size.
constexpr float padding = 0.2F;    ///< Round the drops in a bag, in drops.

/// In drops across and down.
ui::Size shape_of(const SlateNeeds& needs, nim::Count bag) {
    if (needs.is_flat) {
        return {static_cast<float>(bag), 1};
    }
    const float lines = bag >= 8 && needs.is_upright ? 4 : std::min(static_cast<float>(bag), 2.F);
    return {static_cast<float>(bag) / lines, lines};
}

float column_width(const SlateNeeds& needs, nim::Count bag, float pitch) {
    const float least = needs.is_touched ? ui::extent::control : ui::space::large + space::hair;
    return std::max(least, (shape_of(needs, bag).w + 4 * padding) * pitch * static_cast<float>(needs.stack));
}

float width_at(const SlateNeeds& needs, float pitch) {
    float width = static_cast<float>(needs.places) * pitch;
    for (const nim::Count bag : needs.bags) {
        width += column_width(needs, bag, pitch);
    }
    return width;
}

/// How many drops high a row is, with room for the lines between rows.
float row_shape(const SlateNeeds& needs) {
    return drop_shape * (needs.bags.empty() ? 1.45F : shape_of(needs, needs.bags.front()).h + 0.75F);
}

/// The width of the largest drops that fit a row.
float drop_width(const SlateNeeds& needs, ui::Size row) {
    float drop = std::min(needs.bags.empty() ? widest_drop : widest_bagged_drop, row.h / row_shape(needs));
    while (drop > 2 && width_at(needs, drop) > row.w) {
        drop *= 0.96F;
    }
    return drop;
}

} // namespace

Slate::Slate(const ui::Canvas& canvas, const ui::Rect& rect, SlateNeeds wanted)
    : needs(std::move(wanted)), whole(rect) {
    constexpr float least_width_for_organs = 260;
    constexpr float widest_organ = 96;
    const float organs = static_cast<float>(needs.organs);
    ui::Rect room = rect.inset(std::min(space::medium, rect.w / 24), std::min(space::medium, rect.h / 20));
    verdict = room.cut_bottom(needs.verdict ? strip_height * canvas.text_scale() : 0);
    room.cut_bottom(needs.verdict ? space::hair : 0);
    const bool has_header = !needs.bags.empty() && room.h / (organs + 1) >= strip_height;
    const float head = has_header ? strip_height : 0;
    float height = (room.h - head) / organs;
    const float organ_width =
        room.w < least_width_for_organs ? 0 : std::min({height * 1.1F, room.w * 0.13F, widest_organ});
    const float count_width = height < strip_height - space::hair ? 0 : std::clamp(room.w * 0.09F, 30.F, 56.F);
    const float width = room.w - organ_width - count_width - space::small;
    SlateNeeds upright = needs;
    upright.is_upright = true;
    needs.is_upright = drop_width(upright, {width, height}) > 1.15F * drop_width(needs, {width, height});
    SlateNeeds flat = needs;
    flat.is_flat = true;
    needs.is_flat = needs.may_lie_flat && drop_width(flat, {width, height}) > drop_width(needs, {width, height});
    const float drop = drop_width(needs, {width, height});
    pitch = {drop, drop * drop_shape};
    const bool has_trees = !needs.trees.empty();
    height =
        has_trees ? height : std::min(height, std::max(drop * row_shape(needs) * 1.25F, 1.5F * ui::extent::control));
    const float spread =
        std::min(width / std::max(width_at(needs, drop), 1.F), needs.is_touched || needs.may_lie_flat ? 1.6F : 1.25F);
    // A tree takes all the width that the bags leave.
    const float spare = has_trees ? width - width_at(needs, drop) * spread : 0;
    room = room.centred({room.w - width + width_at(needs, drop) * spread + spare, head + height * organs});
    header = room.cut_top(head);
    for (ui::Rect row : room.rows(needs.organs, 0)) {
        rows.push_back({.whole = row, .organ = row.cut_left(organ_width), .count = row.cut_right(count_width)});
    }
    room.cut_left(organ_width + space::hair);
    line = room.cut_left(static_cast<float>(needs.places) * drop * spread + spare);
    for (std::size_t organ = 0; organ < needs.trees.size(); ++organ) {
        const ui::Rect& row = rows[organ].whole;
        rows[organ].tree = TreeLayout(needs.trees[organ], needs.trees[organ].size(),
                                      ui::Rect{line.x, row.y, line.w, row.h}.inset(0, ui::line::fine));
    }
    for (const nim::Count bag : needs.bags) {
        columns.push_back(room.cut_left(column_width(needs, bag, drop) * spread));
    }
}

ui::Rect Slate::place(const nim::Spot& spot) const {
    if (const TreeLayout& tree = rows[spot.organ].tree; !tree.empty()) {
        return tree.cells[static_cast<std::size_t>(spot.place)];
    }
    const float width = line.w / static_cast<float>(std::max<nim::Count>(needs.places, 1));
    return ui::Rect::around(
        {line.x + (static_cast<float>(spot.place) + 0.5F) * width, rows[spot.organ].whole.centre().y},
        {width, pitch.h});
}

ui::Rect Slate::cell(std::size_t organ, nim::Count bag) const {
    const ui::Rect& column =
        columns.at(static_cast<std::size_t>(std::ranges::find(needs.bags, bag) - needs.bags.begin()));
    return {column.x, rows[organ].whole.y, column.w, rows[organ].whole.h};
}

ui::Size Slate::bag_size(nim::Count bag) const {
    const ui::Size shape = shape_of(needs, bag);
    return {(shape.w + 2 * padding) * pitch.w, shape.h * pitch.h + 2 * padding * pitch.w};
}

ui::Rect Slate::holder(const nim::Grouping& grouping, std::size_t bunch) const {
    const nim::Bunch& own = grouping.bunches[bunch];
    if (!own.is_bag()) {
        const ui::Rect first = place({own.organ, own.first});
        return ui::Rect{first.x, first.y, first.w * static_cast<float>(own.drops), first.h}.inset(first.w / 24,
                                                                                                  -pitch.w / 10);
    }
    const auto shares_cell = [&](const nim::Bunch& other) {
        return other.is_bag() && other.organ == own.organ && other.drops == own.drops;
    };
    const auto begin = grouping.bunches.begin();
    const std::ptrdiff_t before = std::count_if(begin, begin + static_cast<std::ptrdiff_t>(bunch), shares_cell);
    const std::ptrdiff_t all = std::ranges::count_if(grouping.bunches, shares_cell);
    return cell(own.organ, own.drops)
        .columns(static_cast<std::size_t>(all), 0)[static_cast<std::size_t>(before)]
        .centred(bag_size(own.drops));
}

ui::Rect Slate::place(const nim::Grouping& grouping, std::size_t bunch, nim::Count drop) const {
    const nim::Bunch& own = grouping.bunches[bunch];
    if (!own.is_bag()) {
        return place({own.organ, own.first + drop});
    }
    const ui::Rect inside = holder(grouping, bunch).inset(padding * pitch.w);
    const nim::Count lines = static_cast<nim::Count>(shape_of(needs, own.drops).h);
    const nim::Count across = drop / lines;
    return {inside.x + pitch.w * static_cast<float>(across), inside.y + pitch.h * static_cast<float>(drop % lines),
            pitch.w, pitch.h};
}

ui::Size slate_size(const SlateNeeds& needs) {
    constexpr float furniture = 130;
    constexpr float tree_height = 84;
    const float drop = needs.bags.empty() ? 30 : 18;
    const float strips = (needs.verdict ? strip_height : 0) + (needs.bags.empty() ? 0 : strip_height);
    return {width_at(needs, drop) + furniture,
            static_cast<float>(needs.organs) *
                    std::max(drop * row_shape(needs), needs.trees.empty() ? 0 : tree_height) +
                strips + 2 * space::medium};
}

} // namespace nim_game
