#include "nim_game/words/conditions.hpp"

#include "core/phrase.hpp"
#include "nim/charts.hpp"
#include "nim/condition.hpp"
#include "nim/grip.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim/variant.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"

#include <optional>
#include <vector>

namespace nim_game {
Phrase grip_words(const nim::Grip& grip) {
    if (grip.is_tree) {
        return tr("Cut a vessel. All that it fed goes.");
    }
    if (grip.divides) {
        return tr("Split a cell into two unequal ones.");
    }
    if (grip.rises) {
        return tr("Take at most twice the last take.");
    }
    if (grip.anywhere) {
        return grip.takes_pairs() ? tr("Take 2 neighbours from anywhere.")
                                  : tr("Take 1 or 2 neighbours from anywhere.");
    }
    if (grip.is_listed) {
        // Translators: {amounts} is a list, such as "1, 3 or 4".
        return tr("Take exactly {amounts}.").with("amounts", core::one_of(numerals_of(grip.amounts())));
    }
    return grip.most ? trn("Take at most {count}.", "Take at most {count}.", *grip.most)
                     : tr("Take any number from one organ.");
}

Phrase condition_words(const nim::Condition& condition) {
    return grip_words(nim::make_rule(nim::variant_with({condition}))->grip(0));
}

Phrase condition_title(const nim::Condition& condition) {
    if (condition.ailment == nim::Ailment::capped) {
        return tr("Small Syringe {number}").with("number", condition.numbers.front());
    }
    if (condition.ailment != nim::Ailment::subtract) {
        return name_of(condition.ailment);
    }
    return tr("Prescription {amounts}").with("amounts", core::joined(numerals_of(condition.numbers), ", "));
}

Phrase condition_instruction(const nim::Rule& rule, const nim::Pile& pile) {
    const nim::Grip grip = rule.grip(pile.organ);
    if (grip.rises) {
        const nim::Count most = grip.most_from(pile);
        return pile.last_take == 0
                   ? tr("Take any number but all. The reply may be twice as many.")
                   : trn("You may take at most {count} now.", "You may take at most {count} now.", most);
    }
    if (grip.is_tree) {
        return tr("Capillaries: cut one vessel. All that it fed drains away.");
    }
    if (grip.divides) {
        return tr("Cell Division: pick where to split. The two parts must differ.");
    }
    const nim::Ailment ailment = nim::conditions_of(rule.variant(), pile.organ + 1).back().ailment;
    return ailment == nim::Ailment::plain ? core::headed(organ_look(rule, pile.organ).name, tr("Take any number."))
                                          : core::headed(name_of(ailment), grip_words(grip));
}

Phrase outcome_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move, nim::Count charted) {
    const nim::Pile& pile = position[move.pile];
    const nim::Grip grip = rule.grip(pile.organ);
    if (grip.rises && move.take < pile.drops) {
        return trn("Then the reply may take up to {count}.", "Then the reply may take up to {count}.",
                   nim::reach_after(move.take));
    }
    if (!grip.is_listed || charted < pile.drops) {
        return {};
    }
    nim::Counts worths;
    for (const nim::Pile& part : rule.after({pile}, {.take = move.take, .after = move.after})) {
        worths.push_back(rule.value(part).value_or(0));
    }
    // Translators: {after} is a number, or two such as "1 and 2".
    return tr("That turns a worth of {before} into {after}.")
        .with("before", rule.value(pile).value_or(0))
        .with("after", core::listed(numerals_of(worths)));
}

Phrase worth_words(nim::Ailment ailment) {
    switch (ailment) {
    case nim::Ailment::plain: return tr("It is worth its drops.");
    case nim::Ailment::capped: return tr("Count off sets of one more than that. It is worth what is left over.");
    case nim::Ailment::capillaries: return tr("A vessel is worth 1 more than the lonely bags of those that it feeds.");
    default: return tr("Its worths come from its chart.");
    }
}

Phrase parts_words(const nim::Counts& parts) {
    return core::joined(numerals_of(parts), "+");
}

Phrase charts_advice() {
    return tr("Each organ plays like a plain one with as many drops as its worth. A chart that you fill in is kept, "
              "and is written under the drops.");
}

Phrase whole_chart_words(const nim::Condition& condition) {
    if (const std::optional<nim::Repeat> repeat = nim::repeat_in(condition, nim::whole_chart(condition))) {
        return trn("The worths repeat every {count}, for ever.", "The worths repeat every {count}, for ever.",
                   repeat->period);
    }
    return tr("This page is full.");
}

} // namespace nim_game
