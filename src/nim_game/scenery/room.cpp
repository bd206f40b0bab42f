#include "nim_game/scenery/room.hpp"

#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/rules.hpp"

#include <fmt/format.h>

#include <array>

namespace nim_game {
namespace {

constexpr float side_width = 276;
constexpr float tile = 64;
constexpr ui::Color wall_top{0x0f3440};
constexpr ui::Color wall_bottom{0x1d5f66};
constexpr ui::Color grout = ui::Color{0xbfffff}.faded(0.06F);

// Bands one shade apart look like a gradient, and cost no texture.
void draw_wall(ui::Canvas& canvas, float floor) {
    const float width = canvas.view().w;
    const std::vector<ui::Rect> bands = ui::Rect{0, 0, width, floor}.rows(44, -1);
    for (const ui::Rect& band : bands) {
        canvas.fill(band, mix(wall_top, wall_bottom, band.y / floor));
    }
    for (int line = 1; static_cast<float>(line) * tile < floor; ++line) {
        canvas.fill({0, floor - static_cast<float>(line) * tile, width, 2}, grout);
    }
    for (int line = 0; static_cast<float>(line) * tile < width; ++line) {
        canvas.fill({std::fmod(width / 2, tile) + static_cast<float>(line) * tile, 0, 2, floor}, grout);
    }
    canvas.fill({0, floor, width, canvas.view().h - floor}, ui::Color{0x132a38});
    canvas.fill({0, floor, width, 9}, ui::Color{0x0c1c27});
}

// Its two sloping sides are pictures, and the wide middle a plain fill.
void draw_lamplight(ui::Canvas& canvas, const Room& room) {
    constexpr ui::Color light = ui::Color{0xfff4c8}.faded(0.07F);
    constexpr float spread = 240;
    const float top = room.monitor.centre().y;
    const ui::Rect middle{std::round(room.monitor.x + 60), top, room.monitor.w - 120, room.bar.y - 14 - top};
    const auto side = [&](float x, float apex) {
        canvas.add(ui::Figure{{x, top, spread, middle.h},
                              fmt::format(R"(<path d="M{} 0L0 {}H{}Z" fill="#{:06x}" opacity="{:.3f}"/>)", apex,
                                          middle.h, spread, light.rgb, light.alpha / 255.0)});
    };
    side(middle.x - spread, spread);
    side(middle.right(), 0);
    canvas.fill(middle, light);
}

void draw_furniture(ui::Canvas& canvas, const Room& room, Dressing dressing) {
    const ui::Rect stage = canvas.stage();
    if (stage.x > 190) {
        canvas.sprite("room/cabinet", {stage.x - 180, room.floor - 288, 170, 300});
    }
    if (stage.x > 130) {
        canvas.sprite("room/plant", {stage.right(), room.floor - 188, 120, 200});
    }
    if (dressing == Dressing::furnished) {
        canvas.sprite("room/window", {room.heart.centre().x - 104, room.heart.y - 226, 187, 204});
        canvas.sprite("room/shelf", {room.doctor.centre().x - 86, room.doctor.y - 138, 198, 117});
    }
}

void draw_trace(ui::Canvas& canvas, const ui::Rect& rect, float beat, ui::Color color) {
    constexpr std::array<ui::Point, 9> shape{{{0, 0.5F},
                                              {0.3F, 0.5F},
                                              {0.38F, 0.33F},
                                              {0.45F, 0.5F},
                                              {0.53F, 0.5F},
                                              {0.61F, 0},
                                              {0.69F, 1},
                                              {0.76F, 0.5F},
                                              {1, 0.5F}}};
    std::array<ui::Point, shape.size()> points;
    std::ranges::transform(shape, points.begin(), [&](ui::Point point) { return rect.at(point.x, point.y); });
    canvas.polyline(points, {color, 3});
    // The spark is on the spike as the heart squeezes.
    const float along = std::fmod(beat + 0.55F, 1.0F);
    for (std::size_t index = 1; index < shape.size(); ++index) {
        const ui::Point from = shape.at(index - 1);
        if (along >= from.x && along < shape.at(index).x) {
            const float amount = ui::progress(along, from.x, shape.at(index).x);
            canvas.fill(ui::Rect::around(lerp(points.at(index - 1), points.at(index), amount), {9, 9}),
                        ui::Color{0xffffff}, 5);
        }
    }
}

} // namespace

Room::Room(const ui::Canvas& canvas) {
    ui::Rect stage = canvas.stage();
    floor = stage.bottom() - 156;
    monitor = {stage.centre().x - 260, stage.y + 14, 520, 82};
    const float growth = std::min(stage.w / ui::design_width, stage.h / ui::design_height);
    bar = stage.cut_bottom(78).inset(20, 0).cut_top(62);
    const float side = std::max(side_width * growth, (stage.w - 900) / 2);
    const ui::Rect left = stage.cut_left(side);
    const ui::Rect right = stage.cut_right(side);
    centre = {stage.x, monitor.bottom() + 14, stage.w, bar.y - 10 - monitor.bottom() - 14};
    const float corner_height = std::min(56 + 52 * (canvas.text_scale() - 0.6F), centre.y - monitor.y);
    corner = {left.x + 22, monitor.y, monitor.x - left.x - 40, corner_height};
    heart = heart_standing({left.centre().x - 8, floor + 16}, 316 * growth);
    doctor = doctor_standing({right.centre().x + 10, floor + 20}, 428 * growth);
    heart_speech = {left.x + 12, corner.bottom() + 4, side - 26, heart.y - corner.bottom() - 4};
    doctor_speech = {right.x + 14, right.y + 10, side - 26, doctor.y - right.y - 26};
}

void draw_room(ui::Gui& gui, const Room& room, Dressing dressing) {
    gui.set_layer(ui::Layer::backdrop);
    draw_wall(gui, room.floor);
    gui.set_layer(ui::Layer::content);
    draw_furniture(gui, room, dressing);
}

void draw_monitor(ui::Gui& gui, const Room& room, const Phrase& text, float beat, ui::Color color) {
    draw_lamplight(gui, room);
    for (const float across : {0.16F, 0.84F}) {
        gui.fill({room.monitor.at(across, 0).x - 4, 0, 8, room.monitor.y + 4}, ui::palette::ink);
    }
    gui.box(room.monitor, 24, ui::Color{0xc7d3dc}, {ui::palette::ink, 5});
    gui.box(room.monitor.inset(11), 15, ui::Color{0x0a211f}, {ui::palette::ink, 4});
    ui::Rect screen = room.monitor.inset(28, 18);
    const ui::TextStyle style = ui::heading(36, mix(color, ui::Color{0xffffff}, 0.7F));
    const float trace = std::clamp((screen.w - gui.text_width(text, style)) / 2 - 18, 48.F, 108.F);
    draw_trace(gui, screen.cut_left(trace).inset(0, 3), beat, color);
    draw_trace(gui, screen.cut_right(trace).inset(0, 3), beat, color);
    gui.text(text, screen.inset(12, 0), style);
}

void draw_corner(ui::Gui& gui, const Room& room, const Phrase& title, const nim::Variant& variant) {
    ui::Rect area = room.corner;
    gui.text(title, area.cut_top(28 + 16 * (gui.text_scale() - 1)),
             ui::heading(24, ui::palette::cream, ui::Align::start));
    ui::TextStyle style = ui::paragraph(18, ui::Color{0xb9e0de}, ui::Align::start);
    style.valign = ui::Align::start;
    gui.text(rule_summary(variant, "\n"), area, style);
}

} // namespace nim_game
