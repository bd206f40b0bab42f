#include "nim_game/scenery/cast.hpp"

#include "nim/names.hpp"
#include "nim_game/outfits.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nim_game {
namespace {

constexpr ui::Point heart_soles{140, 318};
constexpr ui::Point doctor_soles{165, 430};
constexpr ui::Point shoulder{112, 208};
constexpr ui::Point resting_hand{58, 250};
constexpr ui::Size syringe_size{100, 260};
constexpr ui::Point syringe_grip{50, 185};
constexpr float syringe_length = 179;
constexpr float syringe_scale = 0.86F;
constexpr double throb_start = 0.85;
constexpr double throb_length = 0.5;

bool is_blinking(ui::Gui& gui, ui::Seconds lead) {
    return gui.idle_spell(0.14, 3.7, lead);
}

/// Lub, dub.
float squeeze(float beat) {
    return ui::hump(ui::progress(beat, 0, 0.18)) + 0.6F * ui::hump(ui::progress(beat, 0.18, 0.38));
}

ui::Color sleeve_of(nim::Opponent who) {
    switch (who) {
    case nim::Opponent::nurse: return {0x8fc7f2};
    case nim::Opponent::resident: return {0xb79ae6};
    case nim::Opponent::surgeon: return {0x4fb89a};
    case nim::Opponent::human: return {0xffb066};
    default: return {0xf7f5ee};
    }
}

ui::Rect standing(ui::Point soles, float height, ui::Size size, ui::Point own_soles) {
    const float scale = height / size.h;
    return {soles.x - own_soles.x * scale, soles.y - own_soles.y * scale, size.w * scale, height};
}

void draw_shadow(ui::Canvas& canvas, ui::Point soles, float width) {
    const ui::Rect rect = ui::Rect::around(soles, {width, width / 7});
    canvas.add(ui::Figure{rect, fmt::format(R"(<ellipse cx="{0}" cy="{1}" rx="{2}" ry="{3}" opacity=".28"/>)",
                                            rect.w / 2, rect.h / 2, rect.w / 2 - 1, rect.h / 2 - 1)});
}

void draw_syringe_arm(ui::Gui& gui, const ui::Rect& rect, nim::Opponent who, const DoctorPose& pose) {
    constexpr float resting_degrees = -8;
    // From above in a tall window, where the drops reach to the edge.
    const float working_degrees = gui.is_tall() ? -164 : -116;
    const float scale = rect.h / doctor_size.h;
    const float tool = scale * syringe_scale;
    const float radians = working_degrees * std::numbers::pi_v<float> / 180;
    const ui::Point working = pose.target - ui::Point{std::sin(radians), -std::cos(radians)} * (syringe_length * tool);
    const ui::Point root = rect.origin() + shoulder * scale;
    const ui::Point hand = lerp(rect.origin() + resting_hand * scale, working, pose.reach);
    const ui::Point sag{0, 46 * scale};
    gui.curve({root, lerp(root, hand, 0.25F) + sag, lerp(root, hand, 0.7F) + sag * 0.7F, hand},
              {{ui::palette::ink, 35 * scale}, {sleeve_of(who), 26 * scale}});
    const ui::Point corner = hand - syringe_grip * tool;
    gui.add(ui::Sprite{{corner.x, corner.y, syringe_size.w * tool, syringe_size.h * tool},
                       fmt::format("tool/syringe-{}", pose.fill),
                       std::lerp(resting_degrees, working_degrees, ui::stepped(pose.reach, 0.125F)),
                       {syringe_grip.x / syringe_size.w, syringe_grip.y / syringe_size.h}});
}

void draw_body(ui::Gui& gui, const ui::Rect& rect, nim::Opponent who, const DoctorPose& pose) {
    // His head sways by a unit in this time.
    const ui::Seconds time = gui.idle_time(0.2);
    const float scale = rect.h / doctor_size.h;
    const std::string_view folder = nim::key_of(who);
    const ui::Rect figure = rect.moved({0, -pose.hop});
    const ui::Rect head = figure.moved({-10 * pose.reach * scale, (2 + 2.5F * ui::wave(time, 3.1)) * scale});
    draw_shadow(gui, rect.origin() + doctor_soles * scale, 190 * scale);
    gui.sprite(fmt::format("{}/body", folder), figure);
    gui.sprite(fmt::format("{}/head", folder), head);
    gui.sprite(fmt::format("{}/face-{}", folder,
                           pose.face == DoctorFace::idle && is_blinking(gui, 2.6) ? "blink" : key_of(pose.face)),
               head);
    gui.sprite(fmt::format("{}/arm-{}", folder, key_of(pose.arm)), figure);
}

/// In a low window the room is a long strip, of which a short line takes only the end.
ui::Rect speech_area(const ui::Canvas& canvas, const Room& room, const Phrase& line) {
    constexpr float least_width = 180;
    ui::Rect area = room.doctor_speech;
    if (canvas.form() != ui::Form::low) {
        return area;
    }
    const float width = canvas.text_width(line, ui::paragraph(ui::type::body)) + ui::space::huge;
    return area.cut_right(std::clamp(width, least_width, area.w));
}

} // namespace

