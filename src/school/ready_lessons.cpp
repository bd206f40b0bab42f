#include "school/ready_lessons.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "nim/notation.hpp"

#include <nlohmann/json.hpp>

namespace school {
namespace {

std::string text_in(const core::Json& object, std::string_view key) {
    return core::read_text(core::field(object, key, core::each_of("lessons")), core::quoted_key(key));
}

Slide read_slide(const core::Json& json) {
    Slide slide{.board = nim::parse_setup_line(text_in(json, "board")), .is_game = core::flag_or(json, "game", false)};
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
    const Phrase what = core::each_of("lessons");
    ReadyLesson lesson{.topic = core::read_choice(core::field(json, "topic", what), what, nim::all_topics),
                       .name = text_in(json, "name"),
                       .age = core::read_number(core::field(json, "age", what), what, 1, oldest),
                       .intro = text_in(json, "intro"),
                       .idea = text_in(json, "idea"),
                       .picture = nim::parse_setup_line(text_in(json, "picture")),
                       .method = core::read_choice(core::field(json, "method", what), what, all_methods),
                       .assignment = parse_assignment(text_in(json, "assignment")),
                       .game = nim::parse_setup_line(text_in(json, "game"))};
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
