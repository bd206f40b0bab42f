#include "ui/keymap.hpp"

#include <algorithm>

namespace ui {
namespace {

template <typename Bindings, typename Value, typename Member>
auto* binding_with(Bindings& bindings, Member member, const Value& value) {
    const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) { return binding.*member == value; });
    return found == bindings.end() ? nullptr : &*found;
}

} // namespace

std::vector<Binding> common_bindings() {
    return {{action::react, tr("React, in an online game"), "C", "", PadButton::lt},
            {action::mute, tr("Mute"), "M"},
            {action::fullscreen, tr("Full screen"), "F11", "Alt+Enter"}};
}

Keymap::Keymap(std::vector<Binding> defaults, const KeyChoices& choices)
    : defaults_(std::move(defaults)), bindings_(defaults_) {
    for (const auto& [action, key] : choices) {
        rebind(action, key);
    }
}

const Binding* Keymap::find(const KeyPress& press) const {
    const std::string chord = press.chord();
    const Binding* binding = binding_with(bindings_, &Binding::key, chord);
    return binding != nullptr ? binding : binding_with(bindings_, &Binding::also, chord);
}

const Binding* Keymap::find(PadButton button, const std::function<bool(std::string_view)>& is_offered) const {
    const auto offered = std::ranges::find_if(
        bindings_, [&](const Binding& binding) { return binding.pad == button && is_offered(binding.action); });
    return offered != bindings_.end() ? &*offered : binding_with(bindings_, &Binding::pad, button);
}

std::string Keymap::key_of(std::string_view action) const {
    if (action == action::back || action == action::confirm) {
        return action == action::back ? "Esc" : "Enter";
    }
    const Binding* binding = binding_with(bindings_, &Binding::action, action);
    return binding == nullptr ? "" : binding->key;
}

std::optional<PadButton> Keymap::button_of(std::string_view action) const {
    if (action == action::back || action == action::confirm) {
        return action == action::back ? PadButton::b : PadButton::a;
    }
    const Binding* binding = binding_with(bindings_, &Binding::action, action);
    return binding == nullptr ? std::nullopt : binding->pad;
}

const Binding* Keymap::rebind(std::string_view action, const std::string& key) {
    Binding* binding = binding_with(bindings_, &Binding::action, action);
    if (binding == nullptr || !is_assignable(key) || binding->key == key) {
        return nullptr;
    }
    Binding* displaced = binding_with(bindings_, &Binding::key, key);
    if (displaced != nullptr) {
        displaced->key = binding->key;
    }
    binding->key = key;
    return displaced;
}

KeyChoices Keymap::choices() const {
    KeyChoices changed;
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        if (bindings_[index].key != defaults_[index].key) {
            changed.emplace(bindings_[index].action, bindings_[index].key);
        }
    }
    return changed;
}

bool Keymap::is_assignable(std::string_view key) {
    return is_key_name(key) && key != "Esc" && key != "Tab";
}

} // namespace ui
