#pragma once

#include "ui/context.hpp"
#include "ui/input.hpp"

#include <string>

namespace ui {

/// Puts text on the clipboard, and says so or that it could not.
bool copy_text(Context& context, const std::string& text);
bool is_copy_key(const KeyPress& press);
bool is_paste_key(const KeyPress& press);

} // namespace ui
