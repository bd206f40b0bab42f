#include "nim_game/classroom/scenes.hpp"
#include "nim_game/result/result_scene.hpp"

namespace nim_game {

ScenePtr result_scene(App& app) {
    const Record& game = app.table.record();
    if (game.origin.mode == Mode::task) {
        const bool is_set = app.desk.open(game.origin.work) && game.origin.task < app.desk.assignment().tasks.size();
        return is_set ? task_result_scene(app) : free_result(app);
    }
    const std::optional<std::size_t> level = app.content.level_index(game.origin.level);
    if (!level) {
        return free_result(app);
    }
    return game.match.winner() == nim::Side::player ? level_won(app, *level) : level_lost(app, *level);
}

} // namespace nim_game
