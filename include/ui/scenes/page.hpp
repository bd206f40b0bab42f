#pragma once

#include "ui/scene.hpp"

namespace ui {

/// A dialog that is only to be read, and has a way out beside its own buttons.
std::unique_ptr<Scene> page_scene(std::string name, Dialog dialog, Column::Content content);

} // namespace ui
