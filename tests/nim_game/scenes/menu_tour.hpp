#pragma once

#include "nim_rig.hpp"

#include <functional>

/// From the title, stops to `look` at every menu, and ends on the map.
inline void tour_menus(NimRig& rig, const std::function<void(NimRig&)>& look) {
    look(rig);
    rig.click("more");
    look(rig);
    for (const char* page : {"how-to-play", "notebook", "records", "wardrobe", "credits", "custom", "settings",
                             "puzzles", "night-shift"}) {
        rig.click(page);
        rig.wait(0.1);
        look(rig);
        if (rig.scene() == "glossary") {
            rig.click("done");
            look(rig);
        }
        for (const char* inner : {"keys", "conditions", "themes", "calendar", "daily", "rated", "how-to-play"}) {
            if (rig.has(inner)) {
                const std::string outer(rig.scene());
                for (rig.click(inner); rig.scene() != outer; rig.key("Esc")) {
                    look(rig);
                }
            }
        }
        rig.key("Esc");
    }
    for (rig.click("story"); rig.scene() == "story"; rig.click("next")) {
        look(rig);
    }
    rig.key("Esc");
    rig.click("campaign");
    look(rig);
}
