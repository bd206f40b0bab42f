#pragma once

#include "ui/scene.hpp"

namespace ui {

struct Question {
    std::string name;
    Phrase title;
    Phrase text;
    std::function<void(Gui&, Rect)> draw_picture;
    /// Each closes the question, after its own `on_press` if it has one. The safe one has the focus, and Esc.
    Button safe;
    Button other;
};

std::unique_ptr<Scene> question_scene(Question question);

} // namespace ui
