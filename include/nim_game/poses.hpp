#pragma once

#include <array>
#include <string_view>

namespace nim_game {

enum class HeartFace { ready, worried, strain, cheer, sad };
enum class HeartArms { ready, flex, point, cheer, droop };
enum class DoctorFace { idle, talk, think, gloat, dismay };
enum class DoctorArm { rest, think, cheer, slump };

inline constexpr std::array all_heart_faces{HeartFace::ready, HeartFace::worried, HeartFace::strain, HeartFace::cheer,
                                            HeartFace::sad};
inline constexpr std::array all_heart_arms{HeartArms::ready, HeartArms::flex, HeartArms::point, HeartArms::cheer,
                                           HeartArms::droop};
inline constexpr std::array all_doctor_faces{DoctorFace::idle, DoctorFace::talk, DoctorFace::think, DoctorFace::gloat,
                                             DoctorFace::dismay};
inline constexpr std::array all_doctor_arms{DoctorArm::rest, DoctorArm::think, DoctorArm::cheer, DoctorArm::slump};

/// Their names in the story's file, and in those of the figure's folder of assets/nim/art.
std::string_view key_of(HeartFace pose);
std::string_view key_of(HeartArms pose);
std::string_view key_of(DoctorFace pose);
std::string_view key_of(DoctorArm pose);

} // namespace nim_game
