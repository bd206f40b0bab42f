#include "swamp_game/board/adviser.hpp"

namespace swamp_game {

void Adviser::ask(App& app, std::chrono::milliseconds time) {
    if (is_busy() || !app.table.take_hint()) {
        return;
    }
    swamp::Effort effort = app.table.effort;
    effort.time = time;
    plan_.start(*app.jobs, app.table.match(), effort);
}

} // namespace swamp_game
