#include "nim_game/menus/hospital.hpp"

#include "core/numbers.hpp"

#include <algorithm>
#include <numeric>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr float wall_width = 6;
// From one stop to the next: down past its three hearts, and across.
constexpr float stop_pitch = 80;
constexpr float least_stop_pitch = 75;
constexpr float least_stop_spacing = 71;
constexpr float widest_stop_spacing = 84;
constexpr std::size_t least_across = 2;
constexpr std::size_t most_across = 3;

/// One line, unless the name cannot be made to fit on it.
float plate_height(const ui::Canvas& canvas, const nim::Chapter& chapter, float width) {
    const float line = ward_plate_style(canvas).size + space::small;
    const bool fits =
        canvas.fits(core::authored(chapter.name), {width - space::medium, line}, ward_plate_style(canvas));
    return (fits ? line : 2 * line - space::hair) + space::small;
}

std::size_t across_in(std::size_t lines, std::size_t stops) {
    return std::max(least_across, core::divided_up(stops, lines));
}

float sum_of(const std::vector<float>& lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0F);
}

/// With the walls between them.
float span_of(const std::vector<float>& lengths) {
    return sum_of(lengths) + wall_width * static_cast<float>(lengths.size() - 1);
}

/// Lengths that fill `total`, as nearly equal as each one's least allows.
std::vector<float> shared_out(float total, std::vector<float> least) {
    std::vector<float> wanting = least;
    std::ranges::sort(wanting);
    float spare = total - span_of(least) + sum_of(least);
    while (wanting.size() > 1 && wanting.back() > spare / static_cast<float>(wanting.size())) {
        spare -= wanting.back();
        wanting.pop_back();
    }
    for (float& length : least) {
        length = std::max(length, spare / static_cast<float>(wanting.size()));
    }
    return least;
}

std::vector<float> least_widths(const ui::Canvas& canvas, const std::vector<std::size_t>& stops, std::size_t lines) {
    constexpr float narrowest = 160; ///< For the name on its plate.
    const float spacing = canvas.is_small() ? least_stop_spacing : widest_stop_spacing;
    std::vector<float> widths;
    for (const std::size_t count : stops) {
        const float line = spacing * static_cast<float>(across_in(lines, count));
        widths.push_back(std::max(narrowest, line + space::small));
    }
    return widths;
}

std::vector<float> least_heights(const std::vector<std::size_t>& stops) {
    std::vector<float> heights;
    for (const std::size_t count : stops) {
        const std::size_t lines = std::max<std::size_t>(2, core::divided_up(count, most_across));
        heights.push_back(stop_pitch * static_cast<float>(lines) + 2 * space::small);
    }
    return heights;
}

bool needs_two_storeys(const ui::Canvas& canvas, float width, const std::vector<std::size_t>& stops) {
    return !canvas.is_tall() && span_of(least_widths(canvas, stops, most_across)) > width;
}

/// To and fro, down the area.
std::vector<ui::Point> winding(const ui::Rect& area, std::size_t count, std::size_t across) {
    const std::vector<ui::Rect> lines = area.rows(core::divided_up(count, across), 0);
    std::vector<ui::Point> stops;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t line = index / across;
        const std::size_t place = line % 2 == 0 ? index % across : across - 1 - index % across;
        stops.push_back(lines[line].columns(across, 0)[place].centre() - ui::Point{0, space::small});
    }
    return stops;
}

/// Puts the picture and its plate in `front`, as high up as they go. The picture is as high as one `width` wide.
void place_picture(const ui::Canvas& canvas, ui::Rect front, float width, const nim::Chapter& chapter, Ward& ward) {
    constexpr float overlap = 12;
    const float plate = plate_height(canvas, chapter, front.w);
    ward.picture =
        front.cut_top(std::min(width * ward_picture_size.h / ward_picture_size.w, front.h - plate + overlap));
    ward.plate = {front.x - ui::line::fine, front.y - overlap, front.w + 2 * ui::line::fine, plate};
}

