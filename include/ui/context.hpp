#pragma once

#include "ui/description.hpp"
#include "ui/devices.hpp"
#include "ui/key_hints.hpp"
#include "ui/language.hpp"
#include "ui/motion.hpp"
#include "ui/notices.hpp"
#include "ui/settings.hpp"
#include "ui/theme.hpp"

namespace ui {

/// What every scene of a game shares.
struct Context {
    Devices devices;
    Preferences preferences;
    Languages languages;
    Language language = languages.load(Language::english);
    Clock clock;
    Notices notices;
    Device device = Device::keyboard; ///< The last one used.
    PadFamily pad_family = PadFamily::xbox;
    Form form = Form::wide;
    bool attended = true;                              ///< The window has the player's attention.
    std::vector<std::pair<Topic, Phrase>> unannounced; ///< The next frame carries these.
    std::optional<Reading> wanted_reading;             ///< And its narration has this.

    const Settings& settings() const { return preferences.get(); }
    Seconds now() const { return clock.now(); }
    /// How much faster than usual animations run.
    double pace() const { return settings().animation_speed / 100.0; }
    /// From 0 to 1 in the time after `start`, at the chosen speed; 1 at once under reduced motion.
    float animation(Seconds start, Seconds length) const;
    void play(std::string_view effect, int semitones = 0) const { devices.speaker.play(effect, semitones); }
    /// What to press for an action on the device in use. A finger has nothing to press.
    KeyHint hint(std::string_view action) const;

    /// Puts into words what the screen shows only by pictures or in passing. Notices announce themselves.
    void announce(Topic topic, Phrase text);
    /// Says why not, in a notice and a sound.
    void refuse(Phrase why);
    /// The same with no notice, for a scene that shows why itself.
    void refuse_aloud(Phrase why);
};

} // namespace ui
