#include "nim_game/words/labs.hpp"

#include "nim/marking.hpp"
#include "nim/patterns.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace nim_game {
namespace {

nim::Position end_of(const nim::Rule& rule, const nim::Reaction& reaction) {
    nim::Position position = reaction.from;
    for (const nim::Move& move : reaction.moves) {
        position = rule.after(position, move);
    }
    return position;
}

/// What the host has done in leaving this safe position.
Phrase answer_words(const nim::Rule& rule, nim::Skill skill, const nim::Position& left) {
    if (nim::is_empty(left)) {
        return rule.grip(0).rises ? tr("Then the rest is within my reach.") : tr("Then I take the last drop.");
    }
    if (rule.is_over(left)) {
        return tr("Then I make the last move.");
    }
    if (nim::is_rare(rule.variant()) && skill < nim::Skill::worths) {
        return tr("From here, the last move will be mine.");
    }
    if (rule.grip(0).rises) {
        return tr("Then I take the smallest dose.");
    }
    if (rule.is_reversed(left)) {
        return nim::total_drops(left) == 1 ? tr("Then I leave you the poison.")
                                           : tr("Then I leave an odd number of single drops.");
    }
    if (skill == nim::Skill::sets) {
        return tr("Then I leave full sets.");
    }
    const nim::Grouping grouping = nim::group(rule, left, skill);
    if (!grouping.bags.empty()) {
        return tr("Then I give every bag a twin.");
    }
    nim::Counts rest = nim::unpaired(nim::counts_of(left));
    if (rest.empty() || !rule.lens().bags_drops()) {
        return tr("Then I make twins.");
    }
    if (skill < nim::Skill::one_two_three) {
        return tr("That was not its twin.");
    }
    // Translators: {board} is a few numbers, such as 1-2-3.
    return tr("Then I leave {board}.").with("board", pattern_words(rest));
}

Phrase cards_words(const nim::Chart& toy) {
    std::vector<Phrase> cards;
    for (const nim::Chart::Option& option : toy.options()) {
        cards.push_back(toy.has_worths() ? numeral(option.mark) : verdict_words(option.mark == 1));
    }
    const Phrase list = cards.empty() ? tr("cards", "none") : core::listed(std::move(cards));
    return trn("{count} drop. Its cards: {cards}.", "{count} drops. Their cards: {cards}.", toy.marks().size())
        .with("cards", list);
}

Phrase fed_words(const nim::Branches& toy) {
    const nim::Counts worths = nim::branch_worths(toy.tree(), toy.position().front());
    std::vector<Phrase> fed;
    for (std::size_t vessel = 0; vessel < worths.size(); ++vessel) {
        if (nim::feeder_of(toy.tree(), vessel) == toy.present()) {
            fed.push_back(numeral(worths[vessel]));
        }
    }
    return fed.empty() ? tr("This vessel feeds nothing.")
                       : tr("What this vessel feeds is worth {worths}.").with("worths", core::listed(std::move(fed)));
}

Phrase rebuilt_words(const nim::Rebuild& toy) {
    const std::size_t organ = toy.covered().value_or(0);
    return tr("Every bag has a twin! {before} becomes {after}, so take {take}.")
        .with("before", toy.opening()[organ])
        .with("after", toy.piles()[organ])
        .with("take", toy.opening()[organ] - toy.piles()[organ]);
}

} // namespace

