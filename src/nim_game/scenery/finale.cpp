#include "nim_game/scenery/finale.hpp"

#include "core/random.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/organs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace nim_game {
namespace {

constexpr ui::Seconds finale_length = 3;
constexpr int drops_each = 5;

/// The pictures below have the sizes that suit `usual`, and shrink in a smaller area.
float scale_in(const ui::Rect& area) {
    constexpr ui::Size usual{540, 470};
    return std::min({1.F, area.w / usual.w, area.h / usual.h});
}

/// The organs' places, on an arch over the middle of the area.
std::vector<ui::Rect> arch(const ui::Rect& area, std::size_t count) {
    const ui::Size size = organ_size * (count > 4 ? 0.74F : 0.98F) * scale_in(area);
    const float span = std::min(0.88F * static_cast<float>(count - 1), 3.0F);
    const ui::Point hub = area.at(0.5F, 0.6F);
    const ui::Point radius{(std::min(area.w, 1.7F * area.h) - size.w) / 2,
                           std::min(hub.y - area.y - size.h / 2, 290.F)};
    std::vector<ui::Rect> places;
    for (std::size_t organ = 0; organ < count; ++organ) {
        const float angle = count == 1 ? 0 : span * (static_cast<float>(organ) / static_cast<float>(count - 1) - 0.5F);
        places.push_back(
            ui::Rect::around(hub + ui::Point{radius.x * std::sin(angle), -radius.y * std::cos(angle)}, size));
    }
    return places;
}

/// Each organ has its turn: from 0 to 1 while its drops travel.
float turn_of(float amount, std::size_t organ, std::size_t count) {
    const float start = 0.12F + 0.36F * static_cast<float>(organ) / static_cast<float>(count);
    return ui::progress(amount, start, start + 0.36F);
}

void draw_stream(ui::Gui& gui, const ui::Curve& way, float amount) {
    for (int drop = 0; drop < drops_each; ++drop) {
        const float along = ui::progress(amount, drop * 0.12, drop * 0.12 + 0.52);
        if (along > 0 && along < 1) {
            draw_drop(gui, "full", ui::Rect::around(way.at(along), drop_size * 0.7F));
        }
    }
}

float bounce(ui::Gui& gui, double offset, float height) {
    const ui::Seconds time = gui.idle_time();
    return time == 0 ? 0 : height * std::abs(ui::wave(time + offset, 1.3));
}

} // namespace

void draw_revival(ui::Gui& gui, const ui::Rect& area, const nim::Match& match, ui::Seconds start) {
    const float amount = gui.animation(start, finale_length);
    const float scale = scale_in(area);
    const ui::Rect heart = heart_standing(area.at(0.5F, 1), 330 * scale);
    const std::vector<ui::Rect> places = arch(area, match.setup().piles.size());
    for (std::size_t organ = 0; organ < places.size(); ++organ) {
        const float turn = turn_of(amount, organ, places.size());
        const ui::Curve vein = ui::Curve::arc(heart.at(0.47F, 0.52F), places[organ].centre(), -26);
        draw_vein(gui, vein, turn > 0 && turn < 1);
        draw_stream(gui, vein, turn);
        const bool revived = turn > 0.8F;
        const float lift = revived ? bounce(gui, 0.23 * static_cast<double>(organ), 9) : 0;
        draw_organ(gui, places[organ].moved({0, -lift}), organ_look(match.rule(), organ).art,
                   revived ? "cheer" : "drained", organ);
    }
    const bool pumping = amount < 0.72F;
    draw_heart(gui, heart,
               pumping ? HeartPose{HeartFace::strain, HeartArms::flex, 0, std::abs(ui::hump(amount * 7)) * 0.7F}
                       : HeartPose{HeartFace::cheer, HeartArms::cheer, 0, 0, bounce(gui, 0, 20)});
    if (!pumping) {
        const float drop = 1 - ui::overshoot(ui::progress(amount, 0.72, 0.9));
        const ui::Point foot{heart.right(), area.bottom()};
        const ui::Rect trophy = ui::Rect{-46, -128 - 300 * drop, 120, 135}.moved(foot);
        gui.sprite("prop/trophy", trophy.scaled(scale, foot));
    }
}

void draw_bottling(ui::Gui& gui, const ui::Rect& area, const nim::Match& match, ui::Seconds start) {
    const float amount = gui.animation(start, finale_length);
    const float scale = scale_in(area);
    const ui::Point foot = area.at(0.5F, 1);
    const ui::Rect jar = ui::Rect{10, -232, 192, 240}.moved(foot).scaled(scale, foot);
    const std::vector<ui::Rect> places = arch(area, match.setup().piles.size());
    for (std::size_t organ = 0; organ < places.size(); ++organ) {
        const float turn = turn_of(amount, organ, places.size());
        draw_organ(gui, places[organ].moved({0, 12 * turn}), organ_look(match.rule(), organ).art,
                   turn > 0.5F ? "drained" : "worried", organ);
        draw_stream(gui, ui::Curve::arc(places[organ].centre(), jar.at(0.5F, 0.3F), 70), turn);
    }
    gui.sprite("prop/jar", jar.moved({0, -8 * std::abs(ui::hump(amount * 9)) * (1 - amount)}));
    const ui::Rect heart = heart_standing({foot.x - 104 * scale, foot.y}, 220 * scale);
    draw_heart(gui, heart, {HeartFace::sad, HeartArms::droop, resting_beat(gui)});
    const ui::Point drift{-80 * (1 - ui::ease_out(amount)) + 6 * ui::wave(gui.idle_time(), 4), 0};
    gui.sprite("prop/raincloud",
               ui::Rect{26, -66, 130, 85}.moved(heart.origin() + drift).scaled(scale, heart.origin()));
}

void draw_confetti(ui::Gui& gui, ui::Seconds start) {
    constexpr std::array<ui::Color, 4> colors{ui::palette::focus, ui::palette::mint, ui::Color{0xff8ab0},
                                              ui::palette::sky};
    const float amount = gui.animation(start, 4.5);
    core::Random random(1);
    gui.set_layer(ui::Layer::floating);
    for (std::size_t piece = 0; amount < 1 && piece < 72; ++piece) {
        const float across = random.fraction();
        const float delay = 0.5F * random.fraction();
        const float fall = ui::progress(amount, delay, delay + 0.3 + 0.2 * random.fraction());
        if (fall > 0 && fall < 1) {
            const float flutter = ui::hump(fall * 6 + across * 40);
            const ui::Point centre = gui.view().inset(0, -12).at(across, fall) + ui::Point{22 * flutter, 0};
            gui.fill(ui::Rect::around(centre, {11, 6 + 10 * std::abs(flutter)}), colors.at(piece % colors.size()), 3);
        }
    }
    gui.set_layer(ui::Layer::content);
}

} // namespace nim_game
