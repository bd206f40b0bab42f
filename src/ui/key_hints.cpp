#include "ui/key_hints.hpp"

#include <map>

namespace ui {
namespace {

KeyHint playstation_hint(PadButton button) {
    switch (button) {
    case PadButton::a: return {tr("gamepad button", "Cross"), "pad-cross"};
    case PadButton::b: return {tr("gamepad button", "Circle"), "pad-circle"};
    case PadButton::x: return {tr("gamepad button", "Square"), "pad-square"};
    case PadButton::y: return {tr("gamepad button", "Triangle"), "pad-triangle"};
    case PadButton::lb: return {verbatim("L1")};
    case PadButton::rb: return {verbatim("R1")};
    case PadButton::lt: return {verbatim("L2")};
    case PadButton::rt: return {verbatim("R2")};
    case PadButton::ls: return {verbatim("L3")};
    case PadButton::rs: return {verbatim("R3")};
    case PadButton::back: return {tr("gamepad button", "Share")};
    case PadButton::start: return {tr("gamepad button", "Options")};
    default: return hint_of_key(name_of(button));
    }
}

KeyHint nintendo_hint(PadButton button) {
    switch (button) {
    case PadButton::lb: return {verbatim("L")};
    case PadButton::rb: return {verbatim("R")};
    case PadButton::lt: return {verbatim("ZL")};
    case PadButton::rt: return {verbatim("ZR")};
    case PadButton::back: return {verbatim("-")};
    case PadButton::start: return {verbatim("+")};
    default: return hint_of_key(name_of(button));
    }
}

KeyHint xbox_hint(PadButton button) {
    switch (button) {
    case PadButton::back: return {tr("gamepad button", "Back")};
    case PadButton::start: return {tr("gamepad button", "Start")};
    default: return hint_of_key(name_of(button));
    }
}

} // namespace

KeyHint hint_of_key(std::string_view key) {
    static const std::map<std::string_view, Phrase> names{
        {"Enter", tr("key", "Enter")}, {"Esc", tr("key", "Esc")},     {"Tab", tr("key", "Tab")},
        {"Space", tr("key", "Space")}, {"Up", tr("key", "Up")},       {"Down", tr("key", "Down")},
        {"Left", tr("key", "Left")},   {"Right", tr("key", "Right")}, {"Home", tr("key", "Home")},
        {"End", tr("key", "End")},     {"PgUp", tr("key", "PgUp")},   {"PgDn", tr("key", "PgDn")},
        {"Ins", tr("key", "Ins")},     {"Del", tr("key", "Del")},     {"Backspace", tr("key", "Backspace")}};
    const auto found = names.find(key);
    return {found == names.end() ? verbatim(key) : found->second};
}

KeyHint hint_of_button(PadButton button, PadFamily family) {
    switch (family) {
    case PadFamily::playstation: return playstation_hint(button);
    case PadFamily::nintendo: return nintendo_hint(button);
    case PadFamily::xbox: break;
    }
    return xbox_hint(button);
}

} // namespace ui
