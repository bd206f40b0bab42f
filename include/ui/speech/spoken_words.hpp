#pragma once

#include "ui/context.hpp"

namespace ui {

/// What is written on a control: "Music, 70%".
Phrase label_words(const Description::Part& part);
/// With its role and its state: "Music, 70%, slider".
Phrase control_words(const Description::Part& part);
/// Empty if nothing that matters has changed.
Phrase change_words(const Description::Part& before, const Description::Part& now);

/// "Hint: press H." Empty if there is no key.
Phrase key_words(Phrase action, const KeyHint& key);
/// What each key does on this screen, or each button if a gamepad is in use.
Phrase keys_words(const Context& context, const Description& screen);
/// For a screen with no picture that can answer.
Phrase nothing_to_read(Reading reading);

Phrase speech_on_words(const Context& context);
Phrase speech_off_words(const Context& context);

} // namespace ui
