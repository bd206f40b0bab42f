#include "nim_game/words/hints.hpp"

#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"

#include <utility>
#include <vector>

namespace nim_game {
namespace {

using nim::Aim;

Phrase safe_pairs_words(const nim::Advice& advice) {
    std::vector<Phrase> pairs;
    for (const nim::Counts& pair : advice.safe_pairs) {
        pairs.push_back(pattern_words(pair));
    }
    // Translators: {pairs} is a list, such as "1-2, 3-5".
    return tr("These pairs are safe, either way round: {pairs}. Which can you reach?")
        .with("pairs", core::joined(std::move(pairs), ", "));
}

Phrase triple_words(const nim::Advice& advice) {
    // Translators: {pattern} is three numbers, such as 1-2-3.
    Phrase pattern =
        tr("{pattern} is a safe pattern, in any order. Can you leave it?").with("pattern", pattern_words(advice.goal));
    if (advice.beside_twins) {
        return core::joined({tr("Twins cancel out, so look past them."), pattern});
    }
    return pattern;
}

Phrase aim_words(const nim::Lens& lens, const nim::Advice& advice, nim::Count bag) {
    switch (advice.aim) {
    case Aim::odd_ones:
        if (lens.bags_drops()) {
            return tr("The last drop loses, so the ending flips. Leave only single drops, an odd number of them.");
        }
        return tr("The last drop loses, so the ending flips. Leave no remainder above 1, and an odd count of 1s.");
    case Aim::last_pile: return tr("Only one organ has drops left, and you may take as many as you like.");
    case Aim::twins: return tr("Try to leave twins: just two organs, with the same number of drops in each.");
    case Aim::pairs: return tr("Twins cancel out. Try to give every organ that has drops a twin.");
    case Aim::triple: return triple_words(advice);
    case Aim::empty_grid: return tr("One move can take everything that is left.");
    case Aim::safe_pair: return safe_pairs_words(advice);
    case Aim::even_columns: break;
    }
    return core::joined({legend_words(lens), trn("The biggest bag with no partner holds {count}.",
                                                 "The biggest bag with no partner holds {count}.", bag)});
}

Phrase where_words(const nim::Rule& rule, const nim::Pile& pile, const nim::Hint& hint, nim::Count bag) {
    if (hint.move.both) {
        return tr("Take the same number from both organs.");
    }
    const Phrase look = organ_look(rule, pile.organ).look_at;
    switch (hint.advice.aim) {
    case Aim::even_columns:
        return core::joined({look, worth_words(rule, pile),
                             trn("There is a bag of {count} to take or break up.",
                                 "There is a bag of {count} to take or break up.", bag)});
    case Aim::odd_ones: return core::joined({look, worth_words(rule, pile), tr("That is the one to change.")});
    case Aim::empty_grid:
    case Aim::safe_pair: return core::joined({look, tr("Leave the other organ alone.")});
    default: return core::joined({look, tr("How many should stay there?")});
    }
}

/// With {from} still to be filled.
Phrase order_words(const nim::Grip& grip, const nim::Pile& pile, const nim::Move& move) {
    const nim::Count kept = pile.drops - move.take;
    if (move.both) {
        return trn("Take {count} from both organs.", "Take {count} from both organs.", move.take);
    }
    if (move.after > 0 && move.after < kept) {
        // Translators: here and in its like, {from} is "from the Lungs", and the others are numbers.
        return trn("Take {count} {from}, splitting a run of {run} into {first} and {second}.",
                   "Take {count} {from}, splitting a run of {run} into {first} and {second}.", move.take)
            .with("run", pile.drops)
            .with("first", kept - move.after)
            .with("second", move.after);
    }
    if (grip.anywhere) {
        return trn("Take {count} {from}, at the end of a run of {run}.",
                   "Take {count} {from}, at the end of a run of {run}.", move.take)
            .with("run", pile.drops);
    }
    if (kept == 0) {
        return grip.pumps ? trn("Pump {count} {from}, leaving none.", "Pump {count} {from}, leaving none.", move.take)
                          : trn("Take {count} {from}, leaving none.", "Take {count} {from}, leaving none.", move.take);
    }
    if (grip.pumps) {
        return trn("Pump {count} {from}, leaving {kept}.", "Pump {count} {from}, leaving {kept}.", move.take)
            .with("kept", kept);
    }
    return trn("Take {count} {from}, leaving {kept}.", "Take {count} {from}, leaving {kept}.", move.take)
        .with("kept", kept);
}

Phrase outcome_words(const nim::Lens& lens, const nim::Advice& advice, const nim::Position& left) {
    if (nim::is_empty(left)) {
        return tr("The last drop is yours!");
    }
    switch (advice.aim) {
    case Aim::odd_ones:
        return lens.bags_drops() ? tr("Then an odd number of single drops is left.")
                                 : tr("Then an odd count of 1s is left.");
    case Aim::twins: return tr("That makes twins.");
    case Aim::pairs: return tr("Then everything is in pairs.");
    case Aim::triple: return tr("That makes {pattern}.").with("pattern", pattern_words(advice.goal));
    case Aim::safe_pair: return tr("That makes the safe pair {pair}.").with("pair", pattern_words(advice.goal));
    default: return tr("Then every bag has a partner.");
    }
}

} // namespace

Phrase hint_words(const nim::Rule& rule, const nim::Position& position, const nim::Hint& hint,
                  const nim::HintStep& step) {
    const nim::Pile& pile = position[hint.move.pile];
    switch (step.telling) {
    case nim::Telling::lost:
        return tr("No move wins from here against perfect play. Never mind: go back and try another way.");
    case nim::Telling::winnable: return tr("Good news: you can win from here! Take your time and look for the move.");
    case nim::Telling::aim: return aim_words(rule.lens(), hint.advice, step.bag.value_or(0));
    case nim::Telling::organ: return where_words(rule, pile, hint, step.bag.value_or(0));
    case nim::Telling::move: break;
    }
    return core::joined(
        {order_words(rule.grip(pile.organ), pile, hint.move).with("from", organ_look(rule, pile.organ).from),
         outcome_words(rule.lens(), hint.advice, rule.after(position, hint.move))});
}

} // namespace nim_game
