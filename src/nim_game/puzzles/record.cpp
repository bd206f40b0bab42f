#include "nim_game/puzzles/record.hpp"

#include "core/fields.hpp"
#include "core/text.hpp"
#include "nim_game/counters.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {

PuzzleRecord read_puzzle_record(const core::Json& json) {
    const int rating =
        static_cast<int>(core::count_or(json, "rating", static_cast<std::uint64_t>(nim::Rating{}.value), max_counter));
    PuzzleRecord record{.rating = {.value = std::clamp(rating, nim::least_rating, nim::greatest_rating),
                                   .answers = read_counter(json, "answers")},
                        .best_rush = read_counter(json, "best_rush")};
    // A theme is a choice, and one that is unknown costs only itself.
    const std::string theme_name = core::lower_case(core::text_or(json, "theme", ""));
    for (const nim::Theme theme : nim::all_themes) {
        record.theme = key_of(theme) == theme_name ? theme : record.theme;
    }
    const core::Json& dailies = core::object_or_none(json, "dailies");
    for (const auto& [date, day] : dailies.items()) {
        const core::Json& marks = core::list_or_none(dailies, date);
        for (std::size_t index = 0; index < std::min(marks.size(), nim::daily_length); ++index) {
            record.dailies[date].at(index) = {.misses = read_counter(marks[index], "misses"),
                                              .solved = core::flag_or(marks[index], "solved", false)};
        }
    }
    return record;
}

core::Json puzzle_record_json(const PuzzleRecord& record) {
    core::Json dailies = core::Json::object();
    for (const auto& [date, marks] : record.dailies) {
        for (const DailyMark& mark : marks) {
            dailies[date].push_back({{"misses", storable(mark.misses)}, {"solved", mark.solved}});
        }
    }
    return {{"rating", record.rating.value},
            {"answers", storable(record.rating.answers)},
            {"theme", key_of(record.theme)},
            {"best_rush", storable(record.best_rush)},
            {"dailies", dailies}};
}

} // namespace nim_game
