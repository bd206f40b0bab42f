#include "nim/grouping.hpp"

#include "nim/fibonacci.hpp"
#include "nim/xray.hpp"

#include <algorithm>

namespace nim {
namespace {

/// Indexes of the bunches that stand in one row.
using Row = std::vector<std::size_t>;

/// So many bunches of one size, side by side from a place.
Row add_row(Grouping& grouping, Bunch bunch, Count count) {
    Row row;
    for (; count > 0; --count, bunch.first += bunch.drops) {
        row.push_back(grouping.bunches.size());
        grouping.bunches.push_back(bunch);
    }
    return row;
}

Row add_drops(Grouping& grouping, const Pile& pile, bool counts = true) {
    Row row;
    for (const Count place : places_of(pile)) {
        row.push_back(add_row(grouping, {.organ = pile.organ, .first = place, .counts = counts}, 1).front());
    }
    return row;
}

/// One by one. What the longer has over is lonely.
void join(Grouping& grouping, const Row& shorter, const Row& longer) {
    for (std::size_t index = 0; index < longer.size(); ++index) {
        if (index < shorter.size()) {
            grouping.twins.emplace_back(shorter[index], longer[index]);
        } else {
            grouping.bunches[longer[index]].lonely = true;
        }
    }
}

/// Joins rows of one length, and then the rest as far as they go if they are no more than two. Returns any others,
/// shortest first.
std::vector<Row> join_twins(Grouping& grouping, std::vector<Row> rows) {
    std::ranges::stable_sort(rows, {}, &Row::size);
    std::vector<Row> rest;
    for (const Row& row : rows) {
        if (!rest.empty() && rest.back().size() == row.size()) {
            join(grouping, rest.back(), row);
            rest.pop_back();
        } else if (!row.empty()) {
            rest.push_back(row);
        }
    }
    if (rest.empty() || rest.size() > 2) {
        return rest;
    }
    join(grouping, rest.size() == 2 ? rest.front() : Row(), rest.back());
    return {};
}

void join_cousins(Grouping& grouping, std::vector<Row> rest) {
    if (rest.size() == 3 && rest[0].size() == 1 && rest[1].size() % 2 == 0 && rest[2].size() == rest[1].size() + 1) {
        rest[1].push_back(rest[0].front());
        join(grouping, rest[1], rest[2]);
    }
}

Grouping as_drops(const Rule& rule, const Position& position, Skill skill) {
    Grouping grouping;
    std::vector<Row> rows;
    for (const Pile& pile : position) {
        const bool counts = rule.value(pile) != Count{0};
        const Row row = add_drops(grouping, pile, counts);
        rows.push_back(counts ? row : Row());
    }
    if (skill == Skill::last_drop || !rule.nim_sum(position) || rule.is_reversed(position)) {
        return grouping;
    }
    const std::vector<Row> rest = join_twins(grouping, rows);
    if (skill >= Skill::cousins) {
        join_cousins(grouping, rest);
    }
    return grouping;
}

/// With nothing to give the method away.
Grouping as_bare_drops(const Position& position) {
    Grouping grouping;
    for (const Pile& pile : position) {
        add_drops(grouping, pile);
    }
    return grouping;
}

Grouping as_twos(const Position& position) {
    Grouping grouping;
    std::vector<Row> twos;
    std::vector<Row> singles;
    for (const Pile& pile : position) {
        twos.push_back(add_row(grouping, {.organ = pile.organ, .drops = 2, .holder = Holder::two}, pile.drops / 2));
        singles.push_back(add_row(grouping, {.organ = pile.organ, .first = pile.drops - 1}, pile.drops % 2));
    }
    join_twins(grouping, twos);
    join_twins(grouping, singles);
    return grouping;
}

/// Returns the drops that are left over.
Pile add_sets(Grouping& grouping, const Pile& pile, Count set) {
    add_row(grouping, {.organ = pile.organ, .drops = set, .holder = Holder::set, .counts = false}, pile.drops / set);
    return {.drops = pile.drops % set, .organ = pile.organ, .start = pile.drops - pile.drops % set};
}

Grouping as_sets(const Position& position, Count set) {
    Grouping grouping;
    std::vector<Row> leftovers;
    for (const Pile& pile : position) {
        leftovers.push_back(add_drops(grouping, add_sets(grouping, pile, set)));
    }
    join_twins(grouping, leftovers);
    return grouping;
}

Row add_run(Grouping& grouping, const Pile& pile) {
    return add_row(grouping, {.organ = pile.organ, .first = pile.start, .drops = pile.drops, .holder = Holder::run},
                   pile.drops > 0 ? 1 : 0);
}

Grouping as_runs(const Position& position) {
    Grouping grouping;
    for (const Pile& pile : position) {
        add_run(grouping, pile);
    }
    for (std::size_t index = 0; index < grouping.bunches.size(); ++index) {
        Bunch& run = grouping.bunches[index];
        const auto twin = std::ranges::find_if(
            grouping.bunches, [&](const Bunch& other) { return other.lonely && other.drops == run.drops; });
        run.lonely = twin == grouping.bunches.end();
        if (!run.lonely) {
            twin->lonely = false;
            grouping.twins.emplace_back(static_cast<std::size_t>(twin - grouping.bunches.begin()), index);
        }
    }
    return grouping;
}

/// The smallest is lonely if it may be taken.
Grouping as_doses(const Rule& rule, const Pile& pile) {
    Grouping grouping;
    Count first = 0;
    for (const Count dose : doses_in(pile.drops)) {
        grouping.bunches.push_back({.first = first,
                                    .drops = dose,
                                    .holder = Holder::dose,
                                    .lonely = first + dose == pile.drops && dose <= rule.grip(0).most_from(pile)});
        first += dose;
    }
    return grouping;
}

void add_bags(Grouping& grouping, Pile pile, Holder holder) {
    for (const Count size : grouping.bags) {
        if ((pile.drops & size) != 0) {
            grouping.bunches.push_back({.organ = pile.organ, .first = pile.start, .drops = size, .holder = holder});
            pile.start += size;
        }
    }
}

/// Gives the bags their twins, each with the next of its size, and marks those that are left as lonely.
void join_bags(Grouping& grouping) {
    for (const Count size : grouping.bags) {
        std::vector<Row> bags;
        for (std::size_t index = 0; index < grouping.bunches.size(); ++index) {
            if (grouping.bunches[index].is_bag() && grouping.bunches[index].drops == size) {
                bags.push_back({index});
            }
        }
        join_twins(grouping, bags);
    }
}

Grouping as_bags(const Rule& rule, const Position& position, const Position& frame) {
    Grouping grouping{.in_line = !rule.lens().bags_drops()};
    for (const XrayColumn& column : xray(rule, position, frame.empty() ? position : frame).columns) {
        grouping.bags.push_back(column.bag);
    }
    for (const Pile& pile : position) {
        const Lens lens = rule.lens_on(pile);
        const Pile worth{.drops = rule.value(pile).value_or(0), .organ = pile.organ};
        if (lens.counting == Counting::drops) {
            add_bags(grouping, pile, Holder::bag);
        } else if (lens.counting == Counting::remainders) {
            add_bags(grouping, add_sets(grouping, pile, lens.set), Holder::bag);
        } else {
            const Grip grip = rule.grip(pile.organ);
            grip.splits() ? add_run(grouping, pile) : add_drops(grouping, pile, !grip.pumps || worth.drops > 0);
            add_bags(grouping, worth, Holder::worth);
        }
    }
    join_bags(grouping);
    return grouping;
}

} // namespace

Grouping group(const Rule& rule, const Position& position, Skill skill, const Position& frame) {
    constexpr std::size_t chambers_for_twins = 4;
    const Lens lens = rule.lens();
    switch (lens.counting) {
    case Counting::drops:
        if (skill == Skill::twos) {
            return as_twos(position);
        }
        return skill < Skill::bags || skill == Skill::poison ? as_drops(rule, position, skill)
                                                             : as_bags(rule, position, frame);
    case Counting::remainders:
        return position.size() <= 2 ? as_sets(position, lens.set) : as_bags(rule, position, frame);
    case Counting::odd_chambers:
        return position.size() <= chambers_for_twins ? as_drops(rule, position, Skill::twins)
                                                     : as_bags(rule, position, frame);
    case Counting::runs: return skill < Skill::worths ? as_runs(position) : as_bags(rule, position, frame);
    case Counting::cells:
        if (skill < Skill::mirror) {
            return unjoined(as_runs(position));
        }
        return skill < Skill::worths ? as_runs(position) : as_bags(rule, position, frame);
    case Counting::charted: return skill < Skill::worths ? as_bare_drops(position) : as_bags(rule, position, frame);
    case Counting::branches:
    case Counting::own_rules: return as_bags(rule, position, frame);
    case Counting::doses: return skill < Skill::doses ? as_bare_drops(position) : as_doses(rule, position.front());
    case Counting::pairs: break;
    }
    return as_drops(rule, position, skill);
}

Grouping ungrouped(const Rule& rule, const Position& position) {
    Grouping grouping;
    for (const Pile& pile : position) {
        rule.grip(pile.organ).splits() ? add_run(grouping, pile) : add_drops(grouping, pile);
    }
    return grouping;
}

Grouping unjoined(Grouping grouping) {
    grouping.twins.clear();
    for (Bunch& bunch : grouping.bunches) {
        bunch.lonely = false;
    }
    return grouping;
}

} // namespace nim
