#include "ui/scenes/credits.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"

namespace nim_game {
namespace {

void draw_side(ui::Gui& gui, ui::Rect side) {
    gui.sprite("logo", ui::Rect{side.x, side.y + 30, side.w, 90}.fitted({620, 220}));
    draw_heart(gui, heart_standing(side.at(0.48F, 0.92F), 270),
               {HeartFace::cheer, HeartArms::cheer, resting_beat(gui)});
}

} // namespace

ScenePtr credits_scene() {
    return ui::credits_scene(
        {
            {tr("The theory"), tr("Charles L. Bouton, who solved Nim in 1901.")},
            {tr("The idea"),
             tr("The heart and the doctor come from the 2017 Godot game Dr.Nim, whose design notes thank Gary Darby "
                "(DelphiForFun) for explaining the algorithm. No code or art of theirs is used.")},
        },
        draw_side);
}

} // namespace nim_game
