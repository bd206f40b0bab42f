#include "nim_game/setups.hpp"

#include "core/error.hpp"
#include "nim/names.hpp"
#include "ui/fields.hpp"

#include <algorithm>

namespace nim_game {

std::optional<Phrase> fault_in(const nim::Setup& setup) {
    try {
        nim::validate(setup);
        return std::nullopt;
    } catch (const core::InputError& error) {
        return error.cause();
    }
}

nim::Opponent next_opponent(nim::Setup setup, int step) {
    const nim::Opponent first = setup.opponent;
    do {
        const auto place = std::ranges::find(nim::all_opponents, setup.opponent) - nim::all_opponents.begin();
        setup.opponent =
            nim::all_opponents.at(ui::cycled(static_cast<std::size_t>(place), step, nim::all_opponents.size()));
    } while (setup.opponent != first && fault_in(setup));
    return setup.opponent;
}

} // namespace nim_game
