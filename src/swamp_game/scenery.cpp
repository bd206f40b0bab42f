#include "swamp_game/scenery.hpp"

#include "swamp/names.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

constexpr std::array<ui::Color, swamp::max_players> seat_colors{
    {{0xff8a7c}, {0x94d2ff}, {0xffe668}, {0xb980f0}, {0x5fdc8c}, {0xffa3d9}, {0xffffff}, {0xa0a2a8}}};

constexpr ui::Size scene_shape{1280, 720};

std::string_view art_key_of(swamp::Seat seat) {
    constexpr std::array<std::string_view, swamp::max_players> keys{"red",   "blue", "yellow", "purple",
                                                                    "green", "pink", "white",  "black"};
    return keys.at(index_of(seat));
}

/// Fills the window with one scene, cutting off what does not fit, and has the other got ready.
void cover(ui::Gui& gui, std::string art, std::string other) {
    const ui::Rect view = gui.view();
    const float scale = std::max(view.w / scene_shape.w, view.h / scene_shape.h);
    const ui::Rect whole = view.centred(scene_shape * scale);
    // It slides along with its scene, unless it is so wide that it would cover the next.
    gui.set_layer(whole.w > view.w + 1 ? ui::Layer::backdrop : ui::Layer::content);
    gui.sprite(std::move(art), whole);
    gui.set_layer(ui::Layer::foreseen);
    gui.sprite(std::move(other), whole);
    gui.set_layer(ui::Layer::content);
}

} // namespace

ui::Color color_of(swamp::Seat seat) {
    return seat_colors.at(index_of(seat));
}

std::string token_art(swamp::Seat seat, swamp::Kind kind, std::string_view pose) {
    return fmt::format("token/{}-{}-{}", art_key_of(seat), swamp::key_of(kind), pose);
}

std::string_view pose_of(const swamp::Position& position, swamp::Area area) {
    if (position.stunned.contains(area) && !swamp::is_asleep(position, area)) {
        return "stunned";
    }
    return position.state.spent.contains(area) ? "spent" : "ready";
}

std::string badge_art(swamp::Seat seat) {
    return fmt::format("badge/{}", art_key_of(seat));
}

std::string preset_art(Preset preset) {
    return fmt::format("format/{}", key_of(preset));
}

std::string verb_art(swamp::Verb verb) {
    return fmt::format("verb/{}", swamp::key_of(verb));
}

std::string portrait_art(std::optional<swamp::Strength> level) {
    return fmt::format("seat/{}", level ? swamp::key_of(*level) : "human");
}

void draw_bayou(ui::Gui& gui) {
    constexpr std::array<ui::Point, 6> haunts{
        {{0.08F, 0.3F}, {0.2F, 0.17F}, {0.27F, 0.5F}, {0.74F, 0.44F}, {0.83F, 0.2F}, {0.94F, 0.36F}}};
    cover(gui, "scene/title", "scene/pond");
    ui::Seconds period = 7;
    for (const ui::Point haunt : haunts) {
        const ui::Seconds time = gui.idle_time() + period;
        const ui::Point drift{26 * ui::wave(time, period), 16 * ui::wave(time, period * 0.63)};
        gui.sprite("fx/firefly",
                   ui::Rect::around(gui.view().at(haunt.x, haunt.y) + drift, {ui::extent::icon, ui::extent::icon}));
        period += 1.3;
    }
}

void draw_pond(ui::Gui& gui) {
    cover(gui, "scene/pond", "scene/title");
}

void draw_hero(ui::Gui& gui, const ui::Rect& rect, swamp::Kind kind, std::string_view pose) {
    const bool shut = pose == "idle" && blinks(gui, index_of(kind));
    const float lift = kind == swamp::Kind::fly ? 0.035F * rect.h * ui::wave(gui.idle_time(), 1.7) : 0;
    gui.sprite(fmt::format("hero/{}-{}", swamp::key_of(kind), shut ? "blink" : pose),
               rect.fitted({1, 1}).moved({0, lift}));
}

bool blinks(ui::Gui& gui, std::size_t phase) {
    const double offset = static_cast<double>(phase * 37 % 65) / 13;
    return gui.idle_spell(0.16, 5.3 + offset / 2, offset + 0.3);
}

void draw_panel(ui::Canvas& canvas, const ui::Rect& rect, ui::Stroke edge) {
    canvas.box(rect, ui::radius::control, skin.panel, edge);
}

} // namespace swamp_game
