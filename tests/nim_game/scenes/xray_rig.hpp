#pragma once

#include "nim_rig.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

// Choosing an X-ray, and finding what it draws.

inline void choose(NimRig& rig, const std::string& strength) {
    rig.click("strength");
    rig.wait(0.4);
    rig.click("strength-" + strength);
    rig.wait(0.4);
}

template <typename Test>
std::vector<ui::Rect> boxes(NimRig& rig, const Test& test) {
    std::vector<ui::Rect> found;
    for (const ui::Item& item : rig.shell().frame().drawing.items) {
        if (const ui::Box* box = std::get_if<ui::Box>(&item.shape); box != nullptr && test(*box)) {
            found.push_back(box->rect);
        }
    }
    return found;
}

inline std::vector<ui::Rect> twin_lines(NimRig& rig) {
    return boxes(rig, [](const ui::Box& box) { return box.fill == ui::palette::cream && box.radius == 0; });
}

inline ui::Rect drop(NimRig& rig, int organ, int number) {
    return rig.rect_of(fmt::format("drop-{}-{}", organ, number));
}
