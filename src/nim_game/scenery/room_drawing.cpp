#include "nim_game/scenery/room.hpp"

#include "nim_game/words/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr float tile = 64;
constexpr ui::Color wall_top{0x0f3440};
constexpr ui::Color wall_bottom{0x1d5f66};
constexpr ui::Color lino{0x132a38};
constexpr ui::Color skirting{0x0c1c27};
constexpr ui::Color screen_glass{0x0a211f};
constexpr ui::Color rule_ink{0xb9e0de};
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
    canvas.fill({0, floor, width, canvas.view().h - floor}, lino);
    canvas.fill({0, floor, width, 9}, skirting);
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

void draw_furniture(ui::Canvas& canvas, const Room& room) {
    const ui::Rect stage = canvas.stage();
    if (canvas.is_tall()) {
        return;
    }
    if (stage.x > 190) {
        canvas.sprite("room/cabinet", {stage.x - 180, room.floor - 288, 170, 300});
    }
    if (stage.x > 130) {
        canvas.sprite("room/plant", {stage.right(), room.floor - 188, 120, 200});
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
                        ui::palette::white, 5);
        }
    }
}

void draw_counter(ui::Canvas& canvas, const Room& room, const nim::Variant& variant) {
    const ui::Rect front = ui::Rect{0, room.corner.y, canvas.view().w, room.corner.h};
    canvas.box(front.inset(-ui::line::usual, 0), 0, lino, {ui::palette::ink, ui::line::usual});
    const ui::TextStyle style = ui::paragraph(ui::type::body, ui::palette::cream);
    const ui::Rect box = room.corner.inset(0, ui::line::thick);
    const bool has_lines = canvas.fits(rule_summary(variant, "\n"), box.size(), style);
    canvas.text(rule_summary(variant, has_lines ? "\n" : " "), box, style);
}

} // namespace

void draw_room(ui::Gui& gui, const Room& room) {
    gui.set_layer(ui::Layer::backdrop);
    draw_wall(gui, room.floor);
    gui.set_layer(ui::Layer::content);
    draw_furniture(gui, room);
}

void draw_monitor(ui::Gui& gui, const Room& room, const Phrase& text, float beat, ui::Color color) {
    constexpr float least_trace = 36;
    constexpr float longest_trace = 108;
    const bool is_small = gui.is_small();
    if (!is_small) {
        draw_lamplight(gui, room);
    }
    for (const float across : {0.16F, 0.84F}) {
        gui.fill({room.monitor.at(across, 0).x - space::hair, 0, space::small, room.monitor.y + space::hair},
                 ui::palette::ink);
    }
    const float bezel = is_small ? ui::line::thick : space::small + ui::line::thin;
    const float radius = is_small ? ui::radius::control : ui::radius::panel;
    gui.box(room.monitor, radius, ui::palette::steel, {ui::palette::ink, is_small ? ui::line::thin : ui::line::usual});
    gui.box(room.monitor.inset(bezel), radius - bezel, screen_glass, {ui::palette::ink, ui::line::fine});
    ui::Rect screen = room.monitor.inset(2 * bezel + ui::line::fine, bezel + ui::line::fine);
    ui::TextStyle style =
        ui::heading(is_small ? ui::type::label : ui::type::title, mix(color, ui::palette::white, 0.7F));
    const float trace = std::min((screen.w - gui.text_width(text, style)) / 2 - space::medium, longest_trace);
    if (trace >= least_trace) {
        draw_trace(gui, screen.cut_left(trace).inset(0, space::small), beat, color);
        draw_trace(gui, screen.cut_right(trace).inset(0, space::small), beat, color);
    }
    style.wrap = !gui.fits(text, screen.size(), style);
    gui.text(text, screen, style);
}

void draw_corner(ui::Gui& gui, const Room& room, const Phrase& title, const nim::Variant& variant) {
    ui::TextStyle name = ui::heading(gui.is_tall() ? ui::type::title : ui::type::label);
    name.wrap = gui.is_small();
    if (gui.is_tall()) {
        gui.text(title, room.doctor_speech.inset(space::small), name);
        draw_counter(gui, room, variant);
        return;
    }
    name.align = ui::Align::start;
    name.valign = ui::Align::start;
    ui::Rect area = room.corner;
    area.cut_top(gui.text(title, {area.x, area.y, area.w, area.h / 3}, name).h + space::hair);
    ui::TextStyle style = ui::paragraph(ui::type::body, rule_ink, ui::Align::start);
    style.valign = ui::Align::start;
    gui.text(rule_summary(variant, "\n"), area, style);
}

} // namespace nim_game
