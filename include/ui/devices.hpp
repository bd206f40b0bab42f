#pragma once

#include "ui/drawing.hpp"

#include <string>
#include <string_view>

namespace ui {

class Typesetter {
public:
    virtual ~Typesetter() = default;
    /// The width of a line of text of size 1.
    virtual float width(std::string_view text, Face face) = 0;
    /// False if some letter would show as a box.
    virtual bool can_set(std::string_view /*text*/) { return true; }
};

/// Sounds are named after their files in the assets' sound and music folders.
class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(std::string_view effect, int semitones) = 0;
    /// Loops a track, which goes on if it is playing already. An empty name is silence.
    virtual void loop(std::string_view track) = 0;
    /// From 0 to 1.
    virtual void set_volumes(float music, float effects) = 0;
};

class Clipboard {
public:
    virtual ~Clipboard() = default;
    virtual std::string text() = 0;
    /// False if the system refused.
    virtual bool set_text(const std::string& text) = 0;
};

struct Devices {
    Typesetter& typesetter;
    Speaker& speaker;
    Clipboard& clipboard;
};

} // namespace ui
