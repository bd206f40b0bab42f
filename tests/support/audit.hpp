#pragma once

#include "support/rig.hpp"

/// What is wrong with the screen as it stands, scrolled from end to end: text clipped, overlapping or faint, art
/// missing, and controls that have no name, overlap, are too small or cannot be reached by keyboard and gamepad.
/// Controls whose ids start with one of `board_parts` are worked by actions, and may be small and lie within one
/// another.
std::vector<std::string> faults_of(Rig& rig, const std::vector<std::string>& board_parts);

/// In the pseudo-language: text, names and announcements that did not come from its catalogue.
std::vector<std::string> wording_faults_of(Rig& rig);

/// Those faults, and a screen that leaves its window empty, on a phone both ways up, a tablet, and at 4:3, 16:9 and
/// 32:9; and in the tightest of these with the pseudo-language and the largest text, and in each translation.
/// With DRNIM_AUDIT_PICTURES set to a folder, it also leaves pictures of the screen there, and what is said of it.
std::vector<std::string> faults_at_every_size(Rig& rig, const std::vector<std::string>& board_parts);
