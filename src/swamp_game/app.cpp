#include "swamp_game/app.hpp"

#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"

namespace swamp_game {

App::App(const ui::Surroundings& surroundings, const Launch& launch)
    : Application(surroundings, launch, swamp::Game::key, default_bindings(), default_switches()),
      content(load_content(surroundings.assets)), progress(open_progress(store, folder())),
      table(store, *jobs, folder()), theme_{.skin = skin, .prop = ui::Prop::signboard} {
    setup.seed = launch.seed ? *launch.seed : fresh_seed();
    if (launch.seats) {
        setup.seats = *launch.seats;
    } else {
        offer_last_seats();
    }
}

std::uint64_t App::fresh_seed() {
    return random.between(100'000, 999'999);
}

void App::load_progress() {
    progress = open_progress(store, folder());
    offer_last_seats();
}

void App::offer_last_seats() {
    const std::string id = table.library().last();
    const std::optional<Record> last = id.empty() ? std::nullopt : table.peek(id);
    setup.seats = last ? last->match.setup().seats : swamp::Setup().seats;
}

} // namespace swamp_game
