#include "nim/worksheet.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <set>

namespace nim {
namespace {

constexpr Count last_charted_count = 14;

/// The boards that may stand at one place of a sheet.
struct SheetPlace {
    std::size_t rows = 0;
    Count least_longest = 0; ///< The bounds of its longest row.
    Count most_longest = 0;
    Question question = Question::move;
};

struct Syllabus {
    Variant variant;
    Counts example;
    std::vector<SheetPlace> places;
};

Syllabus syllabus_of(Topic topic) {
    if (topic == Topic::twins) {
        constexpr Question draw = Question::complete;
        return {{},
                {3, 5},
                {{2, 2, 5}, {2, 6, 9}, {2, 4, 8, draw}, {3, 3, 6}, {3, 7, 9}, {4, 4, 6}, {4, 5, 8, draw}, {4, 7, 9}}};
    }
    if (topic == Topic::binary) {
        return {{},
                {3, 6, 9},
                {{3, 4, 5}, {3, 6, 7}, {3, 6, 7}, {3, 8, 11}, {3, 12, 15}, {4, 7, 9}, {4, 10, 12}, {4, 13, 15}}};
    }
    return {variant_with({{Ailment::subtract, {1, 3, 4}}}),
            {1, 4},
            {{1, 5, 10}, {2, 5, 7}, {2, 8, 10}, {2, 11, 14}, {3, 5, 8}, {3, 9, 10}, {3, 11, 12}, {3, 13, 14}}};
}

Count worth_of_row(const Rule& rule, Count drops) {
    return rule.value({.drops = drops}).value_or(0);
}

Exercise answered(const Rule& rule, Question question, const Counts& rows) {
    const Position position = position_of(rows);
    Exercise exercise{.question = question,
                      .rows = rows,
                      .nim_sum = rule.nim_sum(position).value_or(0),
                      .wins = rule.winning_moves(position)};
    for (const Count drops : rows) {
        exercise.worths.push_back(worth_of_row(rule, drops));
    }
    return exercise;
}

bool has_only_twin_rows(const Counts& rows) {
    return std::ranges::all_of(rows, [&](Count drops) { return drops == 0 || std::ranges::count(rows, drops) == 2; });
}

/// Every answer is one that the topic explains, so that a key holds no surprise; and bags are needed where they are
/// taught, since no two rows are twins there.
bool suits_topic(Topic topic, const Rule& rule, const Exercise& exercise) {
    if (topic != Topic::twins) {
        return std::set(exercise.rows.begin(), exercise.rows.end()).size() == exercise.rows.size();
    }
    if (exercise.wins.empty()) {
        return has_only_twin_rows(exercise.rows);
    }
    return std::ranges::all_of(exercise.wins, [&](const Move& win) {
        return has_only_twin_rows(counts_of(rule.after(position_of(exercise.rows), win)));
    });
}

Counts random_rows(const SheetPlace& place, core::Random& random) {
    Counts rows{random.between(place.least_longest, place.most_longest)};
    while (rows.size() < place.rows) {
        rows.push_back(random.between(1, rows.front()));
    }
    random.shuffle(rows);
    return rows;
}

/// One or two, but never the first, which should show what a move is.
std::vector<std::size_t> places_for_safe_boards(Topic topic, const std::vector<SheetPlace>& places,
                                                core::Random& random) {
    std::vector<std::size_t> chosen;
    for (std::size_t index = 1; index < places.size(); ++index) {
        const bool can_be_safe = topic != Topic::twins || places[index].rows % 2 == 0;
        if (can_be_safe && places[index].question == Question::move) {
            chosen.push_back(index);
        }
    }
    random.shuffle(chosen);
    chosen.resize(static_cast<std::size_t>(random.between(1, 2)));
    return chosen;
}

} // namespace

std::string_view key_of(Topic topic) {
    constexpr std::array<std::string_view, all_topics.size()> keys{"twins", "binary", "worths"};
    return keys.at(static_cast<std::size_t>(topic));
}

Worksheet make_worksheet(Topic topic, std::uint64_t seed) {
    const Syllabus syllabus = syllabus_of(topic);
    const std::shared_ptr<const Rule> rule = make_rule(syllabus.variant);
    Worksheet sheet{.topic = topic,
                    .seed = seed,
                    .variant = syllabus.variant,
                    .example = answered(*rule, Question::move, syllabus.example)};
    for (Count drops = 0; !rule->lens().bags_drops() && drops <= last_charted_count; ++drops) {
        sheet.chart.push_back(worth_of_row(*rule, drops));
    }

    core::Random random(seed);
    const std::vector<std::size_t> safe_places = places_for_safe_boards(topic, syllabus.places, random);
    std::vector<Counts> used{syllabus.example};
    while (sheet.exercises.size() < syllabus.places.size()) {
        const std::size_t index = sheet.exercises.size();
        const SheetPlace& place = syllabus.places[index];
        const bool wants_safe = place.question == Question::complete || std::ranges::count(safe_places, index) > 0;
        const Exercise exercise = answered(*rule, place.question, random_rows(place, random));
        const auto is_alike = [&](const Counts& rows) { return std::ranges::is_permutation(rows, exercise.rows); };
        if (exercise.wins.empty() == wants_safe && suits_topic(topic, *rule, exercise) &&
            std::ranges::none_of(used, is_alike)) {
            used.push_back(exercise.rows);
            sheet.exercises.push_back(exercise);
        }
    }
    return sheet;
}

} // namespace nim
