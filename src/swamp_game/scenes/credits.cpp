#include "ui/scenes/credits.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"

namespace swamp_game {
namespace {

void draw_side(ui::Gui& gui, ui::Rect side) {
    gui.sprite("logo", ui::Rect{side.x, side.y + 50, side.w, 90}.fitted(logo_shape));
    draw_hero(gui, side.cut_bottom(330), swamp::Kind::frog, "cheer");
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
