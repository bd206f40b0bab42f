#include "nim_game/classroom/schoolroom.hpp"

#include "nim_game/menus/wall.hpp"

#include <cmath>

namespace nim_game {

void SchoolroomScene::draw(ui::Gui& gui) {
    constexpr ui::Size bunting{320, 60};
    constexpr ui::Size globe{140, 200};
    constexpr ui::Size plant{130, 200};
    constexpr float floor_share = 0.86F;
    const ui::Rect view = gui.view();
    const ui::Rect stage = gui.stage();
    const float floor = stage.at(0, floor_share).y;
    draw_bare_room(gui, floor);
    for (int index = 0; index < static_cast<int>(std::ceil(view.w / bunting.w)); ++index) {
        gui.sprite("school/bunting", {bunting.w * static_cast<float>(index), 0, bunting.w, bunting.h});
    }
    const float soles = stage.bottom() - ui::space::medium;
    gui.sprite("school/globe", {stage.x + ui::space::medium, soles - globe.h, globe.w, globe.h});
    gui.sprite("school/plant", {stage.right() - ui::space::medium - plant.w, soles - plant.h, plant.w, plant.h});
    if (!gui.is_covered()) {
        draw_dialog(gui);
    }
}

} // namespace nim_game
