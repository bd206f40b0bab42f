#pragma once

#include "server/archive.hpp"
#include "server/presence.hpp"
#include "server/referees.hpp"
#include "server/sitting.hpp"

#include <deque>
#include <functional>
#include <set>
#include <unordered_set>

namespace server {

/// All the games: their storing, their computers' turns and their end.
class Games {
public:
    /// `archive` and `jobs` must outlive this.
    Games(Archive& archive, core::Jobs& jobs, const Limits& limits, Time now);

    /// A computer that was to move when the server stopped goes on from here.
    std::optional<HostedGame> find(const std::string& code);
    /// These two throw `Refusal` if the server has no room.
    void require_room(std::size_t games);
    std::string unused_code();
    void add(HostedGame game, Time now);
    /// Of one that exists.
    void erase(const std::string& code);
    /// Stores what `deed` does to the game, if anything.
    void change(HostedGame& game, Time now, const std::function<void(Sitting&)>& deed);

    void see(const std::string& code, std::size_t seat, Time now);
    bool is_away(const std::string& code, std::size_t seat, Time now) const {
        return presence_.is_away(code, seat, now);
    }
    /// As the API gives it.
    std::string show(HostedGame game, Time now) const;

    /// Plays a turn that has been thought out, and starts on the next. One computer thinks at a time.
    void advance_computers(Time now);
    /// Deletes a game whose time is up. True if there may be more.
    bool tidy(Time now);
    /// The codes of the games that have changed since this was last asked.
    std::set<std::string> take_changed() { return std::exchange(changed_, {}); }
    /// The same for one game.
    bool take_change_of(const std::string& code) { return changed_.erase(code) > 0; }
    /// The archive has lost its latest changes.
    void forget();

private:
    struct Thinking {
        std::string code;
        std::size_t ply = 0;
        std::uint64_t take_backs = 0;
        std::unique_ptr<Referee::Plan> plan;
    };

    void save(const HostedGame& game, std::size_t kept_moves, Time now);
    void queue_if_due(const HostedGame& game);

    Archive* archive_;
    core::Jobs* jobs_;
    Limits limits_;
    Referees referees_;
    Presence presence_;
    std::set<std::string> changed_;
    std::deque<std::string> queue_;
    std::unordered_set<std::string> queued_;
    std::optional<Thinking> thinking_;
};

} // namespace server
