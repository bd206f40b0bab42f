#include "ui/application.hpp"

#include "table/ids.hpp"
#include "ui/speech/actions.hpp"

#include <random>

namespace ui {
namespace {

std::vector<Binding> with_speech(std::vector<Binding> bindings) {
    std::ranges::move(speech_bindings(), std::back_inserter(bindings));
    return bindings;
}

} // namespace

Application::Application(const Surroundings& surroundings, const core::Launch& launch, std::string_view program,
                         std::vector<Binding> bindings, std::vector<Switch> switches)
    : storage(&surroundings.storage), jobs(&surroundings.jobs), network(&surroundings.network),
      server(launch.server.value_or("")), places(surroundings.places), store(*storage), players(store),
      context{surroundings.devices,
              {store, table::folder_of(program, players.current().id), with_speech(std::move(bindings)),
               std::move(switches)},
              {surroundings.assets, surroundings.languages}},
      random(launch.seed ? *launch.seed : std::random_device{}()), program_(program), launch_(launch) {
    obey_launch();
    follow_language();
}

void Application::post(online::Deed deed) {
    if (online::Link* link = any_table().link()) {
        link->post(std::move(deed));
    }
}

void Application::follow_language() {
    const std::string& setting = context.settings().language;
    if (language_followed_ == setting) {
        return;
    }
    if (const std::string code = context.languages.code_for(setting); context.languages.is_at_hand(code)) {
        context.language = context.languages.load(code);
        language_followed_ = setting;
    } else if (context.devices.page != nullptr) {
        context.devices.page->fetch_language(code);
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
    const Settings before = context.settings();
    // A new player must still be able to read or hear the screen.
    if (!context.preferences.load(folder())) {
        context.preferences.change([&](Settings& settings) {
            settings.language = launch_.language ? "" : before.language;
            settings.speak = before.speak && !launch_.speak;
        });
    }
    obey_launch();
    any_table().use_folder(folder());
    load_progress();
}

void Application::obey_launch() {
    context.preferences.impose([this](Settings& settings) {
        settings.mute = settings.mute || launch_.mute;
        settings.speak = settings.speak || launch_.speak;
        settings.language = launch_.language ? context.languages.code_named(*launch_.language) : settings.language;
        settings.fullscreen = launch_.fullscreen || (settings.fullscreen && !launch_.size);
    });
}

} // namespace ui
