#pragma once

#include "nim/shift/shift.hpp"

#include <cstddef>

namespace nim_game {

/// "The Pirate".
Phrase patient_name(std::size_t face);

Phrase name_of(nim::Tool tool);

/// What it does.
Phrase tool_words(nim::Tool tool);

/// Why it cannot be used as the player has asked.
Phrase tool_refusal(nim::Tool tool);

/// "Grade 2: Nurse".
Phrase grade_title(int grade);

/// What it adds to the grade below.
Phrase grade_words(int grade);

/// "Lab report and 20 points".
Phrase reward_words(const nim::Reward& reward);

/// "Prescription 1, 3, 4 and Capillaries", or "Nim".
Phrase diagnosis_words(const nim::Setup& setup);

/// The step, the lives and the score, which the screens show in pictures.
Phrase standing_words(const nim::Shift& shift);

/// What the stethoscope or a second opinion says; empty unless one is in use.
Phrase reading_words(const nim::Shift& shift);

/// A few lines to hand to others, which give no board away.
Phrase shift_summary(const nim::Shift& shift);

} // namespace nim_game
