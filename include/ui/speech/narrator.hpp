#pragma once

#include "core/catalogue.hpp"
#include "ui/description.hpp"

namespace ui {

enum class Listener {
    unsighted,
    child ///< Sees the pictures, and needs only what is written.
};

/// Decides what is worth saying as the screen changes.
class Narrator {
public:
    /// Another scene is on top: a new one, or one that has been heard before.
    void arrive(bool is_new) { arrival_ = is_new ? Arrival::fresh : Arrival::back; }
    /// If it `is_prompted`, the player has done something, and may be told again what they have heard.
    std::vector<Announcement> follow(const Description& screen, std::vector<Announcement> news, Listener listener,
                                     bool is_prompted, const core::Catalogue& catalogue);
    /// As it was when it was last followed.
    const Description& screen() const { return screen_; }

private:
    enum class Arrival { none, fresh, back };

    std::vector<Announcement> writing(const Description& screen, bool tells_pictures, bool is_prompted) const;
    std::vector<Announcement> controls(const Description& screen, Listener listener, bool is_prompted,
                                       const core::Catalogue& catalogue) const;
    /// Without the sentences that have just been said.
    std::string unheard(const std::string& text) const;

    Description screen_;
    Arrival arrival_ = Arrival::fresh;
    std::string heard_; ///< In lower case.
};

} // namespace ui
