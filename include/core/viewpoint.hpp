#pragma once

#include <cstddef>
#include <optional>

namespace core {

/// From where a game is seen. It changes no rule, and is never saved with a setup.
struct Viewpoint {
    bool is_distant = false;
    std::optional<std::size_t> seat{}; ///< This screen's, in a distant game. A watcher has none.

    /// Whether a person in that seat would be at this screen.
    bool reaches(std::size_t other) const { return !is_distant || seat == other; }

    bool operator==(const Viewpoint&) const = default;
};

} // namespace core
