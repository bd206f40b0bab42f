#include "platform/keyboard.hpp"

#include <array>
#include <utility>

namespace platform {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> short_names{{{"Return", "Enter"},
                                                                                    {"Escape", "Esc"},
                                                                                    {"PageUp", "PgUp"},
                                                                                    {"PageDown", "PgDn"},
                                                                                    {"Insert", "Ins"},
                                                                                    {"Delete", "Del"}}};

std::string shortened(std::string_view name) {
    if (constexpr std::string_view keypad = "Keypad "; name.starts_with(keypad)) {
        name.remove_prefix(keypad.size());
    }
    for (const auto& [full, brief] : short_names) {
        if (name == full) {
            return std::string(brief);
        }
    }
    return std::string(name);
}

/// What the keypad's 1 to 9, 0 and point are while NumLock is off.
constexpr std::array<std::string_view, 11> keypad_keys{"End",  "Down", "PgDn", "Left", "",   "Right",
                                                       "Home", "Up",   "PgUp", "Ins",  "Del"};

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

bool keypad_types_digits(const SDL_Keysym& key) {
    // A Mac has no NumLock.
    return is_mac || (key.mod & KMOD_NUM) != 0;
}

} // namespace

std::optional<ui::KeyPress> key_press_of(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    // French and Czech layouts need Shift for digits.
    const bool digit_row = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    std::string name = shortened(SDL_GetKeyName(key.sym));
    if (digit_row || !ui::is_key_name(name)) {
        name = shortened(SDL_GetScancodeName(key.scancode));
    }
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD && !keypad_types_digits(key)) {
        name = keypad_keys.at(static_cast<std::size_t>(key.scancode - SDL_SCANCODE_KP_1));
    }
    // On a Mac this key is Command, and does what Ctrl does. Elsewhere it is Super, whose chords are the desktop's.
    if (!ui::is_key_name(name) || (!is_mac && (key.mod & KMOD_GUI) != 0)) {
        return std::nullopt;
    }
    return ui::KeyPress{name, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (key.mod & KMOD_ALT) != 0,
                        (key.mod & KMOD_SHIFT) != 0, event.repeat != 0};
}

std::optional<ui::Event> text_event_of(const SDL_Event& event) {
    switch (event.type) {
    case SDL_TEXTINPUT: return ui::TextInput{event.text.text};
    case SDL_TEXTEDITING: return ui::Composition{event.edit.text};
    case SDL_TEXTEDITING_EXT: return ui::Composition{take_string(event.editExt.text)};
    case SDL_DROPFILE: return ui::FileDrop{take_string(event.drop.file)};
    case SDL_DROPTEXT: return ui::TextInput{take_string(event.drop.file)};
    default: return std::nullopt;
    }
}

} // namespace platform
