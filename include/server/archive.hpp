#pragma once

#include "server/hosted_game.hpp"
#include "server/limits.hpp"

namespace server {

/// Where games are kept. Changes are seen by `load` at once, and last only from `commit` on. A failure throws
/// core::FileError, after which `roll_back` is due.
class Archive {
public:
    virtual ~Archive() = default;

    virtual std::optional<HostedGame> load(const std::string& code) = 0;
    /// The first `kept_moves` of its moves are stored already.
    virtual void save(const HostedGame& game, std::size_t kept_moves, Time expiry) = 0;
    /// Some of the games whose time is up, so that no call takes long. True if there may be more.
    virtual bool erase_expired(Time now) = 0;
    virtual std::size_t count() = 0;

    /// Returns once the changes would outlast a power cut.
    virtual void commit() = 0;
    virtual void roll_back() = 0;
};

} // namespace server
