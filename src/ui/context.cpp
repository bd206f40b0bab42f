#include "ui/context.hpp"

#include "ui/speech/actions.hpp"

namespace ui {

KeyHint Context::hint(std::string_view action) const {
    if (device == Device::touch) {
        return {};
    }
    if (device != Device::pad) {
        return hint_of_key(preferences.keymap().key_of(action));
    }
    const std::optional<PadButton> button = preferences.keymap().button_of(action);
    const bool is_lent = button == reading_button && settings().has_voice();
    return button && !is_lent ? hint_of_button(*button, pad_family) : KeyHint{};
}

void Context::announce(Topic topic, Phrase text) {
    if (!text.empty()) {
        unannounced.emplace_back(topic, std::move(text));
    }
}

void Context::refuse(Phrase why) {
    notices.answer(std::move(why));
    play("refuse");
}

void Context::refuse_aloud(Phrase why) {
    announce(Topic::refusal, std::move(why));
    play("refuse");
}

float Context::animation(Seconds start, Seconds length) const {
    const Seconds end = start + length / pace();
    return settings().reduced_motion || now() >= end ? 1 : progress(now(), start, end);
}

} // namespace ui
