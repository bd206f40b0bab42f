// The ways into the classroom from outside: a link, a line, and a page that is reloaded.
#include "core/error.hpp"
#include "core/text.hpp"
#include "nim_game/classroom/bookmarks.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/projector/scenes.hpp"
#include "school/query.hpp"
#include "school/tasks.hpp"
#include "ui/online/servers.hpp"

#include <algorithm>
#include <sstream>

namespace nim_game {
namespace {

const school::ReadyLesson* lesson_on(const Content& content, std::string_view topic) {
    const auto found = std::ranges::find(content.ready_lessons, topic,
                                         [](const school::ReadyLesson& each) { return nim::key_of(each.topic); });
    return found == content.ready_lessons.end() ? nullptr : &*found;
}

std::vector<ScenePtr> bookmarked_scenes(App& app, const std::string& text) {
    std::istringstream words(text);
    std::string place;
    std::string key;
    std::size_t slide = 0;
    words >> place >> key >> slide;
    const std::vector<school::TaughtClass>& classes = app.progress.get().school.classes;
    const auto taught =
        std::ranges::find(classes, key, [](const school::TaughtClass& each) { return each.ticket.code; });

    std::vector<ScenePtr> scenes;
    if (place == bookmark::work && app.desk.open(key)) {
        scenes.push_back(tasks_scene(app));
    } else if (place == bookmark::live_class && taught != classes.end()) {
        scenes.push_back(classroom_scene(app));
        scenes.push_back(live_class_scene(app, taught->ticket));
    } else if (place == bookmark::projector) {
        const school::ReadyLesson* lesson = lesson_on(app.content, key);
        scenes.push_back(classroom_scene(app));
        scenes.push_back(lesson != nullptr ? projector_scene(app, *lesson, slide) : projector_scene(app));
    }
    return scenes;
}

std::vector<ScenePtr> class_link_scenes(App& app, const std::string& text) {
    std::vector<ScenePtr> scenes;
    try {
        const online::Ticket ticket = ui::on_own_site(app, school::read_class_link(text));
        if (!ticket.token.empty()) {
            scenes.push_back(classroom_scene(app));
        }
        scenes.push_back(class_link_scene(app, ticket));
    } catch (const core::InputError&) {
        // A child has typed it on a web page, and must be able to mend it.
        scenes.push_back(enrolment_scene(app, text));
    }
    return scenes;
}

} // namespace

school::Assignment assignment_in(const Content& content, std::string_view text) {
    const std::string topic = text.size() > school::max_line_bytes
                                  ? std::string()
                                  : core::lower_case(core::without_wrapping(core::out_of_link(text, "assignment")));
    const school::ReadyLesson* lesson = lesson_on(content, topic);
    return school::fitted(lesson != nullptr ? lesson->assignment : school::parse_assignment(text), content.campaign,
                          content.lessons);
}

ScenePtr class_link_scene(App& app, const online::Ticket& ticket) {
    online::Ticket whole = ticket;
    whole.server = ticket.server.empty() ? ui::known_server(app) : ticket.server;
    return ticket.token.empty() || whole.server.empty() ? enrolment_scene(app, ticket) : live_class_scene(app, whole);
}

std::vector<ScenePtr> launch_classroom(App& app, const Launch& launch) {
    std::vector<ScenePtr> scenes;
    if (launch.live_class) {
        scenes = class_link_scenes(app, *launch.live_class);
    } else if (launch.assignment) {
        scenes.push_back(tasks_scene(app, assignment_in(app.content, *launch.assignment)));
    } else {
        scenes = bookmarked_scenes(app, launch.bookmark);
    }
    return scenes;
}

} // namespace nim_game
