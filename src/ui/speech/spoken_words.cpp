#include "ui/speech/spoken_words.hpp"

#include "ui/speech/actions.hpp"

#include <algorithm>

namespace ui {
namespace {

Phrase role_word(Role role) {
    switch (role) {
    case Role::button: return tr("a control", "button");
    case Role::toggle: return tr("a control", "switch");
    case Role::slider: return tr("a control", "slider");
    // Translators: one whose value is stepped through with Left and Right.
    case Role::choice: return tr("a control", "chooser");
    case Role::text_field: return tr("a control", "text box");
    default: return {};
    }
}

Phrase value_words(const Description::Part& part) {
    if (!part.value.empty()) {
        return verbatim(part.value);
    }
    if (part.role == Role::toggle) {
        return part.state.selected ? tr("switch", "On") : tr("switch", "Off");
    }
    return part.role == Role::text_field ? tr("a text box", "empty") : Phrase();
}

Phrase state_words(const Description::Part& part) {
    return core::joined({part.state.selected && part.role != Role::toggle ? tr("of a control", "chosen") : Phrase(),
                         part.state.disabled ? tr("of a control", "not available") : Phrase()},
                        ", ");
}

Phrase key_name(const Context& context, std::string_view action) {
    return hint_of_key(context.preferences.keymap().key_of(action)).name;
}

Phrase menu_words(const Context& context) {
    return (context.device == Device::pad
                ? tr("The directions move about, {confirm} presses, and {back} goes back.")
                : tr("Tab and the arrows move about, {confirm} presses, and {back} goes back."))
        .with("confirm", context.hint(action::confirm).name)
        .with("back", context.hint(action::back).name);
}

} // namespace

Phrase label_words(const Description::Part& part) {
    return core::joined({verbatim(part.name), verbatim(part.value)}, ", ");
}

Phrase control_words(const Description::Part& part) {
    return core::joined({verbatim(part.name), value_words(part), role_word(part.role), state_words(part)}, ", ");
}

Phrase change_words(const Description::Part& before, const Description::Part& now) {
    if (before.name != now.name) {
        return now.focused || before.state.selected != now.state.selected ? control_words(now) : Phrase();
    }
    if (before.value == now.value && before.state.selected == now.state.selected) {
        return {};
    }
    if (now.role == Role::text_field && now.value.starts_with(before.value)) {
        return verbatim(now.value.substr(before.value.size()));
    }
    const Phrase change = core::joined({value_words(now), state_words(now)}, ", ");
    return now.focused && !change.empty() ? change : core::joined({verbatim(now.name), change}, ", ");
}

Phrase key_words(Phrase action, const KeyHint& key) {
    // Translators: as in "Hint: press H."
    return key.empty() ? Phrase()
                       : tr("{action}: press {key}.").with("action", std::move(action)).with("key", key.name);
}

Phrase keys_words(const Context& context, const Description& screen) {
    const std::vector<Binding>& bindings = context.preferences.keymap().bindings();
    std::vector<Phrase> sentences{screen.is_menu ? menu_words(context) : Phrase()};
    const auto add = [&](std::string_view action) {
        if (std::ranges::count(screen.controls, action, &Description::Part::action) == 0) {
            sentences.push_back(
                key_words(std::ranges::find(bindings, action, &Binding::action)->label, context.hint(action)));
        }
    };
    std::ranges::for_each(screen.actions, add);
    for (const Description::Part& part : screen.controls) {
        const auto binding = std::ranges::find(bindings, part.action, &Binding::action);
        // On a board a label says how things stand, where the action's own name says what it does.
        const bool is_named_by_action = binding != bindings.end() && !screen.is_menu;
        if (!part.action.empty()) {
            sentences.push_back(
                key_words(is_named_by_action ? binding->label : verbatim(part.name), context.hint(part.action)));
        }
    }
    if (context.device == Device::pad) {
        sentences.push_back(key_words(tr("Read the next thing"), hint_of_button(reading_button, context.pad_family)));
    }
    for (const Binding& binding : speech_bindings()) {
        add(binding.action);
    }
    return core::joined(std::move(sentences));
}

Phrase nothing_to_read(Reading reading) {
    switch (reading) {
    case Reading::board: return tr("There is no board here.");
    case Reading::last_move: return tr("There is no move to tell of.");
    default: return tr("There is nothing more to tell here.");
    }
}

Phrase speech_on_words(const Context& context) {
    return tr("Speech is on. {help} tells the keys, and {key} turns speech off.")
        .with("help", key_name(context, action_of(Reading::keys)))
        .with("key", key_name(context, action::speak));
}

Phrase speech_off_words(const Context& context) {
    return tr("Speech is off. {key} turns it on.").with("key", key_name(context, action::speak));
}

} // namespace ui
