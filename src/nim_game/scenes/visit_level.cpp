#include "nim_game/labs/scenes.hpp"

namespace nim_game {

ScenePtr story_mode(App& app) {
    return app.progress.get().seen_story ? map_scene(app, app.next_level())
                                         : story_scene(app, Story::opening_then_level);
}

ScenePtr visit_level(App& app, std::size_t level) {
    const nim::Level& own = app.content.campaign.levels[level];
    const Progress& progress = app.progress.get();
    for (const nim::Skill skill : app.content.labs_of_level(level)) {
        if (!progress.labs_seen.contains(skill) && !progress.hearts_of(own.id).won) {
            return lab_scene(app, skill, [&app, level] { return visit_level(app, level); });
        }
    }
    return briefing_scene(app, level, own.setup, Mode::level);
}

} // namespace nim_game
