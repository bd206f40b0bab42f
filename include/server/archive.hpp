#pragma once

#include "server/hosted_class.hpp"
#include "server/hosted_game.hpp"
#include "server/limits.hpp"

namespace server {

/// Where games and classes are kept. Changes are seen by `load` at once, and last only from `commit` on. A failure
/// throws core::FileError, after which `roll_back` is due.
class Archive {
public:
    virtual ~Archive() = default;

    virtual std::optional<HostedGame> load(const std::string& code) = 0;
    /// The first `kept_moves` of its moves are stored already.
    virtual void save(const HostedGame& game, std::size_t kept_moves, Time expiry) = 0;
    /// One game whose time is up, so that no call takes long. True if there may be more.
    virtual bool erase_expired(Time now) = 0;
    virtual void erase(const std::string& code) = 0;
    virtual std::size_t count() = 0;

    virtual std::optional<HostedClass> load_class(const std::string& code) = 0;
    virtual void save_class(const HostedClass& hosted, Time expiry) = 0;
    /// Any one whose time is up.
    virtual std::optional<HostedClass> expired_class(Time now) = 0;
    virtual void erase_class(const std::string& code) = 0;
    virtual std::size_t count_classes() = 0;

    /// Returns once the changes would outlast a power cut.
    virtual void commit() = 0;
    virtual void roll_back() = 0;
};

} // namespace server
