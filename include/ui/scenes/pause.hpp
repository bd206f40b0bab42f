#pragma once

#include "ui/application.hpp"
#include "ui/scene.hpp"

namespace ui {

/// What a game puts in its menu, beside Resume, Settings and the way to the title.
struct PauseMenu {
    struct Link {
        Button button; ///< With no `on_press`.
        std::function<std::unique_ptr<Scene>()> make;
    };

    std::vector<Button> deeds; ///< Such as Restart. Each goes back to the game.
    std::vector<Link> pages;   ///< Shown over the menu.
    std::vector<Link> exits;   ///< Shown in place of the game.
};

std::unique_ptr<Scene> pause_scene(Context& context, PauseMenu menu);

/// Restart asks nothing, so this says how to get the game back, if there was one.
void tell_of_restart(Application& app);

} // namespace ui
