#include "nim/tree.hpp"

#include "nim/labs/bag_toys.hpp"

#include <algorithm>
#include <bit>

namespace nim {
namespace {

/// Folds each branch into its feeder, from the tips down. The last entry is the heart's.
template <typename Join>
Counts folded(Tree tree, const Pile& pile, const Join& join) {
    Counts worths(tree.size() + 1);
    const Counts places = places_of(pile);
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        const std::size_t vessel = static_cast<std::size_t>(*place);
        Count& feeder = worths[feeder_of(tree, vessel).value_or(tree.size())];
        feeder = join(feeder, ++worths[vessel]);
    }
    return worths;
}

std::size_t twigs_on(Tree tree, std::optional<std::size_t> feeder) {
    std::size_t twigs = 0;
    for (std::size_t vessel = 0; vessel < tree.size(); ++vessel) {
        twigs += feeder_of(tree, vessel) == feeder ? 1U : 0U;
    }
    return twigs;
}

/// Where a twig may grow, each as often as it is likely. A small tree stays low, and nothing forks in three.
std::vector<std::optional<std::size_t>> buds_of(Tree tree) {
    constexpr std::array<std::size_t, 3> chances{3, 2, 0};
    constexpr std::size_t vessels_for_second_trunk = 4;
    const Count deepest = std::min<Count>(4 + tree.size() / 6, 7);
    std::vector<std::optional<std::size_t>> buds;
    if (tree.empty() || (tree.size() >= vessels_for_second_trunk && twigs_on(tree, std::nullopt) == 1)) {
        buds.emplace_back();
    }
    for (std::size_t vessel = 0; vessel < tree.size(); ++vessel) {
        buds.insert(buds.end(),
                    tree[vessel] < deepest ? chances.at(std::min(twigs_on(tree, vessel), chances.size() - 1)) : 0,
                    vessel);
    }
    if (buds.empty()) {
        buds.emplace_back();
    }
    return buds;
}

} // namespace

bool is_tree(Tree tree) {
    Count last = 0;
    return tree.size() <= max_vessels && std::ranges::all_of(tree, [&last](Count depth) {
               return depth >= 1 && depth <= std::exchange(last, depth) + 1;
           });
}

std::optional<std::size_t> feeder_of(Tree tree, std::size_t vessel) {
    for (std::size_t earlier = vessel; earlier-- > 0;) {
        if (tree[earlier] < tree[vessel]) {
            return earlier;
        }
    }
    return std::nullopt;
}

std::size_t end_of_branch(Tree tree, std::size_t vessel) {
    std::size_t end = vessel + 1;
    while (end < tree.size() && tree[end] > tree[vessel]) {
        ++end;
    }
    return end;
}

Counts branch_worths(Tree tree, const Pile& pile) {
    Counts worths = folded(tree, pile, std::bit_xor{});
    worths.pop_back();
    return worths;
}

Count tree_worth(Tree tree, const Pile& pile) {
    return folded(tree, pile, std::bit_xor{}).back();
}

Count greatest_tree_worth(Tree tree, const Pile& pile) {
    const auto greatest_sum = [](Count first, Count second) {
        return std::min(first + second, std::bit_ceil(std::max(first, second) + 1) - 1);
    };
    return folded(tree, pile, greatest_sum).back();
}

Counts grown_tree(Count vessels, core::Random& random, Counts tree) {
    while (tree.size() < std::min<Count>(vessels, max_vessels)) {
        const std::optional<std::size_t> bud = random.pick(buds_of(tree));
        const bool grows_first = random.below(2) == 0;
        const std::size_t place = !bud ? tree.size() : grows_first ? *bud + 1 : end_of_branch(tree, *bud);
        tree.insert(tree.begin() + static_cast<std::ptrdiff_t>(place), bud ? tree[*bud] + 1 : 1);
    }
    return tree;
}

} // namespace nim
