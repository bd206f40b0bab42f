#include "quotes.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <regex>

namespace test {
namespace {

using nim::Count;
using nim::Counts;

struct Context {
    Search& search;
    const nim::Position& position;
    nim::Move move;

    Count cap() const {
        return search.variant().kind == nim::RuleKind::mixed ? 3 : search.variant().max_take.value_or(0);
    }
    Count moved_pile() const { return position[move.pile].drops; }

    Counts worths() const {
        Counts values;
        for (const auto& pile : position) {
            values.push_back(search.worth(pile));
        }
        return values;
    }

    Count odd_columns() const {
        const auto values = worths();
        return std::accumulate(values.begin(), values.end(), Count{0}, std::bit_xor{});
    }
};

struct Phrase {
    std::regex form;
    bool (*holds)(const Context& context, const Counts& numbers);
};

Counts numbers_in(const std::string& text) {
    static const std::regex number(R"(\d+)");
    Counts numbers;
    for (std::sregex_iterator match(text.begin(), text.end(), number), end; match != end; ++match) {
        numbers.push_back(std::stoull(match->str()));
    }
    return numbers;
}

bool are_bags(const Counts& numbers) {
    return std::ranges::all_of(numbers, [](Count bag) { return std::has_single_bit(bag); }) &&
           std::ranges::adjacent_find(numbers, std::less_equal{}) == numbers.end();
}

bool packs(const Context& /*context*/, const Counts& numbers) {
    const Counts bags(numbers.begin() + 1, numbers.end());
    return are_bags(bags) && std::accumulate(bags.begin(), bags.end(), Count{0}) == numbers[0];
}

bool is_winning_move(const Context& context, const Counts& numbers) {
    auto left = context.position;
    const auto pile = std::ranges::find(left, numbers[0], &nim::Pile::drops);
    if (pile == left.end()) {
        return false;
    }
    pile->drops = numbers[1];
    return std::ranges::count(context.search.successors(board_of(context.position)), board_of(left)) == 1 &&
           context.search.is_safe(left);
}

bool only_multiples_are_safe(const Context& context, const Counts& numbers) {
    for (Count drops = 0; drops <= 31; ++drops) {
        if (context.search.is_safe(nim::position_of({drops})) != (drops % numbers[0] == 0)) {
            return false;
        }
    }
    return true;
}

/// As doses are defined: the piles that the first to move loses.
bool are_doses(const Context& context, const Counts& numbers) {
    Counts doses;
    for (Count drops = 1; drops <= numbers.back(); ++drops) {
        if (context.search.is_safe(nim::position_of({drops}))) {
            doses.push_back(drops);
        }
    }
    return doses == numbers;
}

bool is_smallest_dose(const Context& context, const Counts& numbers) {
    Count left = context.position[0].drops;
    for (Count dose = left; dose > 0; --dose) {
        if (dose <= left && context.search.is_safe(nim::position_of({dose})) && (left -= dose) == 0) {
            return dose == numbers[0];
        }
    }
    return false;
}

/// A trunk is worth what a tree of it alone is.
bool changes_trunk(const Context& context, const Counts& numbers) {
    const nim::Pile pile = context.position[context.move.pile];
    const Counts& tree = context.search.variant()
                             .conditions.at(std::min(pile.organ, context.search.variant().conditions.size() - 1))
                             .numbers;
    const Count cut = nim::places_of(pile).at(pile.drops - context.move.after - context.move.take);
    const auto trunk_of = [&](Count place) { return std::count(tree.begin(), tree.begin() + place + 1, 1); };
    nim::Pile alone = pile;
    for (const Count place : nim::places_of(pile)) {
        if (trunk_of(place) != trunk_of(cut)) {
            alone.drained |= 1U << place;
            --alone.drops;
        }
    }
    const Count before = context.search.worth(alone);
    return numbers == Counts{before, before ^ context.odd_columns()};
}

bool changes_worth(const Context& context, const Counts& numbers) {
    const Count before = context.search.worth(context.position[context.move.pile]);
    return numbers == Counts{before, before ^ context.odd_columns()};
}
/// Narrow phrases come before the wider ones that would swallow them.
const std::vector<Phrase>& phrases() {
    using C = const Context&;
    using N = const Counts&;
    static const std::vector<Phrase> all{
        {std::regex(R"(\d+(-\d+)+)"), [](C c, N n) { return c.search.is_safe(nim::position_of(n)); }},
        {std::regex(R"(\d+ = \d+( \+ \d+)*)"), packs},
        {std::regex(R"(\d+ to \d+)"), is_winning_move},
        {std::regex(R"(multiple of \d+)"), only_multiples_are_safe},
        {std::regex(R"((run|cell) of \d+ is worth \d+)"),
         [](C c, N n) {
             return c.search.worth({n[0], 2}) == n[1];
         }},
        {std::regex(R"(trunk's worth of \d+ into \d+)"), changes_trunk},
        {std::regex(R"(worth of \d+ into \d+)"), changes_worth},
        {std::regex(R"(exactly \d+((, | or )\d+)*)"),
         [](C c, N n) { return c.search.variant().conditions.at(0).numbers == n; }},
        {std::regex(R"(doses of \d+((, | and )\d+)*)"), are_doses},
        {std::regex(R"(smallest dose, \d+)"), is_smallest_dose},
        {std::regex(R"(were worth \d+(, \d+)* and \d+)"), [](C c, N n) { return c.worths() == n; }},
        {std::regex(R"(\d+ in sets of \d+ leaves \d+ over)"),
         [](C c, N n) {
             return n[1] == c.cap() + 1 && c.search.worth({n[0], 1}) == n[2];
         }},
        {std::regex(R"(sets of \d+)"), [](C c, N n) { return n[0] == c.cap() + 1; }},
        {std::regex(R"(at most \d+)"), [](C c, N n) { return n[0] == c.cap(); }},
        {std::regex(R"(odd columns were \d+ and \d+)"),
         [](C c, N n) { return are_bags(n) && c.odd_columns() == n[0] + n[1]; }},
        {std::regex(R"(lonely bag (of|holds) \d+)"), [](C c, N n) { return std::bit_floor(c.odd_columns()) == n[0]; }},
        {std::regex(R"(bag of \d+ is lonely)"), [](C c, N n) { return are_bags(n) && c.odd_columns() == n[0]; }},
        {std::regex(R"(bags of \d+((, | and )\d+)*)"), [](C /*c*/, N n) { return are_bags(n); }},
        {std::regex(R"((Take|take|Pump) \d+ from)"), [](C c, N n) { return n[0] == c.move.take; }},
        {std::regex(R"(leaving \d+)"), [](C c, N n) { return n[0] + c.move.take == c.moved_pile(); }},
        {std::regex(R"(end of a run of \d+)"), [](C c, N n) { return n[0] == c.moved_pile(); }},
        {std::regex(R"((run|cell) of \d+ into \d+ and \d+)"),
         [](C c, N n) { return n[0] == c.moved_pile() && n[2] == c.move.after && n[1] + n[2] + c.move.take == n[0]; }},
    };
    return all;
}

bool has_digit(const std::string& text) {
    return text.find_first_of("0123456789") != std::string::npos;
}

} // namespace

std::vector<std::string> false_quotes(std::string text, Search& search, const nim::Position& position,
                                      const std::optional<nim::Move>& move) {
    const Context context{search, position, move.value_or(nim::Move{})};
    std::vector<std::string> faults;
    for (const auto& phrase : phrases()) {
        for (std::smatch match; has_digit(text) && std::regex_search(text, match, phrase.form);) {
            if (!phrase.holds(context, numbers_in(match.str()))) {
                faults.push_back(match.str());
            }
            text = match.prefix().str() + "#" + match.suffix().str();
        }
    }
    if (has_digit(text)) {
        faults.push_back(text);
    }
    return faults;
}

} // namespace test
