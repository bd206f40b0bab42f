#pragma once

#include "core/phrase.hpp"
#include "swamp_game/board/picker.hpp"
#include "ui/input.hpp"

namespace swamp_game {

/// What to do next with the device in hand.
Phrase prompt_for(const swamp::Match& match, const Picker& picker, ui::Device device);
/// What the picked animal would do on an area, and what else it could; empty if nothing.
Phrase options_on(const swamp::Match& match, const Picker& picker, swamp::Area area);
/// Why an area cannot be picked now.
Phrase why_not(const swamp::Match& match, const Picker& picker, swamp::Area area, ui::Device device);

} // namespace swamp_game
