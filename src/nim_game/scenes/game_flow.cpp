// The ways into a game, and out of one.
#include "nim_game/board/xray_controls.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/result/result_scene.hpp"
#include "nim_game/scenes.hpp"

#include <utility>

namespace nim_game {

ScenePtr started_game(App& app, const nim::Setup& setup, Origin origin) {
    Record record{{nim::Match(app.greeted(setup)), {}}, std::move(origin)};
    record.helped = std::exchange(app.xray.owes_help, false);
    app.table.start(std::move(record));
    return play_scene(app, 0);
}

ScenePtr chosen_game(App& app, const nim::Setup& setup, Mode mode) {
    if (setup.opponent == nim::Opponent::human) {
        return duel_scene(app, setup, mode);
    }
    app.xray = {};
    return started_game(app, setup, {mode});
}

ScenePtr resumed_game(App& app) {
    if (app.table.record().origin.mode == Mode::exam) {
        refresh_exam(app);
    }
    const nim::Match& match = app.table.match();
    app.banter.begin_game(match.setup().opponent);
    reset_xray(app, app.table.record().origin);
    return match.winner() ? finished_game(app) : play_scene(app, match.moves().size());
}

ScenePtr continued_game(App& app, Record game) {
    reset_xray(app, game.origin);
    app.banter.begin_game(game.match.setup().opponent);
    const std::size_t shown = game.match.moves().size();
    app.table.start(std::move(game));
    return play_scene(app, shown);
}

ScenePtr finished_game(App& app) {
    return app.table.record().origin.mode == Mode::exam ? after_exam_game(app) : result_scene(app);
}

ScenePtr result_scene(App& app) {
    const Record& game = app.table.record();
    if (game.origin.mode == Mode::task) {
        return app.desk.open_for(game.origin) ? task_result_scene(app) : free_result(app);
    }
    const std::optional<std::size_t> level = app.content.level_index(game.origin.level);
    if (!level) {
        return free_result(app);
    }
    return game.match.winner() == nim::Side::player ? level_won(app, *level) : level_lost(app, *level);
}

} // namespace nim_game
