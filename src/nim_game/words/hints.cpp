#include "nim_game/words/hints.hpp"

#include "nim_game/words/organs.hpp"
#include "nim_game/words/reasons.hpp"
#include "nim_game/words/rules.hpp"

#include <bit>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

using nim::Insight;

Phrase safe_squares_words(const nim::Hint& hint) {
    // Translators: {squares} is a list, such as "1-2, 3-5".
    return tr("Move to a safe square, either way round: {squares}.")
        .with("squares", core::joined(patterns_of(hint.safe_squares), ", "));
}

Phrase pattern_aim(const nim::Reason& reason) {
    if (reason.beside_twins) {
        // Translators: here and in its like, {pattern} and {halves} are three numbers each, such as 2-4-6 and 1-2-3.
        return tr("Try to leave {pattern} beside the twins.");
    }
    if (reason.insight == Insight::twos) {
        return tr("Try to leave {pattern}, which is {halves} in twos.");
    }
    return reason.insight == Insight::cousins ? tr("Try to leave {pattern}, a cousin of 1-2-3.")
                                              : tr("Try to leave {pattern}, in any order.");
}

bool has_one_lonely_bag(const nim::Win& win) {
    return std::has_single_bit(win.value_before ^ win.value_after);
}

Phrase aim_words(const nim::Rule& rule, const nim::Hint& hint, nim::Count bag) {
    const nim::Reason& reason = hint.win.reason;
    if (!reason.is_taught(hint.known)) {
        return tr("The winning move here is a new kind, so I will show you.");
    }
    switch (reason.insight) {
    case Insight::nothing_left: return tr("One move can take all that is left.");
    case Insight::no_move: return tr("One move can leave no move at all.");
    case Insight::dose_out_of_reach: return tr("Pack the drops into doses, and take the smallest.");
    case Insight::one_each: return tr("Try to leave two organs with one drop in each.");
    case Insight::twins: return tr("Try to leave twins: two organs with the same number of drops.");
    case Insight::double_twins: return tr("Try to give every organ a twin with the same number of drops.");
    case Insight::one_two_three:
    case Insight::cousins:
    case Insight::twos: return with_pattern(pattern_aim(reason), reason);
    case Insight::bags:
        return has_one_lonely_bag(hint.win)
                   ? trn("A bag of {count} is lonely.", "A bag of {count} is lonely.", bag)
                   : trn("The biggest lonely bag holds {count}.", "The biggest lonely bag holds {count}.", bag);
    case Insight::single_drops: return tr("Try to leave only single drops, an odd number of them.");
    case Insight::full_sets:
        return trn("Try to leave only full sets of {count}.", "Try to leave only full sets of {count}.",
                   rule.lens().set);
    case Insight::single_leftovers: return tr("Try to make the leftovers an odd number of single drops.");
    case Insight::twin_leftovers:
        return trn("Count in sets of {count}, and make the leftovers twins.",
                   "Count in sets of {count}, and make the leftovers twins.", rule.lens().set);
    case Insight::leftover_bags:
        return trn("In the leftovers, the biggest lonely bag holds {count}.",
                   "In the leftovers, the biggest lonely bag holds {count}.", bag);
    case Insight::empty_chambers: return tr("Try to empty the first chamber, the third, and so on.");
    case Insight::twin_chambers: return tr("Try to make twins of the first chamber, the third, and so on.");
    case Insight::chamber_bags:
        return trn("In the chambers that count, the biggest lonely bag holds {count}.",
                   "In the chambers that count, the biggest lonely bag holds {count}.", bag);
    case Insight::safe_square: return safe_squares_words(hint);
    case Insight::mirror: return tr("Try to give every run a twin of the same length.");
    case Insight::no_worth: return tr("Try to leave a board that is worth nothing.");
    case Insight::twin_worths: return tr("Try to leave worths that are twins.");
    case Insight::worth_bags: break;
    }
    return trn("In the worths, the biggest lonely bag holds {count}.",
               "In the worths, the biggest lonely bag holds {count}.", bag);
}

