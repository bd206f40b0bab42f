#pragma once

#include "nim/position.hpp"
#include "nim/xray_strength.hpp"

#include <optional>
#include <set>
#include <utility>

namespace nim_game {

/// The cells that the player has filled on a scratch grid: each an organ and a bag's size, or on a map its two counts.
using ScratchMarks = std::set<std::pair<nim::Count, nim::Count>>;

/// The X-ray as the player has set it.
struct XraySwitch {
    nim::XrayStrength shown() const { return on ? strength : nim::XrayStrength::none; }
    void rub_out() {
        marks.clear();
        rebuilt.reset();
    }

    bool on = false;
    nim::XrayStrength strength = nim::XrayStrength::full;
    ScratchMarks marks;
    std::optional<std::size_t> rebuilt; ///< The organ whose row was right, and is now being changed.
    bool owes_help = false; ///< A briefing has shown a verdict, so the game that follows it starts as helped.
};

} // namespace nim_game
