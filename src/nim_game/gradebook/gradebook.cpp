#include "nim_game/gradebook/gradebook.hpp"

#include "nim_game/classroom/scenes.hpp"
#include "school/tasks.hpp"

namespace nim_game {
Gradebook::Gradebook(const Content& content, std::string_view line) : assignment(assignment_in(content, line)) {
    for (const school::Task& task : assignment.tasks) {
        ideas.push_back(school::idea_of(task, content.campaign));
    }
}

} // namespace nim_game
