#pragma once

#include "core/phrase.hpp"
#include "ui/input.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ui {

/// Actions that the shell knows; a game adds its own.
namespace action {
inline constexpr std::string_view confirm = "confirm";
inline constexpr std::string_view back = "back";
inline constexpr std::string_view undo = "undo";
inline constexpr std::string_view redo = "redo";
inline constexpr std::string_view hint = "hint";
inline constexpr std::string_view react = "react";
inline constexpr std::string_view mute = "mute";
inline constexpr std::string_view fullscreen = "fullscreen";
} // namespace action

struct Binding {
    std::string_view action; ///< Its name in the settings file.
    Phrase label;
    std::string key;
    std::string also; ///< A second, fixed key or chord, which yields to any action that is given that key.
    std::optional<PadButton> pad;
    bool repeats = false;
};

/// React, Mute and Full screen, which every game has on the same keys.
std::vector<Binding> common_bindings();

/// Action to key, for those that differ from their defaults.
using KeyChoices = std::map<std::string, std::string>;

/// Which key does what. Every action always has a key of its own.
class Keymap {
public:
    explicit Keymap(std::vector<Binding> defaults, const KeyChoices& choices = {});

    const std::vector<Binding>& bindings() const { return bindings_; }
    const Binding* find(const KeyPress& press) const;
    /// Actions that no screen offers together may share a button. The first stands in if none `is_offered`.
    const Binding* find(PadButton button, const std::function<bool(std::string_view)>& is_offered) const;
    /// Empty if the action has none.
    std::string key_of(std::string_view action) const;
    std::optional<PadButton> button_of(std::string_view action) const;

    /// Gives an action a key. Another action that had the key gets this one's old key, and is returned.
    const Binding* rebind(std::string_view action, const std::string& key);
    KeyChoices choices() const;

    /// Esc and Tab always mean the same, so that no mapping can trap the player.
    static bool is_assignable(std::string_view key);

private:
    std::vector<Binding> defaults_;
    std::vector<Binding> bindings_;
};

} // namespace ui
