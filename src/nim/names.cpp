#include "nim/names.hpp"

#include "core/choice.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace nim {
namespace {

/// The rules that are no list of conditions: first by their keys, and then by the names that the screens give them.
constexpr std::array<std::pair<std::string_view, RuleKind>, 9> whole_rules{{{"plain", RuleKind::plain},
                                                                            {"staircase", RuleKind::staircase},
                                                                            {"wythoff", RuleKind::wythoff},
                                                                            {"kayles", RuleKind::kayles},
                                                                            {"mixed", RuleKind::mixed},
                                                                            {"fibonacci", RuleKind::fibonacci},
                                                                            {"circulation", RuleKind::staircase},
                                                                            {"bypass", RuleKind::wythoff},
                                                                            {"rising-dose", RuleKind::fibonacci}}};

std::vector<Condition> read_conditions(std::string_view text) {
    std::vector<Condition> conditions;
    for (const std::string_view word : core::split(text, '/')) {
        const std::optional<Condition> condition = read_condition(core::trimmed(word));
        if (!condition) {
            throw core::InputError(
                tr("{text} is not a condition that one organ can have").with("text", verbatim(core::in_quotes(word))));
        }
        if (conditions.size() == max_organs) {
            throw core::InputError(
                trn("a rule lists at most {count} condition", "a rule lists at most {count} conditions", max_organs));
        }
        conditions.push_back(*condition);
    }
    return conditions;
}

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

std::string rule_text(const Variant& variant) {
    if (variant.kind != RuleKind::conditions) {
        return std::string(
            std::ranges::find(whole_rules, variant.kind, &std::pair<std::string_view, RuleKind>::second)->first);
    }
    std::vector<std::string> words;
    for (const Condition& condition : variant.conditions) {
        words.push_back(condition_text(condition));
    }
    return fmt::to_string(fmt::join(words, "/"));
}

std::string short_rule_text(const Variant& variant) {
    constexpr std::size_t longest = 32;
    const std::string text = rule_text(variant);
    return text.size() <= longest ? text : text.substr(0, longest) + "...";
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

std::optional<Variant> rule_named(std::string_view name) {
    const std::string text = core::lower_case(name);
    for (const auto& [key, kind] : whole_rules) {
        if (text == key) {
            return Variant{.kind = kind};
        }
    }
    if (text.find('/') == std::string::npos && !read_condition(text)) {
        return std::nullopt;
    }
    return variant_with(read_conditions(text));
}

void refuse_rule(const Phrase& what, std::string_view name) {
    constexpr std::array<std::string_view, 10> examples{"plain",          "staircase",  "wythoff",    "kayles",
                                                        "subtract:1,3,4", "dawson",     "octal:0.07", "grundy",
                                                        "fibonacci",      "capillaries"};
    throw core::unknown_key(what, name, examples);
}

} // namespace nim
