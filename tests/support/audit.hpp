#pragma once

#include "support/rig.hpp"

/// What is wrong with the screen as it stands: text clipped, overlapping or faint, art missing, and controls that
/// overlap, are too small or cannot be reached by keyboard and gamepad. Controls whose ids start with one of
/// `board_parts` are worked by actions, and may be small and lie within one another.
std::vector<std::string> faults_of(Rig& rig, const std::vector<std::string>& board_parts);

/// In the pseudo-language: text, names and announcements that did not come from its catalogue, and nameless controls.
std::vector<std::string> wording_faults_of(Rig& rig);

/// The faults at the smallest, usual, squarest, widest and largest windows, at both ends of the text size.
std::vector<std::string> faults_at_every_size(Rig& rig, const std::vector<std::string>& board_parts);
