#include "nim/xray.hpp"

#include "nim/fibonacci.hpp"

#include <algorithm>
#include <bit>

namespace nim {
namespace {

/// The biggest bag that a pile can fill, now or later in the game.
Count biggest_bag(const Rule& rule, const Position& position) {
    Count biggest = 1;
    Count upstream = total_drops(position);
    for (const Pile& pile : position) {
        // A chamber can gather all that lies after it, and a shorter vein can be worth more than a longer one.
        const Grip grip = rule.grip(pile.organ);
        const Count most = grip.pumps ? upstream : pile.drops;
        biggest = std::max(biggest, grip.is_tree ? greatest_tree_worth(grip.tree, pile) : 0);
        for (Count drops = 1; drops <= most && !grip.is_tree; ++drops) {
            biggest = std::max(biggest, rule.value({.drops = drops, .organ = pile.organ}).value_or(0));
        }
        upstream -= pile.drops;
    }
    return std::bit_floor(biggest);
}

XrayColumn column_of(Count bag, const Position& position, const Counts& values) {
    XrayColumn column{.bag = bag, .per_organ = std::vector<int>(organ_counts(position).size())};
    for (std::size_t index = 0; index < position.size(); ++index) {
        if ((values[index] & bag) != 0) {
            ++column.per_organ[position[index].organ];
            ++column.total;
        }
    }
    return column;
}

std::vector<XrayColumn> dose_columns(Count drops, Count at_first) {
    std::vector<XrayColumn> columns;
    for (std::size_t place = fibonacci_place(std::max<Count>(at_first, 1)); place > 0; --place) {
        const Count dose = fibonacci_numbers.at(place);
        const int held = static_cast<int>(std::ranges::count(doses_in(drops), dose));
        columns.push_back({.bag = dose, .per_organ = {held}, .total = held});
    }
    return columns;
}

} // namespace

std::optional<std::size_t> XrayColumn::lonely() const {
    for (std::size_t organ = per_organ.size(); odd() && organ-- > 0;) {
        if (per_organ[organ] > 0) {
            return organ;
        }
    }
    return std::nullopt;
}

bool can_count(const Rule& rule, std::size_t organ) {
    return !rule.grip(organ).pumps || rule.value({.drops = 1, .organ = organ}) != Count{0};
}

Xray xray(const Rule& rule, const Position& position, const Position& opening) {
    Xray view{.kind = XrayKind::grid, .safe = rule.is_safe(position), .reversed = rule.is_reversed(position)};
    if (rule.lens().counting == Counting::doses) {
        view.kind = XrayKind::doses;
        view.columns = dose_columns(position.front().drops, opening.front().drops);
    } else if (rule.nim_sum(position)) {
        view.kind = rule.lens().bags_drops() ? XrayKind::drops : XrayKind::values;
        for (const Pile& pile : position) {
            view.values.push_back(rule.value(pile).value_or(0));
        }
        for (Count bag = std::max(biggest_bag(rule, opening), biggest_bag(rule, position)); bag > 0; bag /= 2) {
            view.columns.push_back(column_of(bag, position, view.values));
        }
    }
    return view;
}

} // namespace nim
