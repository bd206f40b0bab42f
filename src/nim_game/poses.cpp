#include "nim_game/poses.hpp"

namespace nim_game {

std::string_view key_of(HeartFace pose) {
    switch (pose) {
    case HeartFace::ready: return "ready";
    case HeartFace::worried: return "worried";
    case HeartFace::strain: return "strain";
    case HeartFace::cheer: return "cheer";
    case HeartFace::sad: return "sad";
    }
    return {};
}

std::string_view key_of(HeartArms pose) {
    switch (pose) {
    case HeartArms::ready: return "ready";
    case HeartArms::flex: return "flex";
    case HeartArms::point: return "point";
    case HeartArms::cheer: return "cheer";
    case HeartArms::droop: return "droop";
    }
    return {};
}

std::string_view key_of(DoctorFace pose) {
    switch (pose) {
    case DoctorFace::idle: return "idle";
    case DoctorFace::talk: return "talk";
    case DoctorFace::think: return "think";
    case DoctorFace::gloat: return "gloat";
    case DoctorFace::dismay: return "dismay";
    }
    return {};
}

std::string_view key_of(DoctorArm pose) {
    switch (pose) {
    case DoctorArm::rest: return "rest";
    case DoctorArm::think: return "think";
    case DoctorArm::cheer: return "cheer";
    case DoctorArm::slump: return "slump";
    }
    return {};
}

} // namespace nim_game
