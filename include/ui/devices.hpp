#pragma once

#include "core/phrase.hpp"
#include "ui/drawing.hpp"

#include <optional>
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

struct Utterance {
    std::string text;
    std::string language; ///< Such as "pt-BR".
    bool yields = false;  ///< What comes later may cut it short.
};

/// The system's speech. None of this waits for it.
class Voice {
public:
    virtual ~Voice() = default;
    /// After whatever is being said.
    virtual void say(const Utterance& utterance) = 0;
    /// Stops, and forgets what was yet to be said.
    virtual void hush() = 0;
    /// Why something has gone unsaid since this was last asked, if anything has.
    virtual std::optional<Phrase> take_trouble() = 0;
};

class Clipboard {
public:
    virtual ~Clipboard() = default;
    /// None if the player must be asked first. The paste key is then pressed for them, once the text is there.
    virtual std::optional<std::string> text() = 0;
    /// False if the system refused.
    virtual bool set_text(const std::string& text) = 0;
};

/// What a web page does for a game, in place of the game's own screens for keys and folders.
class WebPage {
public:
    virtual ~WebPage() = default;
    /// Offers the device's own keyboard. The result comes as a `TextReplacement`.
    virtual void edit_text(const std::string& label, const std::string& text, bool is_number) = 0;
    virtual void download(const std::string& name, const std::string& bytes) = 0;
    /// Each chosen file comes as a `FileDrop`.
    virtual void choose_file() = 0;
    /// The address that opens a game, given as a line of text.
    virtual std::string link_to(const std::string& game_line) = 0;
    /// The address of the site that it belongs to, which may be a server for online games.
    virtual std::string site() = 0;
    virtual void go_to_front_page() = 0;
    /// Its catalogues are among the assets some time later.
    virtual void fetch_language(const std::string& code) = 0;
};

struct Devices {
    Typesetter& typesetter;
    Speaker& speaker;
    Voice& voice;
    Clipboard& clipboard;
    WebPage* page = nullptr; ///< Null on the desktop.
};

} // namespace ui
