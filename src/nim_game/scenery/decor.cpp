#include "nim_game/scenery/decor.hpp"

#include <algorithm>
#include <array>

namespace nim_game {
namespace {

constexpr Decor theatre{.wall_top = {0x0f3440},
                        .wall_bottom = {0x1d5f66},
                        .dado = {0x132a38},
                        .floor = {0x132a38},
                        .light = {0xfff4c8},
                        .writing = {0xb9e0de}};

constexpr std::array<Decor, 7> wards{{
    {.ward = "first-aid",
     .wall_top = {0x62301c},
     .wall_bottom = {0x944924},
     .motif_cell = {128, 76},
     .dado = {0x16483f},
     .panelling = {.cell = {40, 36}, .mark = {36, 32}, .tint = 0.07F, .radius = 4, .is_staggered = false},
     .rail = {0xd9b48f},
     .floor = {0x38201a},
     .flooring = {.cell = {168, 40}, .mark = {84, 40}, .tint = 0.06F},
     .light = {0xffe0b8},
     .writing = {0xffdcc8}},
    {.ward = "patterns",
     .wall_top = {0x4a3210},
     .wall_bottom = {0x7a5412},
     .wallpaper = {.cell = {112, 38}, .mark = {56, 38}, .tint = 0.05F, .is_staggered = false},
     .motif_cell = {112, 76},
     .dado = {0x3f2414},
     .panelling = {.cell = {112, 108}, .mark = {88, 76}, .tint = 0.08F, .radius = 8, .is_staggered = false},
     .rail = {0xc99a4a},
     .floor = {0x22140f},
     .flooring = {.cell = {240, 32}, .mark = {236, 28}, .tint = 0.07F},
     .light = {0xffd777},
     .writing = {0xffe9b8}},
    {.ward = "x-ray",
     .wall_top = {0x0a1636},
     .wall_bottom = {0x1a4488},
     .wallpaper = {.cell = {160, 152}, .mark = {154, 146}, .tint = 0.04F, .radius = 12, .is_staggered = false},
     .motif_cell = {160, 152},
     .dado = {0x0e2248},
     .panelling = {.cell = {22, 108}, .mark = {8, 64}, .tint = 0.09F, .radius = 4, .is_staggered = false},
     .rail = {0x5cc8f0},
     .floor = {0x080f24},
     .flooring = {.cell = {64, 26}, .mark = {26, 4}, .tint = 0.1F},
     .light = {0x8fe0ff},
     .writing = {0xc4e6ff}},
    {.ward = "complications",
     .wall_top = {0x22164a},
     .wall_bottom = {0x553a9c},
     .wallpaper = {.cell = {190, 58}, .mark = {68, 28}, .tint = 0.06F, .radius = 8},
     .dado = {0x241a44},
     .panelling = {.cell = {104, 54}, .mark = {96, 46}, .tint = 0.08F, .radius = 12},
     .rail = {0x7fb844},
     .floor = {0x150f2a},
     .flooring = {.cell = {150, 52}, .mark = {140, 44}, .tint = 0.05F, .radius = 16},
     .light = {0xc8f5a0},
     .writing = {0xe0d2ff}},
    {.ward = "surgery",
     .wall_top = {0x0a3420},
     .wall_bottom = {0x136238},
     .wallpaper = {.cell = {96, 46}, .mark = {92, 42}, .tint = 0.06F},
     .dado = {0x2c3c48},
     .panelling = {.cell = {192, 108}, .mark = {186, 96}, .tint = 0.08F, .radius = 4, .is_staggered = false},
     .rail = {0xa9bccb},
     .floor = {0x0e2420},
     .flooring = {.cell = {104, 26}, .mark = {52, 26}, .tint = 0.06F},
     .light = {0xf0fff4},
     .writing = {0xc8f2dc}},
    {.ward = "rare-cases",
     .wall_top = {0x4a1430},
     .wall_bottom = {0x86284e},
     .wallpaper = {.cell = {128, 38}, .mark = {10, 38}, .tint = 0.05F, .is_staggered = false},
     .motif_cell = {128, 76},
     .dado = {0x2e1420},
     .panelling = {.cell = {84, 108}, .mark = {68, 80}, .tint = 0.08F, .radius = 16, .is_staggered = false},
     .rail = {0xe0b45c},
     .floor = {0x1c0d16},
     .flooring = {.cell = {120, 30}, .mark = {60, 30}, .tint = 0.06F},
     .light = {0xffd9c0},
     .writing = {0xffe0ea}},
    {.ward = "night-shift",
     .wall_top = {0x0c0f2e},
     .wall_bottom = {0x232a66},
     .motif_cell = {128, 76},
     .dado = {0x141838},
     .panelling = {.cell = {136, 108}, .mark = {120, 84}, .tint = 0.06F, .radius = 8, .is_staggered = false},
     .rail = {0x8f86d8},
     .floor = {0x0a0b20},
     .flooring = {.cell = {128, 32}, .mark = {64, 32}, .tint = 0.05F},
     .light = {0xffe9a8},
     .writing = {0xd4d8ff}},
}};

} // namespace

const Decor& decor_of(std::string_view ward) {
    const auto found = std::ranges::find(wards, ward, &Decor::ward);
    return found == wards.end() ? theatre : *found;
}

} // namespace nim_game
