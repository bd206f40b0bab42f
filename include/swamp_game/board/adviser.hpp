#pragma once

#include "swamp_game/app.hpp"

namespace swamp_game {

/// Finds what Hard would do for the person to move, in the background.
class Adviser {
public:
    /// Does nothing while it is busy, or if the table allows no hint.
    void ask(App& app, std::chrono::milliseconds time);
    void cancel() { plan_.cancel(); }
    bool is_busy() const { return plan_.is_busy(); }
    /// The rest of the turn, once.
    std::optional<std::vector<swamp::Move>> take(const swamp::Match& match) { return plan_.take(match); }

private:
    table::Thought<swamp::Game> plan_;
};

} // namespace swamp_game
