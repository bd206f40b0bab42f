#include "nim/xray.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

namespace nim {
namespace {

/// The biggest bag that a pile can fill, now or later in the game.
Count biggest_bag(const Rule& rule, const Position& position) {
    Count biggest = 1;
    Count upstream = total_drops(position);
    for (const Pile& pile : position) {
        // A chamber can gather all that lies after it, and a shorter vein can be worth more than a longer one.
        const Count most = rule.grip(pile.organ).pumps ? upstream : pile.drops;
        for (Count drops = 1; drops <= most; ++drops) {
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

std::string odd_columns_finding(const std::vector<XrayColumn>& columns) {
    constexpr std::array<std::string_view, 4> few{"Every column is even.", "One column is odd.", "Two columns are odd.",
                                                  "Three columns are odd."};
    const std::size_t odd = static_cast<std::size_t>(std::ranges::count_if(columns, &XrayColumn::odd));
    return odd < few.size() ? std::string(few.at(odd)) : fmt::format("{} columns are odd.", odd);
}

std::string finding_of(const Xray& view, const Position& position) {
    if (is_empty(position)) {
        return view.safe ? "No drops are left: the last one wins." : "No drops are left: the last one loses.";
    }
    if (view.kind == XrayKind::grid) {
        return fmt::format("{}-{} is {} safe pair.", position[0].drops, position[1].drops, view.safe ? "a" : "not a");
    }
    if (view.reversed) {
        return view.safe ? "The ending flips: an odd count of 1s is safe."
                         : "The ending flips: an even count of 1s is unsafe.";
    }
    return odd_columns_finding(view.columns);
}

} // namespace

Xray xray(const Rule& rule, const Position& position, const Position& opening) {
    const Lens lens = rule.lens();
    Xray view{.kind = XrayKind::grid,
              .safe = rule.is_safe(position),
              .reversed = rule.is_reversed(position),
              .legend = lens.legend};
    if (rule.nim_sum(position)) {
        view.kind = lens.bags_drops ? XrayKind::drops : XrayKind::values;
        for (const Pile& pile : position) {
            view.values.push_back(rule.value(pile).value_or(0));
        }
        for (Count bag = std::max(biggest_bag(rule, opening), biggest_bag(rule, position)); bag > 0; bag /= 2) {
            view.columns.push_back(column_of(bag, position, view.values));
        }
    }
    view.finding = finding_of(view, position);
    return view;
}

} // namespace nim
