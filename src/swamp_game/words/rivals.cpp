#include "swamp_game/words/rivals.hpp"

namespace swamp_game {

Phrase name_of(swamp::Strength level) {
    static const std::array names{tr("computer player", "Easy"),   tr("computer player", "Newt"),
                                  tr("computer player", "Rabbit"), tr("computer player", "Otter"),
                                  tr("computer player", "Medium"), tr("computer player", "Hard"),
                                  tr("computer player", "Master")};
    return names.at(static_cast<std::size_t>(level));
}

Phrase description_of(swamp::Strength level) {
    static const std::array lines{tr("Forgets to move most of its animals."),
                                  tr("Loves frogs, and hardly ever makes a snake."),
                                  tr("Makes lots of flies, and forgets to guard them."),
                                  tr("Loves snakes, and sends them after your frogs."),
                                  tr("Plays every animal well, but never plans ahead."),
                                  tr("Thinks several turns ahead before it moves."),
                                  tr("Taught itself, and sees further than Hard.")};
    return lines.at(static_cast<std::size_t>(level));
}

} // namespace swamp_game
