#include "core/random.hpp"
#include "nim_game/menus/hospital.hpp"
#include "nim_game/scenery/cast.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr std::array<ui::Color, 6> ward_colors{
    {{0xe8805f}, {0xe0a93b}, {0x3f8fd0}, {0x8a5cc7}, {0x2fa58a}, {0xd8578a}}};
constexpr ui::Color zenith{0x141238};
constexpr ui::Color horizon{0x1d5f66};
constexpr ui::Color street{0x132a38};
constexpr ui::Color starlight{0xb9c4e8};
constexpr float picture_corner = 18;

void draw_vein_through(ui::Canvas& canvas, const Ward& ward, ui::Color color, std::size_t open) {
    constexpr float sag = 10;
    constexpr float widest_bend = 68;
    for (std::size_t index = 1; index < ward.stops.size(); ++index) {
        const ui::Point from = ward.stops[index - 1];
        const ui::Point to = ward.stops[index];
        ui::Point bend{0, sag};
        if (index % ward.across == 0) {
            const float to_wall = std::min(from.x - ward.walls.x, ward.walls.right() - from.x);
            bend = {std::min(widest_bend, to_wall + space::hair) * (index / ward.across % 2 == 1 ? 1.F : -1.F), 0};
        }
        canvas.curve({from, lerp(from, to, 0.1F) + bend, lerp(from, to, 0.9F) + bend, to},
                     {{palette::ink, 15}, {index < open ? color : locked_color, 8}});
    }
}

/// A place that is lower than the picture shows its middle.
void draw_picture(ui::Canvas& canvas, const ui::Rect& place, const nim::Chapter& chapter) {
    const ui::Rect whole = place.centred(ward_picture_size * (place.w / ward_picture_size.w));
    const bool is_cropped = whole.h > place.h + 1;
    canvas.clipped(place, [&] { canvas.sprite("map/" + chapter.id, whole); });
    const float corner = is_cropped ? ui::radius::small : picture_corner * place.w / ward_picture_size.w;
    canvas.box(place.inset(-ui::line::fine), corner + ui::line::fine, palette::none,
               {palette::ink, ui::line::usual + 1});
}

/// In a round frame at the picture's corner.
void draw_host(ui::Canvas& canvas, const Ward& ward, ui::Color color, nim::Opponent host, DoctorFace face) {
    constexpr float largest = 70;
    const float side = std::min({largest, ward.picture.h - space::medium, ward.picture.w * 0.36F});
    const ui::Rect frame{ward.plate.right() - side + space::hair, ward.picture.y - space::small, side, side};
    canvas.box(frame, side / 2, mix(color, palette::cream, 0.7F), {palette::ink, ui::line::usual});
    draw_portrait(canvas, frame.inset(-ui::line::fine), host, face);
}

} // namespace

Roof roof_of(const ui::Canvas& canvas) {
    if (canvas.is_tall()) {
        return {.art = "map/narrow-roof", .size = {540, 150}, .sign = {111, 84, 302, 54}};
    }
    return {.art = "map/roof", .size = {1200, 110}, .sign = {403, 50, 394, 46}};
}

ui::TextStyle ward_plate_style(const ui::Canvas& canvas) {
    ui::TextStyle style = ui::heading(canvas.is_small() ? ui::type::body : ui::type::label, palette::ink);
    style.wrap = true;
    return style;
}

ui::Color ward_color(std::size_t chapter) {
    return ward_colors.at(chapter % ward_colors.size());
}

void draw_night(ui::Canvas& canvas, float ground) {
    constexpr int stars = 70;
    const ui::Rect view = canvas.view();
    canvas.set_layer(ui::Layer::backdrop);
    for (const ui::Rect& band : ui::Rect{0, 0, view.w, ground}.rows(40, -1)) {
        canvas.fill(band, mix(zenith, horizon, band.y / ground));
    }
    canvas.fill({0, ground, view.w, view.h - ground}, street);
    core::Random random(7);
    for (int star = 0; star < stars; ++star) {
        const ui::Point place{view.w * random.fraction(), ground * 0.6F * random.fraction()};
        const float size = ui::line::thin + static_cast<float>(star % 3);
        canvas.fill(ui::Rect::around(place, {size, size}), starlight, size);
    }
    canvas.set_layer(ui::Layer::content);
}

ui::Rect draw_building(ui::Canvas& canvas, ui::Rect building) {
    const Roof roof = roof_of(canvas);
    const float scale = building.w / roof.size.w;
    const ui::Rect top = building.cut_top(roof.size.h * scale);
    canvas.fill(building.inset(ui::line::thick, -ui::line::fine), palette::ink, ui::line::thick);
    canvas.sprite(std::string(roof.art), top);
    const ui::Rect sign{top.x + roof.sign.x * scale, top.y + roof.sign.y * scale, roof.sign.w * scale,
                        roof.sign.h * scale};
    ui::TextStyle style = ui::heading(ui::type::title);
    style.wrap = canvas.is_tall();
    canvas.text(tr("St. Bouton's Hospital"), sign, style);
    return building.inset(2 * ui::line::thick, space::hair);
}

void draw_ward(ui::Canvas& canvas, const Ward& ward, const nim::Chapter& chapter, ui::Color color, std::size_t open,
               DoctorFace host) {
    canvas.fill(ward.walls, mix(color, palette::ink, open > 0 ? 0.55F : 0.72F), ui::radius::control);
    draw_picture(canvas, ward.picture, chapter);
    draw_host(canvas, ward, color, chapter.host, host);
    canvas.box(ward.plate, ui::radius::control, palette::cream, {palette::ink, ui::line::usual});
    const ui::Canvas::Passage plate = canvas.aside();
    canvas.text(core::authored(chapter.name), ward.plate.inset(space::small, space::hair), ward_plate_style(canvas));
    draw_vein_through(canvas, ward, color, open);
}

} // namespace nim_game
