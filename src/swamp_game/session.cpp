#include "swamp_game/session.hpp"

#include "swamp_game/scenes.hpp"
#include "ui/online/scenes.hpp"

namespace swamp_game {
namespace {

/// A game with every home taken and every fly placed.
swamp::Match ready_match(const swamp::Setup& setup) {
    swamp::Match match(setup);
    while (match.position().phase < swamp::Phase::play) {
        const swamp::Strength level = match.level_of(match.state().to_move).value_or(swamp::Strength::medium);
        for (const swamp::Move& move : swamp::plan(match, level, {.work = 1}, setup.seed)) {
            match.play(move);
        }
    }
    return match;
}

} // namespace

Session::Session(const ui::Surroundings& surroundings, const Launch& launch)
    : app(surroundings, launch), shell(app, std::string(game_name)) {
    shell.open(title_scene(app));
    if (launch.invitation) {
        shell.open(ui::launch_invitation(app));
    } else if (app.open_launch_game()) {
        shell.open(resumed_game(app));
    } else if (launch.seats) {
        app.seat_current_player();
        shell.open(started_game(app, ready_match(app.setup), app.agreed_origin()));
        app.setup.seed = app.fresh_seed();
    }
}

} // namespace swamp_game
