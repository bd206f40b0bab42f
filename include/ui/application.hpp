#pragma once

#include "core/assets.hpp"
#include "core/launch.hpp"
#include "core/random.hpp"
#include "ui/context.hpp"

namespace ui {

/// What a game needs from the world outside it.
struct Surroundings {
    Devices devices;
    core::Assets assets;
    std::filesystem::path user_folder;
};

/// What outlives a scene in every game.
class Application {
public:
    Application(const Surroundings& surroundings, const core::Launch& launch, std::vector<Binding> bindings,
                std::vector<Switch> switches);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    core::Store store;
    Context context;
    core::Random random; ///< For play alone, so that decoration never changes a game.
};

} // namespace ui
