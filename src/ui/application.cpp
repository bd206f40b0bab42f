#include "ui/application.hpp"

#include "table/ids.hpp"

#include <random>

namespace ui {

Application::Application(const Surroundings& surroundings, const core::Launch& launch, std::string_view program,
                         std::vector<Binding> bindings, std::vector<Switch> switches)
    : storage(&surroundings.storage), jobs(&surroundings.jobs), network(&surroundings.network),
      server(launch.server.value_or("")), places(surroundings.places), store(*storage), players(store),
      context{surroundings.devices,
              {store, table::folder_of(program, players.current().id), std::move(bindings), std::move(switches)},
              {surroundings.assets, launch.language}},
      random(launch.seed ? *launch.seed : std::random_device{}()), program_(program), launch_(launch) {
    obey_launch();
}

void Application::post(online::Deed deed) {
    if (online::Link* link = any_table().link()) {
        link->post(std::move(deed));
    }
}

void Application::pass_on_notices() {
    for (Phrase& notice : store.take_notices()) {
        context.notices.tell(std::move(notice));
    }
}

bool Application::resume_game() {
    if (any_table().resume()) {
        return true;
    }
    // If a damaged file is why, that comes first.
    pass_on_notices();
    context.notices.tell(tr("There is no unfinished game to continue."));
    return false;
}

bool Application::open_launch_game() {
    if (launch_.game_line) {
        return any_table().open(any_table().add_line(*launch_.game_line));
    }
    if (table::is_id(launch_.saved_game)) {
        return any_table().open(launch_.saved_game);
    }
    return launch_.resume && resume_game();
}

void Application::choose_player(const std::string& id) {
    const bool is_another = id != players.current().id;
    players.choose(id);
    if (is_another) {
        load_player();
    }
}

void Application::load_player() {
    context.preferences.load(folder());
    obey_launch();
    any_table().use_folder(folder());
    load_progress();
}

void Application::obey_launch() {
    context.preferences.impose([this](Settings& settings) {
        settings.mute = settings.mute || launch_.mute;
        settings.fullscreen = launch_.fullscreen || (settings.fullscreen && !launch_.size);
    });
}

} // namespace ui
