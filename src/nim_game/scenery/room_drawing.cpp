#include "nim_game/scenery/room.hpp"

#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/decor.hpp"
#include "nim_game/words/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr ui::Color screen_glass{0x0a211f};

// Its two sloping sides are pictures, and the wide middle a plain fill.
void draw_lamplight(ui::Canvas& canvas, const Room& room) {
    const ui::Color light = decor_of(room.ward).light.faded(0.07F);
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
    const float along = throb_of(beat);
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
    const Decor& decor = decor_of(room.ward);
    canvas.box(front.inset(-ui::line::usual, 0), 0, decor.dado, {ui::palette::ink, ui::line::usual});
    if (!decor.ward.empty()) {
        canvas.box({-ui::line::thin, front.y - ui::line::thick, front.w + 2 * ui::line::thin, 2 * ui::line::thick}, 0,
                   decor.rail, {ui::palette::ink, ui::line::thin});
    }
    const ui::TextStyle style = ui::paragraph(ui::type::body, ui::palette::cream);
    const ui::Rect box = room.corner.inset(0, ui::line::thick);
    const bool has_lines = canvas.fits(rule_summary(variant, "\n"), box.size(), style);
    canvas.text(rule_summary(variant, has_lines ? "\n" : " "), box, style);
}

} // namespace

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
    style.shortens = room.bears_names;
    gui.text(text, screen, style);
}

void draw_corner(ui::Gui& gui, const Room& room, const Phrase& title, const nim::Variant& variant) {
    ui::TextStyle name = ui::heading(gui.is_tall() ? ui::type::title : ui::type::label);
    name.wrap = gui.is_small();
    name.shortens = room.bears_names;
    if (gui.is_tall()) {
        gui.text(title, room.doctor_speech.inset(space::small), name);
        draw_counter(gui, room, variant);
        return;
    }
    name.align = ui::Align::start;
    name.valign = ui::Align::start;
    ui::Rect area = room.corner;
    area.cut_top(gui.text(title, {area.x, area.y, area.w, area.h / 3}, name).h + space::hair);
    ui::TextStyle style = ui::paragraph(ui::type::body, decor_of(room.ward).writing, ui::Align::start);
    style.valign = ui::Align::start;
    gui.text(rule_summary(variant, "\n"), area, style);
}

} // namespace nim_game
