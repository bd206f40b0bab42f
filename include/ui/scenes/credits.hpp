#pragma once

#include "ui/scene.hpp"

namespace ui {

struct Credit {
    std::string_view role;
    std::string_view names;
};

/// A game's own `sources` among the credits that every game has, beside whatever `draw_side` draws.
std::unique_ptr<Scene> credits_scene(std::span<const Credit> sources, const std::function<void(Gui&, Rect)>& draw_side);

} // namespace ui
