#include "nim_game/words/pictures.hpp"

#include "nim/fibonacci.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"

#include <map>

namespace nim_game {
namespace {

Phrase numbers_words(const nim::Counts& numbers) {
    return core::listed(numerals_of(numbers));
}

Phrase organs_words(const nim::Rule& rule, const std::vector<std::size_t>& organs) {
    std::vector<Phrase> names;
    names.reserve(organs.size());
    for (const std::size_t organ : organs) {
        names.push_back(organ_look(rule, organ).name);
    }
    return core::listed(std::move(names));
}

Phrase lonely_words(const nim::Rule& rule, const std::vector<std::size_t>& organs) {
    // Translators: {organs} is a list of those whose bag or row has no twin, such as "Brain and Lungs".
    return organs.empty() ? Phrase() : tr("With no twin: {organs}.").with("organs", organs_words(rule, organs));
}

Phrase groups_words(const nim::Rule& rule, std::size_t organ, const nim::Counts& sizes) {
    // Translators: as in "Lungs, in groups: 4, 4 and 2."
    return tr("{organ}, in groups: {sizes}.")
        .with("organ", organ_look(rule, organ).name)
        .with("sizes", numbers_words(sizes));
}

struct BagColumn {
    std::vector<std::size_t> organs;
    std::vector<std::size_t> lonely;
    bool has_twins = false;
};

Phrase bag_column_words(const nim::Rule& rule, nim::Count size, const BagColumn& column) {
    if (column.organs.empty()) {
        return {};
    }
    // Translators: as in "Bags of 4: Brain and Lungs."
    return core::joined(
        {tr("Bags of {size}: {organs}.").with("size", size).with("organs", organs_words(rule, column.organs)),
         column.has_twins && column.lonely.empty()             ? tr("of bags", "All have twins.")
         : column.organs.size() == 1 && !column.lonely.empty() ? tr("of a bag", "It is lonely.")
                                                               : lonely_words(rule, column.lonely)});
}

Phrase loose_words(const nim::Rule& rule, const nim::Grouping& grouping) {
    std::map<std::size_t, nim::Counts> groups;
    std::vector<std::size_t> lonely;
    for (const nim::Bunch& bunch : grouping.bunches) {
        if (bunch.holder != nim::Holder::none && !bunch.is_bag()) {
            groups[bunch.organ].push_back(bunch.drops);
        }
        if (bunch.lonely && !bunch.is_bag() && (lonely.empty() || lonely.back() != bunch.organ)) {
            lonely.push_back(bunch.organ);
        }
    }
    std::vector<Phrase> sentences;
    sentences.reserve(groups.size());
    for (const auto& [organ, sizes] : groups) {
        sentences.push_back(groups_words(rule, organ, sizes));
    }
    for (const auto& [one, other] : grouping.twins) {
        if (const nim::Bunch& first = grouping.bunches[one]; !first.is_bag()) {
            // Translators: {organs} is two of them, such as "Brain and Lungs".
            const Phrase twins =
                tr("Twins: {organs}.").with("organs", organs_words(rule, {first.organ, grouping.bunches[other].organ}));
            if (sentences.empty() || sentences.back() != twins) {
                sentences.push_back(twins);
            }
        }
    }
    sentences.push_back(lonely_words(rule, lonely));
    return core::joined(std::move(sentences));
}

Phrase values_words(const nim::Rule& rule, const nim::Position& position, const nim::Counts& values) {
    std::map<std::size_t, nim::Counts> of_organs;
    for (std::size_t pile = 0; pile < position.size(); ++pile) {
        of_organs[position[pile].organ].push_back(values[pile]);
    }
    std::vector<Phrase> sentences;
    sentences.reserve(of_organs.size());
    for (const auto& [organ, worths] : of_organs) {
        // Translators: {worths} is a number, or a list of them if the organ is in parts.
        sentences.push_back(tr("{organ}, worth: {worths}.")
                                .with("organ", organ_look(rule, organ).name)
                                .with("worths", numbers_words(worths)));
    }
    return core::joined(std::move(sentences));
}

std::vector<nim::Counts> safe_squares(const nim::Rule& rule, const nim::Counts& corner) {
    std::vector<nim::Counts> squares;
    for (nim::Count first = 0; first <= corner[0]; ++first) {
        for (nim::Count second = 0; second <= corner[1]; ++second) {
            if (rule.is_safe(nim::position_of({first, second}))) {
                squares.push_back({first, second});
            }
        }
    }
    return squares;
}

} // namespace

Phrase grouping_words(const nim::Rule& rule, const nim::Grouping& grouping) {
    std::map<nim::Count, BagColumn, std::greater<>> columns;
    for (const nim::Bunch& bag : grouping.bunches) {
        if (bag.is_bag()) {
            columns[bag.drops].organs.push_back(bag.organ);
        }
        if (bag.is_bag() && bag.lonely) {
            columns[bag.drops].lonely.push_back(bag.organ);
        }
    }
    std::vector<Phrase> sentences{loose_words(rule, grouping)};
    for (auto& [size, column] : columns) {
        const std::ptrdiff_t lines = std::ranges::count_if(grouping.twins, [&, drops = size](const auto& twins) {
            return grouping.bunches[twins.first].is_bag() && grouping.bunches[twins.first].drops == drops;
        });
        column.has_twins = 2 * lines == std::ssize(column.organs);
        sentences.push_back(bag_column_words(rule, size, column));
    }
    return core::joined(std::move(sentences));
}

Phrase xray_words(const nim::Rule& rule, const nim::Xray& xray, const nim::Position& position,
                  const nim::Position& opening) {
    if (xray.kind == nim::XrayKind::grid) {
        return safe_squares_words(safe_squares(rule, nim::organ_counts(opening)));
    }
    if (xray.kind == nim::XrayKind::doses) {
        return nim::is_empty(position) ? Phrase() : groups_words(rule, 0, nim::doses_in(position.front().drops));
    }
    std::vector<Phrase> sentences{xray.kind == nim::XrayKind::values ? values_words(rule, position, xray.values)
                                                                     : Phrase()};
    for (const nim::XrayColumn& bags : xray.columns) {
        BagColumn column{.has_twins = !bags.odd()};
        for (std::size_t organ = 0; organ < bags.per_organ.size(); ++organ) {
            column.organs.insert(column.organs.end(), static_cast<std::size_t>(bags.per_organ[organ]), organ);
        }
        if (const std::optional<std::size_t> organ = bags.lonely()) {
            column.lonely = {*organ};
        }
        sentences.push_back(bag_column_words(rule, bags.bag, column));
    }
    return core::joined(std::move(sentences));
}

Phrase organ_bags_words(const nim::Rule& rule, std::size_t organ, const nim::Counts& bags) {
    // Translators: as in "Lungs, bags: 4 and 1."
    return (bags.empty() ? tr("{organ}: no bags.") : tr("{organ}, bags: {sizes}.").with("sizes", numbers_words(bags)))
        .with("organ", organ_look(rule, organ).name);
}

Phrase safe_squares_words(const std::vector<nim::Counts>& squares) {
    // Translators: {squares} is a list, such as "1-2 and 2-1".
    return squares.empty() ? Phrase()
                           : tr("Safe squares: {squares}.").with("squares", core::listed(patterns_of(squares)));
}

Phrase worths_words(const nim::Counts& worths) {
    std::vector<Phrase> sentences;
    sentences.reserve(worths.size());
    for (std::size_t drops = 0; drops < worths.size(); ++drops) {
        sentences.push_back(
            trn("{count} drop: worth {worth}.", "{count} drops: worth {worth}.", drops).with("worth", worths[drops]));
    }
    return core::joined(std::move(sentences));
}

} // namespace nim_game
