#include "nim_game/shift/record.hpp"

#include "core/fields.hpp"
#include "nim_game/counters.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {
namespace {

GradeScores read_scores(const core::Json& json, std::string_view key) {
    const core::Json& list = core::list_or_none(json, key);
    GradeScores scores{};
    for (std::size_t grade = 0; grade < std::min(scores.size(), list.size()); ++grade) {
        scores.at(grade) = core::read_number(list[grade], core::each_of(key), 0, max_counter);
    }
    return scores;
}

} // namespace

ShiftRecord read_shift_record(const core::Json& json) {
    ShiftRecord record{.is_latest = core::flag_or(json, "latest", false),
                       .wins = read_counter(json, "wins"),
                       .grade_won = read_counter(json, "grade_won"),
                       .best = read_scores(json, "best"),
                       .week = core::count_or(json, "week", 0),
                       .week_best = read_scores(json, "week_best")};
    if (const core::Json& open = core::object_or_none(json, "open"); !open.empty()) {
        record.open = SavedShift{.seed = core::count_or(open, "seed", 0),
                                 .grade = read_counter(open, "grade"),
                                 .deeds = core::texts_or_none(open, "deeds")};
    }
    return record;
}

core::Json shift_record_json(const ShiftRecord& record) {
    core::Json json{{"open", nullptr},
                    {"latest", record.is_latest},
                    {"wins", storable(record.wins)},
                    {"grade_won", record.grade_won},
                    {"best", record.best},
                    {"week", record.week},
                    {"week_best", record.week_best}};
    if (record.open) {
        json["open"] = {{"seed", record.open->seed}, {"grade", record.open->grade}, {"deeds", record.open->deeds}};
    }
    return json;
}

} // namespace nim_game
