#pragma once

#include "ui/scene.hpp"

namespace nim_game {

/// A dialog with a room of its own, so that a young class is not shown the title behind it.
class SchoolroomScene : public ui::Scene {
public:
    void draw(ui::Gui& gui) final;

protected:
    virtual void draw_dialog(ui::Gui& gui) = 0;
};

} // namespace nim_game
