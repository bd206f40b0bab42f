#pragma once

#include "ui/devices.hpp"
#include "ui/motion.hpp"
#include "ui/notices.hpp"
#include "ui/settings.hpp"
#include "ui/theme.hpp"

namespace ui {

/// What every scene of a game shares.
struct Context {
    Devices devices;
    Preferences preferences;
    Clock clock;
    Notices notices;
    Device device = Device::keyboard; ///< The last one used.
    bool attended = true;             ///< The window has the player's attention.

    const Settings& settings() const { return preferences.get(); }
    Seconds now() const { return clock.now(); }
    /// How much faster than usual animations run.
    double pace() const { return settings().animation_speed / 100.0; }
    void play(std::string_view effect, int semitones = 0) const { devices.speaker.play(effect, semitones); }
    void refuse(std::string why) {
        notices.answer(std::move(why));
        play("refuse");
    }
};

} // namespace ui
