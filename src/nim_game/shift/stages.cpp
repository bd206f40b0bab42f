#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/scenes.hpp"

namespace nim_game {

ScenePtr shift_scene(App& app, const nim::Shift& shift) {
    switch (shift.stage()) {
    case nim::Shift::Stage::choosing: return admission_scene(app, shift);
    case nim::Shift::Stage::discharged: return discharge_scene(app, shift);
    case nim::Shift::Stage::over: return shift_end_scene(app, shift);
    default: return bedside_scene(app, shift);
    }
}

ScenePtr resumed_shift(App& app) {
    const std::optional<nim::Shift> shift = saved_shift(app);
    return shift ? shift_scene(app, *shift) : shift_lobby_scene(app);
}

} // namespace nim_game
