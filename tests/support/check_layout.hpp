#pragma once

#include "support/audit.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <string>
#include <vector>

/// Only the first faults are shown, since one cause gives many.
template <class GameRig>
void check_layout(GameRig& rig) {
    std::vector<std::string> faults = faults_at_every_size(rig, GameRig::board_parts());
    faults.resize(std::min<std::size_t>(faults.size(), 12));
    CHECK(faults == std::vector<std::string>{});
}
