#include "nim_game/menus/wall.hpp"

#include "nim_game/scenery/room.hpp"

namespace nim_game {

void draw_bare_room(ui::Gui& gui, float floor) {
    Room room(gui);
    room.floor = floor;
    draw_room(gui, room);
}

} // namespace nim_game
