#pragma once

#include "swamp/computer.hpp"
#include "swamp/turns.hpp"

// Winning chances are estimates: what comes of quick games from a position, in which all play much as Medium does.

namespace swamp {

/// In percent, by player.
using Chances = std::array<int, max_players>;

/// A turn is as good as another that gains neither so many points of chance, nor a lead of so many animals.
inline constexpr int least_swing = 10;
inline constexpr int least_animals = 3;

/// Of a player and their strongest rival.
struct Headcount {
    int own = 0;
    int rival = 0;

    int lead() const { return own - rival; }
    bool operator==(const Headcount&) const = default;
};

/// What is likely three turns on. That still tells two turns apart where no chance is left.
struct Sequel {
    Headcount animals;
    Headcount hunters; ///< Frogs and snakes.

    bool operator==(const Sequel&) const = default;
};

struct Appraisal {
    Chances after{};
    Sequel soon;
    std::vector<Move> better; ///< Hard's whole turn, if this one is not as good.
    int better_chance = 0;    ///< The player's, after that.
    Sequel better_soon;

    /// What the better turn adds to the player's lead.
    int animals_gained() const { return better_soon.animals.lead() - soon.animals.lead(); }
    bool operator==(const Appraisal&) const = default;
};

/// Where the match stands. The same for the same match and number of `trials`.
Chances chances_of(const Match& match, int trials);

enum class Outlook : std::uint8_t { open, won, lost };
/// Whether the player to move is all but sure to win or to lose, and it shows in the count of animals.
Outlook outlook_of(const Match& match);

/// Hard looks for a better turn with `effort`, which has a `work` that also sets the number of trials.
Appraisal appraise(const Match& match, const Turn& turn, const Effort& effort);
/// The indices of the turns that threw most away, in order: up to five by people and one by a computer, and
/// none from the same animals as another.
/// There is an appraisal for each of the first turns.
std::vector<std::size_t> swings_of(const Match& match, std::span<const Turn> turns,
                                   std::span<const Appraisal> appraisals);

/// Whether two versions of a turn do the same by these moves.
bool do_alike(const Move& one, const Move& other);

} // namespace swamp
