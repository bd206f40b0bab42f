#include "nim_game/words/reasons.hpp"

#include "nim_game/words/rules.hpp"

#include <utility>

namespace nim_game {
namespace {

using nim::Insight;

Phrase untaught_words(const nim::Rule& rule, Insight insight) {
    const bool is_copied = insight == Insight::one_each || insight == Insight::twins ||
                           insight == Insight::double_twins || insight == Insight::mirror;
    if (is_copied && !rule.variant().misere) {
        return tr("From here, every move can be copied, down to the last drop.");
    }
    if (insight == Insight::single_drops) {
        return tr("The drops now go one by one, and the next to move gets the last.");
    }
    return tr("From here, every move has an answer that wins.");
}

Phrase pattern_reason(const nim::Reason& reason) {
    if (reason.insight == Insight::twos) {
        // Translators: here and in its like, {pattern} and {halves} are three numbers each, such as 2-4-6 and 1-2-3.
        return reason.beside_twins ? tr("Beside the twins is {pattern}, which is {halves} in twos.")
                                   : tr("This is {pattern}, which is {halves} in twos.");
    }
    if (reason.insight == Insight::cousins) {
        return reason.beside_twins ? tr("Beside the twins is {pattern}, a cousin of 1-2-3.")
                                   : tr("This is {pattern}, a cousin of 1-2-3.");
    }
    return reason.beside_twins ? tr("Beside the twins is {pattern}, which is safe to leave.")
                               : tr("This is {pattern}, which is safe to leave.");
}

} // namespace

Phrase with_pattern(Phrase sentence, const nim::Reason& reason) {
    nim::Counts halves = reason.pattern;
    for (nim::Count& drops : halves) {
        drops /= 2;
    }
    return std::move(sentence).with("pattern", pattern_words(reason.pattern)).with("halves", pattern_words(halves));
}

Phrase reason_words(const nim::Rule& rule, const nim::Reason& reason, nim::Skill known) {
    if (!reason.is_taught(known)) {
        return untaught_words(rule, reason.insight);
    }
    // With poison, copying to the very end would lose.
    const bool copies = !rule.variant().misere;
    switch (reason.insight) {
    case Insight::nothing_left: return tr("No drops are left, so that wins.");
    case Insight::no_move: return tr("No move is left, so that wins.");
    case Insight::dose_out_of_reach:
        return trn("The smallest dose, {count}, is out of reach.", "The smallest dose, {count}, is out of reach.",
                   reason.pattern.front());
    case Insight::one_each: return tr("One drop is in each. Whoever takes one leaves the last.");
    case Insight::twins:
        return copies ? tr("These are twins, so every move can be copied.")
                      : tr("These twins are safe to leave, even with poison.");
    case Insight::double_twins:
        return copies ? tr("Every organ has a twin, so every move can be copied.")
                      : tr("Every organ has a twin, so the board is safe to leave.");
    case Insight::one_two_three:
    case Insight::cousins:
    case Insight::twos: return with_pattern(pattern_reason(reason), reason);
    case Insight::bags: return tr("Every bag has a twin, so the board is safe to leave.");
    case Insight::single_drops: return tr("An odd number of single drops leaves the poison to the next to move.");
    case Insight::full_sets:
        return trn("These are full sets of {count}, so each move only starts a set.",
                   "These are full sets of {count}, so each move only starts a set.", rule.lens().set);
    case Insight::single_leftovers: return tr("The leftovers are an odd number of single drops.");
    case Insight::twin_leftovers: return tr("The leftovers are twins, so the board is safe to leave.");
    case Insight::leftover_bags: return tr("In the leftovers, every bag has a twin.");
    case Insight::empty_chambers: return tr("The chambers that count are empty, so every pump can be passed on.");
    case Insight::twin_chambers: return tr("The chambers that count are twins.");
    case Insight::chamber_bags: return tr("In the chambers that count, every bag has a twin.");
    case Insight::safe_square: return with_pattern(tr("{pattern} is a safe square."), reason);
    case Insight::mirror: return tr("Every run has a twin, so every move can be copied.");
    case Insight::no_worth: return tr("What is left is worth nothing, so it is safe to leave.");
    case Insight::twin_worths: return tr("The worths are twins, so the board is safe to leave.");
    case Insight::worth_bags: break;
    }
    return tr("In the worths, every bag has a twin.");
}

} // namespace nim_game
