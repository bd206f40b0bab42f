#pragma once

#include "core/store.hpp"
#include "ui/keymap.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ui {

/// The values that a slider may have.
struct Range {
    int least = 0;
    int most = 100;
    int step = 10;
};

inline constexpr Range volume_range{0, 100, 10};
inline constexpr Range text_size_range{100, 150, 25};
inline constexpr Range speed_range{50, 200, 25};

struct Settings {
    int music_volume = 70;
    int effects_volume = 80;
    int text_size = 100;
    int animation_speed = 100;
    bool mute = false;
    bool fullscreen = false;
    bool reduced_motion = false;
    bool speak = false;
    bool read_to_me = false;
    std::string language;                              ///< Empty for the system's.
    std::map<std::string, bool, std::less<>> switches; ///< A game's own, by name.
    KeyChoices keys;
    std::string nickname; ///< Last used online.

    bool has_voice() const { return speak || read_to_me; }
    bool operator==(const Settings&) const = default;
};

/// An on-or-off setting that belongs to one game.
struct Switch {
    std::string_view name; ///< Its name in the settings file.
    Phrase label;
    bool on = false;
};

/// The settings and their file.
class Preferences {
public:
    using Edit = std::function<void(Settings&)>;

    /// `store` must outlive this.
    Preferences(core::Store& store, const std::string& folder, std::vector<Binding> bindings,
                std::vector<Switch> switches);

    /// Those of another player's folder. False if it has none.
    bool load(const std::string& folder);

    const Settings& get() const { return settings_; }
    const Keymap& keymap() const { return keymap_; }
    const std::vector<Switch>& switches() const { return switches_; }
    bool is_on(std::string_view name) const;

    /// Writes only what changed, so that another copy's changes and unknown entries survive.
    void change(const Edit& edit);
    /// For this run only, as the command line asks.
    void impose(const Edit& edit);

private:
    core::Store* store_;
    core::Document document_;
    std::vector<Binding> bindings_;
    std::vector<Switch> switches_;
    Settings settings_;
    Settings written_; ///< What the file is known to agree with.
    Keymap keymap_;
};

} // namespace ui
