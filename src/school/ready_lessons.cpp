#include "school/ready_lessons.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "nim/setup_line.hpp"

#include <nlohmann/json.hpp>

namespace school {
namespace {

Slide read_slide(const core::Json& json) {
    const core::Fields fields{json, verbatim("a slide")};
    Slide slide{.board = nim::parse_setup_line(fields.text("board")), .is_game = core::flag_or(json, "game", false)};
    nim::Match trial(slide.board);
    for (const core::Json& step : core::list_or_none(json, "steps")) {
        const std::string move = core::text_or(step, "move", "");
        slide.steps.push_back(
            {.move = move.empty() ? std::nullopt : std::optional(nim::parse_move(move)),
             .reveal = core::choose(verbatim("show"), core::text_or(step, "show", "board"), all_reveals),
             .text = core::text_or(step, "text", "")});
        if (const std::optional<nim::Move>& made = slide.steps.back().move) {
            trial.play(*made);
        }
    }
    if (slide.steps.empty()) {
        throw core::InputError(verbatim("a slide has no steps"));
    }
    return slide;
}

ReadyLesson read_ready_lesson(const core::Json& json) {
    constexpr int oldest = 99;
    const core::Fields fields{json, core::each_of("lessons")};
    ReadyLesson lesson{.topic = fields.choice("topic", nim::all_topics),
                       .name = fields.text("name"),
                       .age = fields.number("age", 1, oldest),
                       .intro = fields.text("intro"),
                       .idea = fields.text("idea"),
                       .picture = nim::parse_setup_line(fields.text("picture")),
                       .method = fields.choice("method", all_methods),
                       .assignment = parse_assignment(fields.text("assignment")),
                       .game = nim::parse_setup_line(fields.text("game"))};
    for (const core::Json& slide : core::list_or_none(json, "slides")) {
        lesson.slides.push_back(read_slide(slide));
    }
    if (lesson.slides.empty()) {
        throw core::InputError(verbatim("a lesson has no slides"));
    }
    return lesson;
}

} // namespace

std::vector<ReadyLesson> read_ready_lessons(const core::Json& json) {
    std::vector<ReadyLesson> lessons;
    for (const core::Json& lesson : core::list_or_none(json, "lessons")) {
        lessons.push_back(read_ready_lesson(lesson));
    }
    return lessons;
}

} // namespace school
