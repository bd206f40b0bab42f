#include "school/marks.hpp"

#include "core/fields.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace school {

std::string_view key_of(Stage stage) {
    constexpr std::array<std::string_view, 5> keys{"untouched", "begun", "assisted", "helped", "unaided"};
    return keys.at(static_cast<std::size_t>(stage));
}

Mark after(Mark mark, Outcome outcome) {
    Stage reached = outcome == Outcome::took_help ? Stage::assisted : Stage::begun;
    if (outcome == Outcome::done || (outcome == Outcome::answered && mark.misses == 0)) {
        reached = Stage::unaided;
    } else if (outcome == Outcome::done_with_help || outcome == Outcome::answered) {
        reached = Stage::helped;
    } else if (outcome == Outcome::missed && !mark.is_done()) {
        mark.misses = std::min(mark.misses + 1, Mark::most_misses);
    }
    mark.stage = std::max(mark.stage, reached);
    return mark;
}

Marks merged(Marks marks, const Marks& others) {
    for (std::size_t task = 0; task < std::min(marks.size(), others.size()); ++task) {
        marks[task] = {.stage = std::max(marks[task].stage, others[task].stage),
                       .misses = std::max(marks[task].misses, others[task].misses)};
    }
    return marks;
}

std::size_t next_task(const Marks& marks, std::size_t from) {
    for (std::size_t passed = 0; passed < marks.size(); ++passed) {
        if (const std::size_t task = (from + passed) % marks.size(); !marks[task].is_done()) {
            return task;
        }
    }
    return marks.size();
}

std::size_t count_done(const Marks& marks) {
    return static_cast<std::size_t>(std::ranges::count_if(marks, &Mark::is_done));
}

std::size_t count_unaided(const Marks& marks) {
    return static_cast<std::size_t>(std::ranges::count(marks, Stage::unaided, &Mark::stage));
}

Marks read_marks(const core::Json& list) {
    const Phrase what = core::each_of("marks");
    Marks marks;
    for (const core::Json& mark : core::read_list(list, core::quoted_key("marks"))) {
        marks.push_back({.stage = core::read_choice(core::field(mark, "stage", what), verbatim("stage"), all_stages),
                         .misses = static_cast<int>(core::count_or(mark, "misses", 0, Mark::most_misses))});
    }
    return marks;
}

core::Json marks_json(const Marks& marks) {
    core::Json list = core::Json::array();
    for (const Mark& mark : marks) {
        list.push_back({{"stage", key_of(mark.stage)}, {"misses", mark.misses}});
    }
    return list;
}

} // namespace school
