#pragma once

#include "online/happenings.hpp"
#include "online/link.hpp"
#include "online/membership.hpp"
#include "table/outcome.hpp"

namespace table {

/// What has come from the servers.
struct News {
    /// If the moves on the table have changed, how many of them are as they were.
    std::optional<std::size_t> kept_moves{};
    std::vector<online::Happening> happenings{}; ///< At the table.
    bool has_saved_others = false;               ///< Games that are not on the table have changed.
};

/// How a distant game stands for this screen.
struct Standing {
    Outcome outcome;
    bool is_own_turn = false;
    bool has_unsent = false;
    bool has_moved = false; ///< This seat has, at some time.
};

/// What a table does for games whose moves come from a server. A move is made and saved here first, and then sent
/// until the server has it. All that comes back is replayed under the rules.
class DistantTable {
public:
    virtual ~DistantTable() = default;

    /// Its name in the server's API.
    virtual std::string_view api_name() const = 0;
    /// Saves a game as a server has given it, and puts it on the table. Throws core::InputError.
    virtual void enter(const online::Ticket& ticket, const core::Json& game) = 0;
    /// The id of a saved game in which the player has a seat at that ticket's game; empty if there is none.
    virtual std::string saved_seat(const online::Ticket& ticket) = 0;
    /// Asks once after each unfinished distant game, and sends what is unsent.
    virtual void check_saved_games() = 0;

    /// Sends and hears what is due. None if nothing has changed.
    virtual std::optional<News> correspond(online::Seconds now) = 0;
    /// Whether an answer may come at any moment.
    virtual bool is_listening() const = 0;

    /// Of the game on the table; null unless there is a distant one.
    virtual const online::Membership* membership() const = 0;
    virtual online::Link* link() = 0;
    /// These two are for a distant game on the table.
    virtual Standing standing() const = 0;
    virtual void ask_to_take_back(std::optional<std::size_t> to) = 0;
};

} // namespace table
