#include "nim_game/words/organs.hpp"

#include "nim/marking.hpp"
#include "nim_game/words/conditions.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

OrganLook body_organ(std::size_t organ) {
    switch (organ) {
    case 0:
        return {.name = tr("organ", "Brain"),
                .from = tr("from the Brain"),
                .look_at = tr("Look at the Brain."),
                .art = "brain"};
    case 1:
        return {.name = tr("organ", "Lungs"),
                .from = tr("from the Lungs"),
                .look_at = tr("Look at the Lungs."),
                .art = "lungs"};
    case 2:
        return {.name = tr("organ", "Liver"),
                .from = tr("from the Liver"),
                .look_at = tr("Look at the Liver."),
                .art = "liver"};
    case 3:
        return {.name = tr("organ", "Stomach"),
                .from = tr("from the Stomach"),
                .look_at = tr("Look at the Stomach."),
                .art = "stomach"};
    case 4:
        return {.name = tr("organ", "Kidneys"),
                .from = tr("from the Kidneys"),
                .look_at = tr("Look at the Kidneys."),
                .art = "kidneys"};
    case 5:
        return {.name = tr("organ", "Guts"),
                .from = tr("from the Guts"),
                .look_at = tr("Look at the Guts."),
                .art = "guts"};
    default:
        return {.name = tr("organ", "Spleen"),
                .from = tr("from the Spleen"),
                .look_at = tr("Look at the Spleen."),
                .art = "spleen"};
    }
}

Phrase runs_words(const nim::Position& position, std::size_t organ) {
    const nim::Count drops = nim::organ_counts(position)[organ];
    std::vector<Phrase> runs;
    for (const nim::Pile& pile : position) {
        if (pile.organ == organ) {
            runs.push_back(numeral(pile.drops));
        }
    }
    if (runs.size() == 1) {
        return trn("{count} drop", "{count} drops", drops);
    }
    // Translators: {lengths} is a list of numbers, such as "2 and 3".
    return trn("{count} drop in runs of {lengths}", "{count} drops in runs of {lengths}", drops)
        .with("lengths", core::listed(std::move(runs)));
}

/// Each branch in turn, from the heart outwards.
Phrase tree_words(nim::Tree tree, const nim::Pile& pile) {
    std::vector<Phrase> depths;
    for (const nim::Count place : nim::places_of(pile)) {
        depths.push_back(numeral(tree[static_cast<std::size_t>(place)]));
    }
    // Translators: {depths} is a list of numbers: how many vessels lie between each drop and the heart.
    return depths.empty() ? Phrase() : tr("at depths {depths}").with("depths", core::joined(std::move(depths)));
}

Phrase named_contents(const nim::Rule& rule, std::size_t organ, Phrase contents) {
    return core::headed(organ_look(rule, organ).name, std::move(contents));
}

Phrase told_board(const nim::Position& position, const std::function<Phrase(std::size_t)>& tell_organ) {
    if (nim::is_empty(position)) {
        return tr("No drops are left.");
    }
    std::vector<Phrase> organs;
    for (std::size_t organ = 0; organ <= position.back().organ; ++organ) {
        organs.push_back(tell_organ(organ));
    }
    // Translators: {organs} is a list, such as "Brain: 3 drops, Lungs: 7 drops".
    return tr("On the board: {organs}.").with("organs", core::joined(std::move(organs), ", "));
}

} // namespace

OrganLook organ_look(const nim::Rule& rule, std::size_t organ) {
    const nim::Grip grip = rule.grip(organ);
    const std::size_t number = organ + 1;
    if (grip.pumps) {
        return {.name = tr("Chamber {number}").with("number", number),
                .from = tr("from Chamber {number}").with("number", number),
                .look_at = tr("Look at Chamber {number}.").with("number", number),
                .art = "chamber"};
    }
    if (grip.anywhere && nim::is_rare(rule.variant())) {
        return body_organ(organ);
    }
    if (grip.anywhere && rule.grip(0).anywhere) {
        return {.name = tr("Vein {number}").with("number", number),
                .from = tr("from Vein {number}").with("number", number),
                .look_at = tr("Look at Vein {number}.").with("number", number),
                .art = "vein"};
    }
    if (grip.anywhere) {
        return {.name = tr("organ", "Vein"),
                .from = tr("from the Vein"),
                .look_at = tr("Look at the Vein."),
                .art = "vein"};
    }
    return body_organ(organ);
}

Phrase source_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    return move.both ? tr("two organs", "from both") : organ_look(rule, position[move.pile].organ).from;
}

Phrase move_gist(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    if (move.take == 0) {
        return with_parts(tr("{run} split into {first} and {second}"), position, move);
    }
    // Translators: {from} is "from the Lungs" or "from both".
    return trn("a move", "{count} {from}", "{count} {from}", move.take)
        .with("from", source_words(rule, position, move));
}

Phrase with_parts(Phrase sentence, const nim::Position& position, const nim::Move& move) {
    const nim::Count run = position[move.pile].drops;
    return std::move(sentence).with("run", run).with("first", run - move.take - move.after).with("second", move.after);
}

Phrase split_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    const nim::Pile& pile = position[move.pile];
    if (!rule.grip(pile.organ).anywhere || move.after == 0 || move.take + move.after == pile.drops) {
        return {};
    }
    return with_parts(tr("That makes runs of {first} and {second}."), position, move);
}

Phrase marks_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    const Phrase amount = move.take == 0
                              ? tr("Marked: {move}.").with("move", move_gist(rule, position, move))
                              : trn("Marked: {count} drop {from}.", "Marked: {count} drops {from}.", move.take)
                                    .with("from", source_words(rule, position, move));
    const nim::Grip grip = rule.grip(position[move.pile].organ);
    if (move.take == 0 || grip.counts_from_end()) {
        return amount;
    }
    // Here the same amount can be marked in several places.
    const nim::Count first = nim::spots_of(position, move).front().place + 1;
    return core::joined(
        {amount, tr("The mark starts at drop {number}.").with("number", first), split_words(rule, position, move)});
}

Phrase contents_words(const nim::Rule& rule, const nim::Position& position, std::size_t organ) {
    const nim::Variant variant = rule.variant();
    if (variant.kind != nim::RuleKind::conditions) {
        return runs_words(position, organ);
    }
    const nim::Condition condition = nim::conditions_of(variant, organ + 1).back();
    const Phrase shape =
        rule.grip(organ).is_tree ? tree_words(rule.grip(organ).tree, nim::first_pile_in(position, organ)) : Phrase();
    return core::joined({runs_words(position, organ),
                         condition.ailment == nim::Ailment::plain ? Phrase() : condition_title(condition), shape},
                        ", ");
}

Phrase organ_words(const nim::Rule& rule, const nim::Position& position, std::size_t organ) {
    return named_contents(rule, organ, contents_words(rule, position, organ));
}

Phrase board_words(const nim::Rule& rule, const nim::Position& position) {
    return told_board(position, [&](std::size_t organ) { return organ_words(rule, position, organ); });
}

Phrase counts_on_board(const nim::Rule& rule, const nim::Position& position) {
    return told_board(position, [&](std::size_t organ) {
        return rule.grip(organ).is_tree ? organ_words(rule, position, organ)
                                        : named_contents(rule, organ, runs_words(position, organ));
    });
}

} // namespace nim_game
