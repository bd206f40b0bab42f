#pragma once

#include "ui/scene.hpp"

namespace ui {

struct Credit {
    Phrase role;
    Phrase names;
};

/// A game's own `sources` among the credits that every game has, beside whatever `draw_side` draws in a
/// rectangle that is upright, or in a tall window lies on its side.
std::unique_ptr<Scene> credits_scene(const std::vector<Credit>& sources,
                                     const std::function<void(Gui&, Rect)>& draw_side);

} // namespace ui
