#pragma once

#include "core/store.hpp"
#include "platform/placement.hpp"
#include "ui/motion.hpp"

namespace platform {

/// Keeps where the window was left, in a file of the machine's that is no player's.
class WindowMemory {
public:
    /// `storage` must outlive this.
    WindowMemory(core::Storage& storage, const std::string& program);

    const std::optional<Placement>& left() const { return left_; }

    /// The window has opened here, which needs no saving.
    void begin(const Placement& placement);
    /// Saves a placement once it has held for a moment. So a drag is one write, and the large area that can be
    /// reported just before a window counts as maximised is none. The area of a maximised window is passed over.
    /// With no placement, as in full screen, the last one stands.
    void watch(const std::optional<Placement>& placement, ui::Seconds now);
    /// Saves the last placement without waiting.
    void flush();

private:
    core::Store store_; ///< Not the game's, since trouble with this file is not worth a notice.
    core::Document document_;
    std::optional<Placement> left_;
    std::optional<Placement> unsaved_;
    ui::Seconds unsaved_since_ = 0;
};

} // namespace platform
