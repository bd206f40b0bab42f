#include "nim_game/session.hpp"

#include "core/calendar.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/scenes.hpp"
#include "ui/online/scenes.hpp"

namespace nim_game {

Session::Session(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar)
    : app(surroundings, launch, std::move(calendar)), shell(app, std::string(game_name)) {
    shell.open(title_scene(app));
    for (ScenePtr& scene : launch_classroom(app, launch)) {
        shell.open(std::move(scene));
    }
    if (launch.invitation) {
        shell.open(ui::launch_invitation(app));
    } else if (launch.resume && continues_shift(app)) {
        shell.open(resumed_shift(app));
    } else if (app.open_launch_game()) {
        shell.open(resumed_game(app));
    } else if (launch.skip_title) {
        shell.open(started_game(app, launch.setup, {Mode::custom}));
        if (launch.setup.variant == nim::Variant{}) {
            app.quick.piles = nim::Setup{}.piles;
        }
    }
}

std::chrono::year_month_day today() {
    return core::local_date(core::time_now());
}

} // namespace nim_game
