#include "nim/lessons.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace nim {
namespace {

Skill read_skill(const core::Json& value) {
    return core::read_choice(value, verbatim("skill"), all_skills);
}

ToyKind read_toy_kind(const core::Json& value) {
    constexpr std::array<std::string_view, 13> keys{"duel",   "tour", "sort",    "complete", "bundle",
                                                    "pack",   "join", "rebuild", "digits",   "strip",
                                                    "worths", "map",  "branches"};
    return static_cast<ToyKind>(core::read_key(value, verbatim("toy"), keys));
}

ToySetup read_toy(const core::Json& json) {
    const core::Fields step{json, verbatim("a step of a lab")};
    ToySetup toy{.kind = read_toy_kind(step.at("toy")), .limit = core::count_or(json, "limit", 0, max_drops)};
    for (const core::Json& piles : step.list("boards")) {
        core::Json board = json;
        board["piles"] = piles;
        const Setup setup = read_setup(board);
        toy.variant = setup.variant;
        toy.starter = setup.starter;
        toy.boards.push_back(setup.piles);
    }
    for (const std::string& move : core::texts_or_none(json, "script")) {
        toy.script.push_back(parse_move(move));
    }
    return toy;
}

std::vector<LabStep> read_lab(const core::Json& json, Skill skill) {
    std::vector<LabStep> steps;
    for (const core::Json& entry : json) {
        steps.push_back({.toy = read_toy(entry),
                         .picture = entry.contains("picture") ? read_skill(entry.at("picture")) : skill,
                         .task = core::texts_or_none(entry, "task"),
                         .praise = core::text_or(entry, "praise", "")});
        if (steps.back().toy.boards.empty() || steps.back().task.empty()) {
            throw core::InputError(verbatim("a step of a lab has no board or no task"));
        }
    }
    return steps;
}

} // namespace

std::vector<Lesson> read_lessons(const core::Json& json) {
    std::vector<Lesson> lessons;
    const core::Fields file{json, verbatim("the file")};
    for (const core::Json& entry : file.list("lessons")) {
        const core::Fields lesson{entry, verbatim("a lesson")};
        const Setup board = read_setup(entry);
        const Skill skill = read_skill(lesson.at("skill"));
        lessons.push_back({.skill = skill,
                           .name = lesson.text("name"),
                           .idea = lesson.text("idea"),
                           .piles = board.piles,
                           .variant = board.variant,
                           .lab = read_lab(core::list_or_none(entry, "lab"), skill)});
    }
    if (!std::ranges::equal(lessons, all_skills, {}, &Lesson::skill)) {
        throw core::InputError(verbatim("there must be one lesson for each skill, in their order"));
    }
    return lessons;
}

} // namespace nim