HeartPose heart_after(bool heart_won, float beat) {
    return heart_won ? HeartPose{HeartFace::cheer, HeartArms::cheer, beat}
                     : HeartPose{HeartFace::sad, HeartArms::droop};
}

DoctorPose doctor_after(bool heart_won) {
    return heart_won ? DoctorPose{DoctorFace::dismay, DoctorArm::slump}
                     : DoctorPose{DoctorFace::gloat, DoctorArm::cheer};
}

ui::Rect heart_standing(ui::Point soles, float height) {
    return standing(soles, height, heart_size, heart_soles);
}

ui::Rect doctor_standing(ui::Point soles, float height) {
    return standing(soles, height, doctor_size, doctor_soles);
}

float shown_beat(ui::Gui& gui, double beat, double beats_a_second) {
    const bool is_still = throb_of(beat) >= 1;
    return gui.idle_time(is_still ? (throb_start - beat) / beats_a_second : 0) > 0 ? static_cast<float>(beat) : 0;
}

float resting_beat(ui::Gui& gui) {
    return shown_beat(gui, std::fmod(gui.now() * resting_pulse, 1.0), resting_pulse);
}

float throb_of(double beat) {
    return ui::progress(std::fmod(beat + 1 - throb_start, 1.0), 0, throb_length);
}

void draw_heart(ui::Gui& gui, const ui::Rect& rect, const HeartPose& pose) {
    const float scale = rect.h / heart_size.h;
    const ui::Rect figure = rect.moved({0, -pose.hop});
    const float growth = ui::stepped(std::max(0.05F * squeeze(pose.beat), 0.15F * pose.swell), 0.025F);
    const ui::Rect body = figure.scaled(1 + growth, figure.at(0.47F, 0.68F));
    const bool blinks = (pose.face == HeartFace::ready || pose.face == HeartFace::worried) && is_blinking(gui, 1);
    draw_shadow(gui, rect.origin() + heart_soles * scale, 170 * scale);
    gui.sprite("heart/legs", figure);
    gui.sprite(fmt::format("heart/arms-{}", key_of(pose.arms)), figure.moved({0, -growth * 90 * scale}));
    gui.sprite("heart/body", body);
    gui.sprite(fmt::format("heart/face-{}{}", key_of(pose.face), blinks ? "-blink" : ""), body);
    if (const Outfit* outfit = outfit_named(gui.theme().costume)) {
        gui.sprite(art_of(*outfit), body);
    }
}

void draw_doctor(ui::Gui& gui, const ui::Rect& rect, nim::Opponent who, const DoctorPose& pose) {
    draw_body(gui, rect, who, pose);
    draw_syringe_arm(gui, rect.moved({0, -pose.hop}), who, pose);
}

