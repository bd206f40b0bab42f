#pragma once

#include "ui/scene.hpp"

namespace ui {

/// An overlay that is only to be read: a heading, whatever `draw` puts in the room below it, and a way out.
std::unique_ptr<Scene> page_scene(std::string name, Phrase title, Size size, std::function<void(Gui&, Rect)> draw);

} // namespace ui
