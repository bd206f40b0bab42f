#pragma once

#include "core/json.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace online {

enum class Holder { nobody, person, computer };
inline constexpr std::array all_holders{Holder::nobody, Holder::person, Holder::computer};
std::string_view key_of(Holder holder);

/// All that players can say to each other.
enum class Reaction { hello, nice, thinking, oops, wow, thanks, later, good_game };
inline constexpr std::array all_reactions{Reaction::hello, Reaction::nice,   Reaction::thinking, Reaction::oops,
                                          Reaction::wow,   Reaction::thanks, Reaction::later,    Reaction::good_game};
std::string_view key_of(Reaction reaction);

struct Chair {
    Holder holder = Holder::nobody;
    std::string name{}; ///< It stays while a computer stands in, and is empty if no person has sat here.
    std::string picture{};
    bool resigned = false;
    bool away = false; ///< The server has not heard from them for a while.

    bool is_playing_person() const { return holder == Holder::person && !resigned; }
    bool operator==(const Chair&) const = default;
};

struct TakeBack {
    std::uint64_t number = 0; ///< The revision that brought it.
    std::size_t seat = 0;
    std::size_t to = 0;                 ///< How many moves would be left.
    std::vector<std::size_t> awaited{}; ///< The seats that have yet to agree.
    bool declined = false;

    bool operator==(const TakeBack&) const = default;
};

struct Remark {
    std::uint64_t number = 0; ///< The revision that brought it.
    std::size_t seat = 0;
    Reaction reaction = Reaction::hello;

    bool operator==(const Remark&) const = default;
};

/// All that anyone may know of a distant game, beside its setup and its moves.
struct Sheet {
    static constexpr std::size_t most_remarks = 8;

    std::uint64_t revision = 0;   ///< Counts every change but that of who is away.
    std::uint64_t take_backs = 0; ///< So that a move which was delayed is not played after one.
    bool aids = false;
    std::vector<Chair> seats{};
    std::optional<TakeBack> take_back{}; ///< Until the next move.
    std::vector<Remark> remarks{};       ///< The latest, oldest first.
    std::string rematch{};               ///< The next game's code, in which the same tokens hold.

    std::size_t count(Holder holder) const;
    /// The one of these sides in which nobody has resigned, if somebody has in each other. Otherwise empty.
    std::vector<std::size_t> last_side(const std::vector<std::vector<std::size_t>>& sides) const;

    bool operator==(const Sheet&) const = default;
};

/// `wanted`, unless someone at the table has it.
std::string free_picture(const Sheet& sheet, const std::string& wanted);

/// From the keys of a game as the server gives it. Throws core::InputError.
Sheet read_sheet(const core::Json& json);
core::Json sheet_json(const Sheet& sheet);

} // namespace online
