#include "ui/scenes/credits.hpp"
#include "nim_game/menus/art_sizes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"

namespace nim_game {
namespace {

void draw_side(ui::Gui& gui, ui::Rect side) {
    constexpr float logo_share_beside = 0.6F;
    constexpr float logo_share_above = 0.3F;
    const ui::Rect logo =
        side.w > side.h ? side.cut_left(side.w * logo_share_beside) : side.cut_top(side.h * logo_share_above);
    gui.sprite("logo", logo.fitted(logo_size));
    draw_heart(gui, side.fitted(heart_size), {HeartFace::cheer, HeartArms::cheer, resting_beat(gui)});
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