Ward as_floor(const ui::Canvas& canvas, const ui::Rect& walls, const nim::Chapter& chapter, std::size_t stops) {
    constexpr float picture_share = 0.4F;
    Ward ward{.walls = walls, .across = std::min(most_across, across_in(2, stops))};
    ui::Rect room = walls.inset(space::small);
    const ui::Rect front = room.cut_left(room.w * picture_share);
    place_picture(canvas, front, front.w, chapter, ward);
    const ui::Point to_middle{0, (room.bottom() - ward.plate.bottom()) / 2};
    ward.picture = ward.picture.moved(to_middle);
    ward.plate = ward.plate.moved(to_middle);
    ward.stops = winding(room.inset(space::small, 0), stops, ward.across);
    return ward;
}

/// Its picture is no higher than that of the narrowest wing, so that the plates are level.
Ward as_wing(const ui::Canvas& canvas, const ui::Rect& walls, const nim::Chapter& chapter, std::size_t stops,
             std::size_t lines, float narrowest) {
    Ward ward{.walls = walls, .across = across_in(lines, stops)};
    ui::Rect front = walls.inset(space::small);
    front.cut_bottom(least_stop_pitch * static_cast<float>(lines));
    place_picture(canvas, front, narrowest - 2 * space::small, chapter, ward);
    ui::Rect path = walls;
    path.cut_top(ward.plate.bottom() + space::small - walls.y);
    const float height = path.h - (core::divided_up(stops, ward.across) < lines ? 2 * space::large : 0);
    const float width = std::min(path.w - space::small, widest_stop_spacing * static_cast<float>(ward.across));
    ward.stops = winding(path.centred({width, height}), stops, ward.across);
    return ward;
}

} // namespace

std::vector<Ward> lay_out_wards(const ui::Canvas& canvas, const ui::Rect& room,
                                const std::vector<nim::Chapter>& chapters, const std::vector<std::size_t>& stops) {
    if (needs_two_storeys(canvas, room.w, stops)) {
        const std::ptrdiff_t half = std::ssize(stops) / 2;
        const std::vector<ui::Rect> storeys = room.rows(2, wall_width);
        std::vector<Ward> wards = lay_out_wards(canvas, storeys[0], {chapters.begin(), chapters.begin() + half},
                                                {stops.begin(), stops.begin() + half});
        std::ranges::copy(lay_out_wards(canvas, storeys[1], {chapters.begin() + half, chapters.end()},
                                        {stops.begin() + half, stops.end()}),
                          std::back_inserter(wards));
        return wards;
    }
    // A low window would rather have longer lines of stops than lose more of the picture.
    const std::size_t lines = canvas.is_small() && span_of(least_widths(canvas, stops, 2)) <= room.w ? 2 : 3;
    const std::vector<float> lengths = canvas.is_tall() ? shared_out(room.h, least_heights(stops))
                                                        : shared_out(room.w, least_widths(canvas, stops, lines));
    std::vector<Ward> wards;
    ui::Rect rest = room;
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        if (canvas.is_tall()) {
            wards.push_back(as_floor(canvas, rest.cut_top(lengths[index]), chapters[index], stops[index]));
            rest.cut_top(wall_width);
        } else {
            wards.push_back(as_wing(canvas, rest.cut_left(lengths[index]), chapters[index], stops[index], lines,
                                    std::ranges::min(lengths)));
            rest.cut_left(wall_width);
        }
    }
    return wards;
}

float least_building_height(const ui::Canvas& canvas, float width, const std::vector<std::size_t>& stops) {
    constexpr float storey_height = 300;
    const ui::Size roof = roof_of(canvas).size;
    const float storeys = needs_two_storeys(canvas, width - 4 * ui::line::thick, stops) ? 2 * storey_height : 0;
    return width * roof.h / roof.w + (canvas.is_tall() ? span_of(least_heights(stops)) : storeys) + 2 * space::hair;
}

} // namespace nim_game
