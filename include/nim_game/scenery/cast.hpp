#pragma once

#include "nim/marking.hpp"
#include "nim/setup.hpp"
#include "nim_game/banter.hpp"
#include "nim_game/poses.hpp"
#include "nim_game/scenery/room.hpp"

namespace nim_game {

inline constexpr ui::Size heart_size{300, 340};
inline constexpr ui::Size doctor_size{300, 450};
inline constexpr ui::Size organ_size{144, 124};
inline constexpr ui::Size drop_size{40, 54};

struct HeartPose {
    HeartFace face = HeartFace::ready;
    HeartArms arms = HeartArms::ready;
    float beat = 0;  ///< From 0 to 1 in each heartbeat.
    float swell = 0; ///< From 0 to 1.
    float hop = 0;
};

struct DoctorPose {
    DoctorFace face = DoctorFace::idle;
    DoctorArm arm = DoctorArm::rest;
    float hop = 0;
    float reach = 0; ///< From 0 to 1, when the syringe's tip is at `target`.
    ui::Point target;
    int fill = 0; ///< Of the syringe, from 0 to 3.
};

/// At the end of a game.
HeartPose heart_after(bool heart_won, float beat = 0);
DoctorPose doctor_after(bool heart_won);

/// The rectangle of a figure of this height that stands on a point.
ui::Rect heart_standing(ui::Point soles, float height);
ui::Rect doctor_standing(ui::Point soles, float height);

/// In beats a second.
inline constexpr double resting_pulse = 0.9;
/// A beat, from 0 to 1, as it is drawn: 0 under reduced motion. It asks for no frames between two throbs.
float shown_beat(ui::Gui& gui, double beat, double beats_a_second);
float resting_beat(ui::Gui& gui);
/// From 0 to 1 in the part of a beat in which anything moves, which starts a little before the heart squeezes.
float throb_of(double beat);

void draw_heart(ui::Gui& gui, const ui::Rect& rect, const HeartPose& pose);
void draw_doctor(ui::Gui& gui, const ui::Rect& rect, nim::Opponent who, const DoctorPose& pose);
/// In his place in the room, which may be behind its counter.
void draw_doctor(ui::Gui& gui, const Room& room, nim::Opponent who, const DoctorPose& pose);
/// The head alone, filling `rect`.
void draw_portrait(ui::Canvas& canvas, const ui::Rect& rect, nim::Opponent who, DoctorFace face = DoctorFace::idle);
/// `seat` keeps neighbours from blinking together.
void draw_organ(ui::Gui& gui, const ui::Rect& rect, std::string_view art, std::string_view mood, std::size_t seat,
                std::optional<ui::Duotone> tone = std::nullopt);
void draw_drop(ui::Canvas& canvas, std::string_view kind, const ui::Rect& rect, float opacity = 1);
/// What a drop is known by as it glides.
int glide_key(const nim::Spot& spot);
void draw_vein(ui::Gui& gui, const ui::Curve& curve, bool lit);
/// So many of three award hearts, side by side.
void draw_awards(ui::Canvas& canvas, const ui::Rect& rect, int earned);

/// The opponent's line stays up for `length` after he spoke.
bool is_speaking(ui::Gui& gui, const Banter& banter, ui::Seconds length);
/// Returns whether his mouth is open.
bool draw_speech(ui::Gui& gui, const Room& room, const Banter& banter);

} // namespace nim_game
