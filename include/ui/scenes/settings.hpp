#pragma once

#include "ui/scene.hpp"

namespace ui {

std::unique_ptr<Scene> settings_scene(Context& context);
std::unique_ptr<Scene> languages_scene(Context& context);
std::unique_ptr<Scene> keys_scene(Context& context);

} // namespace ui