void draw_doctor(ui::Gui& gui, const Room& room, nim::Opponent who, const DoctorPose& pose) {
    if (!room.counter) {
        draw_doctor(gui, room.doctor, who, pose);
        return;
    }
    const ui::Rect above{0, 0, gui.view().w, *room.counter};
    if (pose.reach == 0) {
        gui.clipped(above, [&] { draw_doctor(gui, room.doctor, who, pose); });
    } else {
        gui.clipped(above, [&] { draw_body(gui, room.doctor, who, pose); });
        draw_syringe_arm(gui, room.doctor, who, pose);
    }
}

void draw_portrait(ui::Canvas& canvas, const ui::Rect& rect, nim::Opponent who, DoctorFace face) {
    constexpr ui::Rect head{45, 5, 240, 190};
    const ui::Rect frame = rect.fitted(head.size());
    const float scale = frame.w / head.w;
    const ui::Rect figure{frame.x - head.x * scale, frame.y - head.y * scale, doctor_size.w * scale,
                          doctor_size.h * scale};
    canvas.sprite(fmt::format("{}/head", nim::key_of(who)), figure);
    canvas.sprite(fmt::format("{}/face-{}", nim::key_of(who), key_of(face)), figure);
}

void draw_organ(ui::Gui& gui, const ui::Rect& rect, std::string_view art, std::string_view mood, std::size_t seat,
                std::optional<ui::Duotone> tone) {
    const bool blinks = mood == "content" && is_blinking(gui, 0.4 + 1.3 * static_cast<double>(seat));
    gui.add(ui::Sprite{.rect = rect.fitted(organ_size),
                       .art = fmt::format("organ/{}-{}", art, blinks ? "blink" : mood),
                       .tone = tone});
}

void draw_drop(ui::Canvas& canvas, std::string_view kind, const ui::Rect& rect, float opacity) {
    canvas.add(ui::Sprite{.rect = rect, .art = fmt::format("drop/{}", kind), .opacity = opacity});
}

int glide_key(const nim::Spot& spot) {
    return static_cast<int>(spot.organ * (nim::max_drops + 1) + spot.place);
}

void draw_vein(ui::Gui& gui, const ui::Curve& curve, bool lit) {
    constexpr ui::Color pipe{0x3c7fb5};
    constexpr ui::Color vein{0x93234b};
    const ui::Color inside = gui.has_art_theme() ? pipe : vein;
    const float width = gui.is_small() ? 8 : 11;
    gui.curve(curve, {{ui::palette::ink, width + 2 * ui::line::usual}, {lit ? ui::palette::focus : inside, width}});
}

void draw_awards(ui::Canvas& canvas, const ui::Rect& rect, int earned) {
    for (const ui::Rect& place : rect.columns(3, 0)) {
        ui::icon(canvas, earned-- > 0 ? "heart" : "heart-empty", place);
    }
}

bool is_speaking(ui::Gui& gui, const Banter& banter, ui::Seconds length) {
    return !banter.line().empty() && gui.within(banter.spoken_at(), length);
}

bool draw_speech(ui::Gui& gui, const Room& room, const Banter& banter) {
    const float travel = gui.is_small() ? ui::line::fine : ui::space::small;
    const float rise = travel * (1 - ui::overshoot(gui.animation(banter.spoken_at(), 0.25)));
    const ui::Rect area = speech_area(gui, room, banter.line()).moved({0, rise});
    ui::Point tip{room.doctor.at(0.6F, 0).x, room.doctor.y + ui::space::hair};
    if (gui.is_tall()) {
        tip = {area.right() + ui::space::large, area.centre().y};
    }
    ui::bubble(gui, banter.line(), area, tip, ui::palette::cream);
    const float talked = gui.animation(banter.spoken_at(), 0.8);
    return talked < 1 && static_cast<int>(talked * 7) % 2 == 0;
}

} // namespace nim_game
