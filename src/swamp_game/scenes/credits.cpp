#include "ui/scenes/credits.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"

namespace swamp_game {
namespace {

void draw_side(ui::Gui& gui, ui::Rect side) {
    const ui::Rect logo = side.w > side.h ? side.cut_left(side.w * 0.6F) : side.cut_top(side.h / 3);
    gui.sprite("logo", logo.fitted(logo_shape));
    draw_hero(gui, side, swamp::Kind::frog, "cheer");
}

} // namespace

ScenePtr credits_scene() {
    return ui::credits_scene(
        {
            {tr("The idea"),
             tr("Swamp was devised by 3DE (game designer: Duncan Macdonell), which claims copyright in the game "
                "concept. This is an independent, unofficial version. Our licence covers only our own code, art and "
                "text.")},
        },
        draw_side);
}

} // namespace swamp_game
