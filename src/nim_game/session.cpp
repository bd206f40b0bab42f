#include "nim_game/session.hpp"

#include "nim_game/scenes.hpp"

#include <ctime>

namespace nim_game {

Session::Session(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar)
    : app(surroundings, launch, std::move(calendar)),
      shell(app.context, std::string(game_name), [this]() -> const ui::Theme& { return app.theme(); }) {
    shell.open(title_scene(app));
    if (launch.resume && app.can_continue()) {
        shell.open(play_scene(app, app.continued_game()));
    } else if (launch.resume) {
        shell.tell("There is no unfinished game to continue.");
    } else if (launch.skip_title) {
        shell.open(play_scene(app, app.new_game(launch.setup, Mode::custom)));
        if (launch.setup.variant == nim::Variant{}) {
            app.quick.piles = nim::Setup{}.piles;
        }
    }
}

std::chrono::year_month_day local_date() {
    const std::time_t time = std::time(nullptr);
    const std::tm now = *std::localtime(&time);
    return std::chrono::year(now.tm_year + 1900) / (now.tm_mon + 1) / now.tm_mday;
}

} // namespace nim_game
