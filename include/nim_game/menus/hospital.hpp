#pragma once

#include "nim/levels.hpp"
#include "nim_game/poses.hpp"
#include "ui/gui.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

// The building on the map, cut open to show a ward for each chapter.

namespace nim_game {

/// Where a ward's parts are. Wards stand side by side, or in a tall window one above another.
struct Ward {
    ui::Rect walls;
    ui::Rect picture;
    ui::Rect plate;
    std::vector<ui::Point> stops; ///< For its levels and its exam, along a winding vein.
    std::size_t across = 1;       ///< How many stops there are between bends.
};

/// `stops` has each chapter's number of them.
std::vector<Ward> lay_out_wards(const ui::Canvas& canvas, const ui::Rect& room,
                                const std::vector<nim::Chapter>& chapters, const std::vector<std::size_t>& stops);
/// With its roof. Where wards cannot all stand side by side, it may be more than the window has.
float least_building_height(const ui::Canvas& canvas, float width, const std::vector<std::size_t>& stops);

struct Roof {
    std::string_view art;
    ui::Size size;
    ui::Rect sign; ///< In the picture.
};

Roof roof_of(const ui::Canvas& canvas);
ui::TextStyle ward_plate_style(const ui::Canvas& canvas);
inline constexpr ui::Size ward_picture_size{220, 170};

ui::Color ward_color(std::size_t chapter);
inline constexpr ui::Color locked_color{0x4b4460};

void draw_night(ui::Canvas& canvas, float ground);
/// Draws the roof across the top of `building`, and returns the room for wards below it.
ui::Rect draw_building(ui::Canvas& canvas, ui::Rect building);
/// The vein is lit as far as the first `open` stops. `host` is the look on its host's face.
void draw_ward(ui::Canvas& canvas, const Ward& ward, const nim::Chapter& chapter, ui::Color color, std::size_t open,
               DoctorFace host);

} // namespace nim_game
