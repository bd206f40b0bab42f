#include "ui/application.hpp"

#include <random>

namespace ui {

Application::Application(const Surroundings& surroundings, const core::Launch& launch, std::vector<Binding> bindings,
                         std::vector<Switch> switches)
    : store(surroundings.user_folder),
      context{surroundings.devices, store, {store, std::move(bindings), std::move(switches)}},
      random(launch.seed ? *launch.seed : std::random_device{}()) {
    context.preferences.impose([&](Settings& settings) {
        settings.mute = settings.mute || launch.mute;
        settings.fullscreen = launch.fullscreen || (settings.fullscreen && !launch.size);
    });
}

} // namespace ui
