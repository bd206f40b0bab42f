#pragma once

#include "core/jobs.hpp"
#include "server/hosted_game.hpp"

#include <chrono>

namespace server {

/// A match of either game, with its moves as JSON.
class Referee {
public:
    /// A computer's turn, while it is thought about.
    class Plan {
    public:
        virtual ~Plan() = default;
        /// A list of moves, once.
        virtual std::optional<core::Json> take() = 0;
    };

    virtual ~Referee() = default;

    /// With every key.
    virtual std::string setup() const = 0;
    virtual std::string rematch_setup() const = 0;
    virtual std::vector<online::Chair> empty_chairs() const = 0;
    virtual std::size_t move_count() const = 0;
    /// These two count who has resigned.
    virtual std::optional<std::size_t> to_move(const online::Sheet& sheet) const = 0;
    virtual std::vector<std::size_t> winners(const online::Sheet& sheet) const = 0;

    /// A move as it is stored, however it was spelt. This and `play` throw core::InputError.
    virtual std::string spell(const core::Json& move) const = 0;
    virtual void play(const core::Json& move) = 0;
    virtual void rewind(std::size_t move_count) = 0;

    /// What the server plays for the seat to move, if that takes no thought.
    virtual std::optional<core::Json> instant_turn(bool has_resigned) const = 0;
    virtual std::unique_ptr<Plan> think(core::Jobs& jobs, std::chrono::milliseconds time) const = 0;
};

/// Keys that the setup lacks are at their defaults. Throws core::InputError.
std::unique_ptr<Referee> make_referee(std::string_view kind, const core::Json& setup);
/// "nim" or "swamp", from either in any letter case. Throws core::InputError.
std::string kind_named(std::string_view name);

} // namespace server
