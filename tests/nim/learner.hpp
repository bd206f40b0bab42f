#pragma once

#include "nim/rule.hpp"
#include "nim/skills.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace test {

/// Knows the rules, and the ideas up to one skill as their lessons word them. It never looks ahead, and never asks the
/// engine what is safe, what wins or what a pile is worth.
class Learner {
public:
    Learner(const nim::Variant& variant, nim::Skill skill)
        : variant_(variant), rule_(nim::make_rule(variant)), skill_(skill) {}

    bool goes_second(const nim::Position& position) const { return skill_ >= nim::Skill::safe && looks_safe(position); }

    /// Every move that its ideas allow; none if they do not help.
    std::vector<nim::Move> moves(const nim::Position& position) const {
        const bool is_plain = variant_ == nim::Variant{};
        std::vector<nim::Move> found;
        if (is_plain && skill_ >= nim::Skill::lonely) {
            found = bag_moves(position);
        }
        if (is_plain && skill_ >= nim::Skill::rebuild) {
            return found;
        }
        for (const nim::Move& move : rule_->legal_moves(position)) {
            const nim::Position left = rule_->after(position, move);
            if (is_plain ? is_pattern(left) : looks_safe(left)) {
                found.push_back(move);
            }
        }
        return found;
    }

private:
    using Skill = nim::Skill;

    static nim::Counts sorted(const nim::Position& position) {
        nim::Counts piles = nim::counts_of(position);
        std::erase(piles, 0);
        std::ranges::sort(piles);
        return piles;
    }

    static nim::Counts without_twins(nim::Counts piles) {
        for (auto twin = std::ranges::adjacent_find(piles); twin != piles.end();
             twin = std::ranges::adjacent_find(piles)) {
            piles.erase(twin, twin + 2);
        }
        return piles;
    }

    bool is_pattern(const nim::Position& position) const {
        const nim::Counts piles = sorted(position);
        const nim::Counts rest = skill_ >= Skill::twin_sets ? without_twins(piles) : piles;
        return rest.empty() || (skill_ >= Skill::one_each && piles == nim::Counts{1, 1}) ||
               (skill_ >= Skill::twins && piles.size() == 2 && piles[0] == piles[1]) ||
               (skill_ >= Skill::one_two_three && rest == nim::Counts{1, 2, 3}) ||
               (skill_ >= Skill::cousins && rest.size() == 3 && rest[0] == 1 && rest[1] % 2 == 0 &&
                rest[2] == rest[1] + 1) ||
               (skill_ >= Skill::twos && rest == nim::Counts{2, 4, 6});
    }

    /// The smallest worth that no move leaves, as in the labs.
    nim::Count charted(const nim::Pile& pile) const {
        nim::Counts& chart = charts_[pile.organ];
        while (chart.size() <= pile.drops) {
            const nim::Position next{{.drops = chart.size(), .organ = pile.organ}};
            nim::Counts left;
            for (const nim::Move& move : rule_->legal_moves(next)) {
                left.push_back(chart[chart.size() - move.take - move.after] ^ chart[move.after]);
            }
            nim::Count missing = 0;
            while (std::ranges::count(left, missing) > 0) {
                ++missing;
            }
            chart.push_back(missing);
        }
        return chart[pile.drops];
    }

    /// A vessel is worth one more than the lonely bags of what it feeds. They are taken from the tips down.
    static nim::Count labelled(nim::Tree tree, const nim::Pile& pile) {
        nim::Counts fed(tree.size() + 2);
        nim::Counts places = nim::places_of(pile);
        for (; !places.empty(); places.pop_back()) {
            const nim::Count depth = tree[places.back()];
            fed[depth - 1] ^= std::exchange(fed[depth], 0) + 1;
        }
        return fed[0];
    }

    static nim::Count smallest_dose(nim::Count drops) {
        for (const nim::Count dose : {21U, 13U, 8U, 5U, 3U, 2U, 1U}) {
            if (dose <= drops && (drops -= dose) == 0) {
                return dose;
            }
        }
        return 0;
    }

    bool knows(const nim::Condition& condition) const {
        const std::map<nim::Ailment, Skill> labs{{nim::Ailment::subtract, Skill::chart},
                                                 {nim::Ailment::dawson, Skill::double_clot},
                                                 {nim::Ailment::grundy, Skill::division},
                                                 {nim::Ailment::capillaries, Skill::branches}};
        return skill_ >= labs.at(condition.ailment);
    }

    nim::Count lonely_bags(const nim::Position& position) const {
        nim::Count lonely = 0;
        for (const nim::Pile& pile : position) {
            const nim::Grip grip = rule_->grip(pile.organ);
            if (grip.is_tree || grip.is_listed) {
                lonely ^= grip.is_tree ? labelled(grip.tree, pile) : charted(pile);
            } else {
                lonely ^= grip.most ? pile.drops % (*grip.most + 1) : pile.drops;
            }
        }
        return lonely;
    }

    /// It takes the lonely bags from an organ that holds them all, and later rebuilds one that holds the biggest.
    std::vector<nim::Move> bag_moves(const nim::Position& position) const {
        const nim::Count lonely = lonely_bags(position);
        const nim::Count wanted = skill_ >= Skill::rebuild ? std::bit_floor(lonely) : lonely;
        std::vector<nim::Move> found;
        for (std::size_t pile = 0; pile < position.size() && lonely != 0; ++pile) {
            if (const nim::Count drops = position[pile].drops; (drops & wanted) == wanted) {
                found.push_back({.pile = pile, .take = drops - (drops ^ lonely)});
            }
        }
        return found;
    }

    bool looks_safe(const nim::Position& position) const {
        const nim::Counts piles = sorted(position);
        if (variant_.misere) {
            const bool are_singles = piles.empty() || piles.back() == 1;
            return are_singles ? skill_ >= Skill::poison && piles.size() % 2 == 1
                               : skill_ >= Skill::ending && lonely_bags(position) == 0;
        }
        if (variant_.max_take) {
            return skill_ >= (position.size() == 1 ? Skill::sets : Skill::leftovers) && lonely_bags(position) == 0;
        }
        switch (variant_.kind) {
        case nim::RuleKind::staircase: return skill_ >= Skill::pipes && position.at(0).drops == position.at(2).drops;
        case nim::RuleKind::wythoff:
            return skill_ >= Skill::bypass && (piles.empty() || piles == nim::Counts{1, 2} ||
                                               piles == nim::Counts{3, 5} || piles == nim::Counts{4, 7});
        case nim::RuleKind::kayles:
            return skill_ >= Skill::worths ? lonely_bags(position) == 0
                                           : skill_ >= Skill::mirror && without_twins(piles).empty();
        case nim::RuleKind::mixed: return skill_ >= Skill::worths && lonely_bags(position) == 0;
        case nim::RuleKind::fibonacci:
            return skill_ >= Skill::doses &&
                   (piles.empty() || smallest_dose(piles[0]) > rule_->grip(0).most_from(position[0]));
        case nim::RuleKind::conditions:
            return std::ranges::all_of(variant_.conditions,
                                       [this](const nim::Condition& each) { return knows(each); }) &&
                   lonely_bags(position) == 0;
        case nim::RuleKind::plain: break;
        }
        return skill_ >= Skill::lonely ? lonely_bags(position) == 0 : is_pattern(position);
    }

    nim::Variant variant_;
    std::shared_ptr<const nim::Rule> rule_;
    Skill skill_;
    mutable std::map<std::size_t, nim::Counts> charts_; ///< By organ.
};

} // namespace test
