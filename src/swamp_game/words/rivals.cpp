#include "swamp_game/words/rivals.hpp"

namespace swamp_game {

Phrase name_of(swamp::Strength level) {
    static const std::array names{tr("computer player", "Easy"), tr("computer player", "Medium"),
                                  tr("computer player", "Hard")};
    return names.at(static_cast<std::size_t>(level));
}

Phrase description_of(swamp::Strength level) {
    static const std::array lines{tr("Forgets most of its animals."), tr("Makes the best of every animal."),
                                  tr("Thinks several turns ahead.")};
    return lines.at(static_cast<std::size_t>(level));
}

} // namespace swamp_game
