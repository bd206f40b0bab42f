#pragma once

#include "ui/dialog.hpp"

namespace ui {

Button link_button(Context& context, std::function<std::string()> link);
/// On a web page, these buttons and one more, which copies a link to the game that `line` gives as text.
std::vector<Button> with_link_button(std::vector<Button> buttons, Context& context, std::function<std::string()> line);

/// Quit; or on a web page, which cannot close itself, the way to the site's front page.
Button leaving_button(const Context& context, std::function<void()> quit);

} // namespace ui
