#include "school/ready_lessons.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/notation.hpp"

#include <nlohmann/json.hpp>

namespace school {
namespace {

ReadyLesson read_ready_lesson(const core::Json& json) {
    constexpr int oldest = 99;
    const Phrase what = core::each_of("lessons");
    const auto text = [&what](const core::Json& object, std::string_view key) {
        return core::read_text(core::field(object, key, what), core::quoted_key(key));
    };
    ReadyLesson lesson{.topic = core::read_choice(core::field(json, "topic", what), what, nim::all_topics),
                       .name = text(json, "name"),
                       .age = core::read_number(core::field(json, "age", what), what, 1, oldest),
                       .idea = text(json, "idea"),
                       .picture = nim::parse_setup_line(text(json, "picture")),
                       .method = core::read_choice(core::field(json, "method", what), what, all_methods),
                       .assignment = parse_assignment(text(json, "assignment")),
                       .game = nim::parse_setup_line(text(json, "game"))};
    for (const core::Json& slide : core::list_or_none(json, "slides")) {
        lesson.slides.push_back({nim::parse_setup_line(text(slide, "board")), text(slide, "text")});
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
