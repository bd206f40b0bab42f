#pragma once

#include "support/rig.hpp"

/// Paints the screen as it stands into a PNG file, as a window of the rig's size would.
void photograph(Rig& rig, const std::filesystem::path& file);
