#pragma once

#include "ui/text_field.hpp"

namespace ui {

/// Keys on the screen, for filling a field by gamepad or mouse alone. `field` must outlive the scene.
std::unique_ptr<Scene> keyboard_scene(Context& context, TextField& field);

} // namespace ui
