#pragma once

#include "core/phrase.hpp"
#include "swamp/game.hpp"

namespace swamp_game {

/// Who is in a seat, as the screens show them.
struct Sitter {
    enum class Naming { own_name, colour, other };

    Phrase name;
    Naming naming = Naming::colour;
    std::string portrait;
    Phrase short_name; ///< For a narrow place: the colour, if the name is long or two computers share it.
};

/// Everyone at a table.
class Roster {
public:
    Roster(const swamp::Setup& setup, const swamp::Game::Origin& origin);

    const Sitter& operator[](swamp::Seat seat) const { return sitters_.at(index_of(seat)); }

private:
    std::vector<Sitter> sitters_;
};

} // namespace swamp_game
