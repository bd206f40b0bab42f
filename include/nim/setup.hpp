#pragma once

#include "core/viewpoint.hpp"
#include "nim/rule.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace nim {

inline constexpr std::size_t max_organs = 7;
inline constexpr Count max_drops = 31;
inline constexpr std::size_t max_side_name_letters = 12;

enum class Side { player, opponent };
enum class Opponent { intern, nurse, resident, surgeon, nim, human };

constexpr Side other(Side side) {
    return side == Side::player ? Side::opponent : Side::player;
}

/// Everything that decides a game, apart from the player's moves.
struct Setup {
    Counts piles{10, 10, 10};
    Variant variant;
    Opponent opponent = Opponent::nim;
    Side starter = Side::player;
    bool varied = false;    ///< When behind, Dr. NIM varies his replies.
    std::uint64_t seed = 0; ///< For the opponent's choices.
    bool perfect = false;   ///< One of the staff plays as Dr. NIM does.
    /// Whoever has a seat in a distant game is `Side::player` on their own screen.
    core::Viewpoint viewpoint{};
    std::array<std::string, 2> names{}; ///< Of two people at one screen, by side. Either may be empty.

    bool has_names() const { return !names[0].empty() || !names[1].empty(); }

    bool operator==(const Setup&) const = default;
};

/// As one line. Throws core::InputError if it is too long to stand beside a board.
std::string side_name(std::string_view typed);

/// Whether its board and rule are the default ones.
bool is_classic(const Setup& setup);

/// Whether the opponent can play its rule. Short of playing perfectly, the staff know only plain Nim and its caps.
bool knows_rule(const Setup& setup);

/// Throws core::InputError, naming the cause, unless the game can be played.
void validate(const Setup& setup);

} // namespace nim
