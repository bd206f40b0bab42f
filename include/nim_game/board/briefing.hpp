#pragma once

#include "nim_game/scenes.hpp"

#include <functional>
#include <vector>

namespace nim_game {

/// A board to be studied before it is played, in its origin's ward and with its origin's X-ray.
struct Briefing {
    /// Another screen that the briefing offers, which takes its place unless it comes back.
    struct Detour {
        ui::Button button; ///< With no `on_press`.
        std::function<ScenePtr()> make;
        bool comes_back = false;
    };

    Origin origin;
    nim::Setup setup; ///< Its opponent is the host.
    Phrase title;
    Phrase text;
    bool choose_starter = false;
    /// Given the setup with its starter. If there is none, the game is simply started.
    std::function<ScenePtr(const nim::Setup&)> start;
    /// Where the way out goes, from the title.
    std::function<ScenePtr()> leave;
    Phrase leave_label = tr("Map");
    std::string leave_icon = "map";
    std::vector<Detour> detours;
};

ScenePtr briefing_scene(App& app, Briefing briefing);

/// What a level asks for on its own board, its bonus board or its warm-up.
Phrase task_words(const nim::Level& level, Mode mode);

} // namespace nim_game