/// With {from} still to be filled.
Phrase bag_words(const nim::Hint& hint) {
    if (hint.win.rebuilds()) {
        // Translators: here and in its like, {from} is "from the Lungs".
        return hint.known >= nim::Skill::rebuild ? tr("Take {from}, and rebuild with the bags that the others need.")
                                                 : tr("Take {from}, so that every bag has a twin.");
    }
    return has_one_lonely_bag(hint.win) ? tr("Take that lonely bag {from}.") : tr("Take every lonely bag {from}.");
}

/// Of the trunk that a cut is made in.
nim::Count trunk_worth(nim::Tree tree, const nim::Pile& pile, const nim::Move& cut) {
    auto vessel =
        static_cast<std::size_t>(nim::places_of(pile).at(static_cast<std::size_t>(pile.drops - cut.after - cut.take)));
    while (tree[vessel] > 1) {
        --vessel;
    }
    return nim::branch_worths(tree, pile)[vessel];
}

Phrase where_words(const nim::Rule& rule, const nim::Pile& pile, const nim::Hint& hint) {
    const nim::Reason& reason = hint.win.reason;
    const OrganLook organ = organ_look(rule, pile.organ);
    if (hint.win.move.both) {
        return tr("Take the same number from both organs.");
    }
    if (!reason.is_taught(hint.known)) {
        return organ.look_at;
    }
    if (reason.insight == Insight::bags) {
        return bag_words(hint).with("from", organ.from);
    }
    if (const nim::Grip grip = rule.grip(pile.organ); reason.skill == nim::Skill::worths && grip.is_tree) {
        // The board shows each trunk's worth, and not the whole tree's.
        const nim::Count trunk = trunk_worth(grip.tree, pile, hint.win.move);
        return tr("{organ}: turn a trunk's worth of {before} into {after}.")
            .with("organ", organ.name)
            .with("before", trunk)
            .with("after", trunk ^ hint.win.value_before ^ hint.win.value_after);
    }
    if (reason.skill == nim::Skill::worths && nim::is_rare(rule.variant())) {
        return tr("{organ}: turn a worth of {before} into {after}.")
            .with("organ", organ.name)
            .with("before", hint.win.value_before)
            .with("after", hint.win.value_after);
    }
    if (reason.skill == nim::Skill::worths && rule.grip(pile.organ).anywhere) {
        return trn("Take {from}, where a run of {count} is worth {worth}.",
                   "Take {from}, where a run of {count} is worth {worth}.", pile.drops)
            .with("from", organ.from)
            .with("worth", hint.win.value_before);
    }
    return organ.look_at;
}

/// With {from} still to be filled.
Phrase order_words(const nim::Grip& grip, const nim::Pile& pile, const nim::Move& move) {
    const nim::Count kept = pile.drops - move.take;
    if (move.both) {
        return trn("Take {count} from both organs.", "Take {count} from both organs.", move.take);
    }
    if (grip.is_tree) {
        return trn("Cut at the scissors, to take {count} {from}.", "Cut at the scissors, to take {count} {from}.",
                   move.take);
    }
    if (grip.divides) {
        return tr("Split a cell of {run} into {first} and {second}.")
            .with("run", pile.drops)
            .with("first", kept - move.after)
            .with("second", move.after);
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

} // namespace

Phrase hint_words(const nim::Rule& rule, const nim::Position& position, const nim::Hint& hint,
                  const nim::HintStep& step) {
    const nim::Pile& pile = position[hint.win.move.pile];
    switch (step.telling) {
    case nim::Telling::lost: return tr("No move wins from here.");
    case nim::Telling::winnable: return tr("You can win: ask for more to see how.");
    case nim::Telling::aim: return aim_words(rule, hint, step.bag.value_or(0));
    case nim::Telling::organ: return where_words(rule, pile, hint);
    case nim::Telling::move: break;
    }
    return order_words(rule.grip(pile.organ), pile, hint.win.move).with("from", organ_look(rule, pile.organ).from);
}

} // namespace nim_game
