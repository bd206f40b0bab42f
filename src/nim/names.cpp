#include "nim/names.hpp"

#include "core/text.hpp"

#include <utility>

namespace nim {
namespace {

/// The names that the game's screens give these rules.
constexpr std::array<std::pair<std::string_view, RuleKind>, 3> screen_names{
    {{"circulation", RuleKind::staircase}, {"bypass", RuleKind::wythoff}, {"clot", RuleKind::kayles}}};

bool matches(std::string_view name, std::string_view key) {
    return core::lower_case(name) == key;
}

} // namespace

std::string_view key_of(Opponent opponent) {
    switch (opponent) {
    case Opponent::intern: return "intern";
    case Opponent::nurse: return "nurse";
    case Opponent::resident: return "resident";
    case Opponent::surgeon: return "surgeon";
    case Opponent::nim: return "nim";
    case Opponent::human: return "human";
    }
    return {};
}

std::string_view key_of(RuleKind kind) {
    switch (kind) {
    case RuleKind::plain: return "plain";
    case RuleKind::staircase: return "staircase";
    case RuleKind::wythoff: return "wythoff";
    case RuleKind::kayles: return "kayles";
    case RuleKind::mixed: return "mixed";
    }
    return {};
}

std::string_view key_of(Side side) {
    return side == Side::player ? "player" : "opponent";
}

std::optional<Opponent> opponent_named(std::string_view name) {
    for (const Opponent opponent : all_opponents) {
        if (matches(name, key_of(opponent))) {
            return opponent;
        }
    }
    return std::nullopt;
}

std::optional<RuleKind> rule_named(std::string_view name) {
    for (const RuleKind kind : selectable_rules) {
        if (matches(name, key_of(kind))) {
            return kind;
        }
    }
    for (const auto& [screen_name, kind] : screen_names) {
        if (matches(name, screen_name)) {
            return kind;
        }
    }
    return matches(name, key_of(RuleKind::mixed)) ? std::optional(RuleKind::mixed) : std::nullopt;
}

} // namespace nim