Phrase remark_words(const nim::Rule& rule, nim::Skill skill, const nim::Toy& toy, const nim::Reaction& reaction) {
    switch (reaction.remark) {
    case nim::Remark::host_wins: {
        const Phrase answer = answer_words(rule, skill, end_of(rule, reaction));
        return std::holds_alternative<nim::Sort>(toy) ? core::joined({tr("It was not safe."), answer})
                                                      : core::joined({answer, tr("I win!")});
    }
    case nim::Remark::host_mends: return answer_words(rule, skill, end_of(rule, reaction));
    case nim::Remark::you_answer: return tr("Look: I move, you answer, and I am losing. It was safe!");
    case nim::Remark::took_poison: return tr("That was the poison!");
    case nim::Remark::too_few: return tr("That bag is not full. Try a smaller one.");
    case nim::Remark::left_over: return tr("Now some drops have no bag. Fill the biggest bag first.");
    case nim::Remark::other_size: return tr("Those two are not the same size.");
    case nim::Remark::has_twin: return tr("That bag has a twin. Follow its line.");
    case nim::Remark::not_biggest: return tr("A bigger bag is lonely too.");
    case nim::Remark::not_needed: return tr("Nobody needs that bag. It makes a lonely one.");
    case nim::Remark::rebuilt: return rebuilt_words(std::get<nim::Rebuild>(toy));
    case nim::Remark::no_bag: return tr("There is no bag there, so it stays 0.");
    case nim::Remark::reaches_safe: return tr("From there, I can move to a safe one.");
    case nim::Remark::reaches_no_safe: return tr("Look again. None of my moves leaves a safe one.");
    case nim::Remark::worth_is_reached: return tr("That worth is on a card. Find one that is missing.");
    case nim::Remark::smaller_is_free: return tr("A smaller number is missing too.");
    case nim::Remark::tip_is_one: return tr("That vessel feeds nothing. It is like one drop.");
    case nim::Remark::one_more: return tr("It feeds one vessel. It is worth 1 more than that one.");
    case nim::Remark::lonely_and_one:
        return tr("Pack the two worths that it feeds. Add up the lonely bags, and 1 more.");
    case nim::Remark::none: break;
    }
    return {};
}

Phrase toy_words(const nim::Rule& rule, const nim::Toy& toy) {
    return std::visit(
        [&]<typename Kind>(const Kind& kind) -> Phrase {
            if constexpr (std::is_same_v<Kind, nim::Branches>) {
                return kind.is_done() ? Phrase() : fed_words(kind);
            } else if constexpr (requires { kind.position(); }) {
                return board_words(rule, kind.position());
            } else if constexpr (requires { kind.piles(); }) {
                return board_words(rule, nim::position_of(kind.piles()));
            } else if constexpr (std::is_same_v<Kind, nim::Sort>) {
                return kind.is_done() ? Phrase()
                                      : board_words(rule, nim::position_of(kind.boards()[kind.sorted().size()]));
            } else if constexpr (std::is_same_v<Kind, nim::Pack>) {
                return loose_drops_words(kind);
            } else if constexpr (std::is_same_v<Kind, nim::Chart>) {
                return kind.is_done() ? Phrase() : cards_words(kind);
            } else {
                return {};
            }
        },
        toy);
}

Phrase try_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    if (move.take == 0) {
        return move_gist(rule, position, move);
    }
    const nim::Spot first = nim::spots_of(position, move).front();
    // Translators: as in "Take 2 from the Lungs, starting at drop 3".
    return trn("Take {count} {source}, starting at drop {first}", "Take {count} {source}, starting at drop {first}",
               move.take)
        .with("source", source_words(rule, position, move))
        .with("first", first.place + 1);
}

Phrase taking_instruction(const nim::Rule& rule) {
    if (const nim::Grip grip = rule.grip(0); grip.anywhere) {
        return grip.takes_pairs() ? tr("Pick the 2 under two neighbours.")
                                  : tr("Pick one drop, or the 2 under two neighbours.");
    }
    if (rule.grip(0).divides) {
        return tr("Pick a drop. It and all after it split off.");
    }
    if (rule.grip(0).is_tree) {
        return tr("Pick a drop, to cut the vessel that feeds it.");
    }
    return rule.grip(0).pumps ? tr("Pick a drop, to pump it and all after it.")
                              : tr("Pick a drop, to take it and all after it.");
}

Phrase bag_words(nim::Count size) {
    return tr("Bag of {size}").with("size", size);
}

Phrase loose_drops_words(const nim::Pack& toy) {
    const Phrase sum = packing_words(toy.drops(), toy.packed());
    const Phrase rest =
        trn("{count} drop has no bag yet.", "{count} drops have no bag yet.", toy.drops() - toy.packed());
    return core::joined({toy.packed() > 0 ? sum : Phrase(), toy.is_done() ? Phrase() : rest}, "\n");
}

Phrase packing_words(nim::Count drops, nim::Count packed) {
    std::vector<std::string> parts;
    for (nim::Count rest = packed; rest > 0; rest -= std::bit_floor(rest)) {
        parts.push_back(std::to_string(std::bit_floor(rest)));
    }
    if (packed < drops) {
        parts.emplace_back("?");
    }
    return verbatim(fmt::format("{} = {}", drops, fmt::join(parts, " + ")));
}

} // namespace nim_game
