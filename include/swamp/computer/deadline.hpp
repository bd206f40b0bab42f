#pragma once

#include "swamp/computer.hpp"

namespace swamp::computer {

/// When a part of a search has to stop. The default never passes.
struct Deadline {
    const Effort* effort = nullptr;
    /// None under a work budget, so that the answer cannot depend on the machine.
    std::optional<std::chrono::steady_clock::time_point> time;

    /// Also true once the effort is cancelled.
    bool has_passed() const {
        return effort != nullptr &&
               ((effort->cancel != nullptr && effort->cancel->load()) || (time && effort->clock() >= *time));
    }
};

} // namespace swamp::computer
