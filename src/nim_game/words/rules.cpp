#include "nim_game/words/rules.hpp"

#include "nim/fibonacci.hpp"
#include "nim_game/words/conditions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace nim_game {
namespace {

Phrase shared_words(const std::vector<nim::Condition>& conditions) {
    const nim::Condition& first = conditions.front();
    const bool are_trees = std::ranges::all_of(
        conditions, [](const nim::Condition& each) { return each.ailment == nim::Ailment::capillaries; });
    if (conditions.size() > 1 && !are_trees) {
        return tr("Each organ has its own rule.");
    }
    if (first.ailment == nim::Ailment::octal) {
        return tr("Move as {code} allows.").with("code", verbatim(nim::condition_text(first)));
    }
    return condition_words(first);
}

Phrase taking_words(const nim::Variant& variant) {
    switch (variant.kind) {
    case nim::RuleKind::staircase: return tr("Pump drops one chamber up.");
    case nim::RuleKind::wythoff: return tr("Take from one, or the same from both.");
    case nim::RuleKind::kayles: return tr("Take 1 or 2 neighbours from anywhere.");
    case nim::RuleKind::mixed: return tr("Top: any. Middle: 1 to 3. Last: 1 or 2.");
    case nim::RuleKind::fibonacci: return grip_words({.rises = true});
    case nim::RuleKind::conditions: return shared_words(variant.conditions);
    case nim::RuleKind::plain: break;
    }
    if (variant.max_take) {
        return trn("Take at most {count}.", "Take at most {count}.", *variant.max_take);
    }
    return tr("Take any number from one organ.");
}

Phrase ending_words(const nim::Variant& variant) {
    if (variant.kind == nim::RuleKind::staircase) {
        return tr("The last pump wins.");
    }
    if (variant.kind == nim::RuleKind::conditions) {
        return tr("The last move wins.");
    }
    return variant.misere ? tr("The last drop loses.") : tr("The last drop wins.");
}

Phrase lonely_bags_words(const nim::Xray& xray) {
    switch (const std::ptrdiff_t lonely = std::ranges::count_if(xray.columns, &nim::XrayColumn::odd)) {
    case 0: return tr("Every bag has a twin.");
    case 1: return tr("One bag is lonely.");
    default: return trn("{count} bag is lonely.", "{count} bags are lonely.", lonely);
    }
}

} // namespace

Phrase rule_summary(const nim::Variant& variant, std::string_view separator) {
    return core::joined({taking_words(variant), ending_words(variant)}, separator);
}

Phrase legend_words(const nim::Lens& lens) {
    switch (lens.counting) {
    case nim::Counting::remainders:
        return trn("Sets of {count} do not count. The leftovers go into bags.",
                   "Sets of {count} do not count. The leftovers go into bags.", lens.set);
    case nim::Counting::odd_chambers: return tr("Every second chamber is dark. Its drops do not count.");
    case nim::Counting::runs: return tr("A run's worth goes into bags, not its drops.");
    case nim::Counting::cells: return tr("A cell's worth goes into bags, not its drops.");
    case nim::Counting::charted: return tr("Under each drop is the worth that taking it leaves.");
    case nim::Counting::branches: return worth_words(nim::Ailment::capillaries);
    case nim::Counting::doses: return tr("Doses hold 1, 2, 3, 5, 8, 13 or 21, and the biggest fill first.");
    case nim::Counting::own_rules: return tr("Each organ's worth goes into bags.");
    case nim::Counting::pairs: return tr("Stars are safe squares. Move left, down or slantwise.");
    case nim::Counting::drops: break;
    }
    return tr("Drops fill the biggest bags first. Lines join twin bags.");
}

Phrase finding_words(const nim::Xray& xray, const nim::Position& position) {
    if (nim::is_empty(position)) {
        return xray.safe ? tr("No drops are left: the last one wins.") : tr("No drops are left: the last one loses.");
    }
    if (xray.kind == nim::XrayKind::grid) {
        // Translators: {square} is two numbers, such as 3-5.
        return (xray.safe ? tr("{square} is a safe square.") : tr("{square} is not a safe square."))
            .with("square", pattern_words(nim::counts_of(position)));
    }
    if (xray.kind == nim::XrayKind::doses) {
        const nim::Count smallest = nim::doses_in(position.front().drops).back();
        return xray.safe ? trn("The smallest dose, {count}, is out of reach.",
                               "The smallest dose, {count}, is out of reach.", smallest)
                         : trn("The smallest dose, {count}, can be taken.", "The smallest dose, {count}, can be taken.",
                               smallest);
    }
    if (xray.reversed) {
        return xray.safe ? tr("One single drop is lonely: it is the poison.")
                         : tr("No single drop is lonely, and with poison that is bad.");
    }
    return lonely_bags_words(xray);
}

Phrase verdict_words(bool safe) {
    return safe ? tr("Safe to leave") : tr("Not safe to leave");
}

Phrase pattern_words(const nim::Counts& counts) {
    return verbatim(fmt::to_string(fmt::join(counts, "-")));
}

std::vector<Phrase> patterns_of(const std::vector<nim::Counts>& boards) {
    std::vector<Phrase> patterns(boards.size());
    std::ranges::transform(boards, patterns.begin(), pattern_words);
    return patterns;
}

std::vector<Phrase> numerals_of(const nim::Counts& numbers) {
    std::vector<Phrase> numerals(numbers.size());
    std::ranges::transform(numbers, numerals.begin(), numeral<nim::Count>);
    return numerals;
}

} // namespace nim_game
