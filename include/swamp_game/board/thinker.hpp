#pragma once

#include "swamp/computer.hpp"

#include <future>

namespace swamp_game {

/// Plans a turn on another thread, from its own copy of the match.
class Thinker {
public:
    Thinker() = default;
    ~Thinker() { cancel(); }
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// Drops any earlier question.
    void start(const swamp::Match& match, swamp::Strength level, swamp::Effort effort);
    void cancel();
    bool is_busy() const { return answer_.valid(); }
    /// The answer, once. Under a work budget this waits for it.
    std::optional<std::vector<swamp::Move>> take();

private:
    std::atomic<bool> cancelled_ = false;
    bool waits_ = false;
    std::future<std::vector<swamp::Move>> answer_;
};

} // namespace swamp_game
