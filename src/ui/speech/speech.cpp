#include "ui/speech/speech.hpp"

#include "ui/speech/actions.hpp"
#include "ui/speech/spoken_words.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

namespace ui {
namespace {

/// A description costs a second drawing, so in an animation most frames go without.
constexpr Seconds description_interval = 0.5;
constexpr Seconds longest_frame_of_motion = 0.1;

constexpr std::array gamepad_round{Reading::board, Reading::last_move, Reading::detail, Reading::screen, Reading::keys};

bool is_press(const Event& event) {
    return !std::holds_alternative<PointerMove>(event) && !std::holds_alternative<Pinch>(event);
}

bool is_step(const Event& event) {
    constexpr std::array<std::string_view, 5> steps{"Tab", "Up", "Down", "Left", "Right"};
    const KeyPress* key = std::get_if<KeyPress>(&event);
    const PadPress* pad = std::get_if<PadPress>(&event);
    return (key != nullptr || pad != nullptr) &&
           std::ranges::count(steps, key != nullptr ? key->key : name_of(pad->button)) > 0;
}

/// A voice pauses between utterances, and not at the end of a line.
std::vector<Announcement> line_by_line(const std::vector<Announcement>& paragraphs) {
    std::vector<Announcement> lines;
    for (const Announcement& paragraph : paragraphs) {
        std::istringstream text(paragraph.text);
        for (std::string line; std::getline(text, line);) {
            if (!line.empty()) {
                lines.push_back({paragraph.topic, std::move(line), paragraph.is_written});
            }
        }
    }
    return lines;
}

} // namespace

bool Speech::intercept(const Event& event) {
    if (is_press(event)) {
        is_pressed_ = true;
        is_stepping_ = is_step(event);
    } else {
        is_pointing_ = true;
    }
    if (!context_->settings().has_voice()) {
        return false;
    }
    // On a board Tab has no use, and whoever tries it is looking for what has.
    if (const KeyPress* key = std::get_if<KeyPress>(&event);
        key != nullptr && key->key == "Tab" && !narrator_.screen().is_menu && listener() == Listener::unsighted) {
        context_->wanted_reading = Reading::keys;
    }
    if (const PointerDown* down = std::get_if<PointerDown>(&event)) {
        point_at(down->at);
    }
    const PadPress* pad = std::get_if<PadPress>(&event);
    if (pad == nullptr || pad->button != reading_button) {
        next_reading_ = 0;
        return false;
    }
    context_->device = Device::pad;
    if (!pad->repeat) {
        const bool is_child = listener() == Listener::child;
        context_->wanted_reading =
            is_child ? Reading::screen : gamepad_round.at(next_reading_++ % gamepad_round.size());
    }
    return true;
}

void Speech::arrive(bool is_new) {
    narrator_.arrive(is_new);
    pointed_at_.clear();
    is_stale_ = true;
}

bool Speech::follow_settings() {
    const bool is_switched = follow_switches();
    refuse_unheard_reading();
    return tell_of_trouble() || is_switched;
}

bool Speech::follow_switches() {
    const Settings& settings = context_->settings();
    const bool had_voice = was_speaking_ || was_reading_;
    const bool is_switched = std::exchange(was_speaking_, settings.speak) != settings.speak;
    if (std::exchange(was_reading_, settings.read_to_me) != settings.read_to_me || is_switched) {
        has_told_of_trouble_ = false;
        narrator_ = {};
        is_stale_ = true;
    }
    if (is_switched) {
        const Phrase news = settings.speak ? speech_on_words(*context_) : speech_off_words(*context_);
        context_->notices.confirm(news);
        if (!settings.has_voice()) {
            say({{.text = context_->language.catalogue("").word(news)}}, true);
        }
    } else if (had_voice && !settings.has_voice()) {
        context_->devices.voice.hush();
    }
    return is_switched;
}

void Speech::refuse_unheard_reading() {
    if (context_->wanted_reading && !is_heard()) {
        context_->wanted_reading.reset();
        context_->notices.flash(speech_off_words(*context_));
    }
}

bool Speech::tell_of_trouble() {
    const std::optional<Phrase> trouble = context_->devices.voice.take_trouble();
    if (trouble && context_->settings().has_voice() && !std::exchange(has_told_of_trouble_, true)) {
        context_->refuse(*trouble);
        return true;
    }
    return false;
}

void Speech::narrate(Frame& frame, const core::Catalogue& catalogue, const Describe& describe) {
    const std::optional<Reading> reading = std::exchange(context_->wanted_reading, std::nullopt);
    if (!is_heard() || !(reading || is_due(frame))) {
        return;
    }
    frame.description = describe(Reading::screen);
    const Description::Part* before = narrator_.screen().focused();
    const Description::Part* now = frame.description->focused();
    // A pointer that comes to a control asks what it is.
    if (is_pointing_ && before != nullptr && now != nullptr && before->id != now->id) {
        is_pressed_ = true;
    }
    frame.narration = narrator_.follow(*frame.description, frame.announcements, listener(), is_pressed_, catalogue);
    if (reading) {
        // A press on another device rewords the prompts, which is not what was asked about.
        if (frame.announcements.empty()) {
            frame.narration.clear();
        }
        std::ranges::move(read(*reading, catalogue, describe), std::back_inserter(frame.narration));
    } else if (frame.narration.empty() && !pointed_at_.empty()) {
        frame.narration.push_back({.text = pointed_at_});
    }
    // Silence would not tell the end of a row from a game that has stopped.
    if (frame.narration.empty() && is_stepping_ && now != nullptr && frame.description->is_menu) {
        frame.narration.push_back({Topic::focus, catalogue.word(label_words(*now))});
    }
    frame.narration = line_by_line(frame.narration);
    if (context_->settings().has_voice()) {
        say(frame.narration, is_pressed_);
    }
    pointed_at_.clear();
    described_at_ = context_->now();
    is_stale_ = is_pressed_ = is_stepping_ = is_pointing_ = false;
}

bool Speech::is_heard() const {
    // A page cannot know whether a screen reader is listening.
    return context_->settings().has_voice() || context_->devices.page != nullptr;
}

Listener Speech::listener() const {
    return context_->settings().read_to_me && !context_->settings().speak ? Listener::child : Listener::unsighted;
}

bool Speech::is_due(const Frame& frame) const {
    const Seconds now = context_->now();
    const bool is_coming_to_rest = frame.next_due > now + longest_frame_of_motion;
    return is_stale_ || is_pressed_ || (is_pointing_ && context_->settings().has_voice()) ||
           !frame.announcements.empty() || is_coming_to_rest || now >= described_at_ + description_interval;
}

void Speech::point_at(Point point) {
    for (const Paragraph& paragraph : narrator_.screen().paragraphs) {
        const bool is_for_listener = paragraph.kind != Writing::picture || listener() == Listener::unsighted;
        if (is_for_listener && paragraph.rect.inset(-space::small).contains(point) &&
            (!paragraph.clip || paragraph.clip->contains(point))) {
            pointed_at_ = paragraph.text;
        }
    }
}

std::vector<Announcement> Speech::read(Reading reading, const core::Catalogue& catalogue,
                                       const Describe& describe) const {
    if (reading == Reading::keys) {
        return {{.text = catalogue.word(keys_words(*context_, narrator_.screen()))}};
    }
    const Description screen = describe(reading);
    const bool is_child = listener() == Listener::child;
    std::vector<Announcement> lines;
    for (const Paragraph& paragraph : screen.paragraphs) {
        const bool is_picture = paragraph.kind == Writing::picture;
        if (reading == Reading::screen ? !(is_child && is_picture) : is_picture) {
            lines.push_back({.text = paragraph.text});
        }
    }
    for (const Description::Part& part : screen.controls) {
        const bool stands_in = reading == Reading::detail && lines.empty() && part.focused;
        if (stands_in || (reading == Reading::screen && !is_child && !part.is_spare && part.role != Role::place)) {
            lines.push_back({.text = catalogue.word(control_words(part))});
        }
    }
    if (lines.empty()) {
        lines.push_back({.text = catalogue.word(nothing_to_read(reading))});
    }
    return lines;
}

void Speech::say(const std::vector<Announcement>& lines, bool interrupts) const {
    Voice& voice = context_->devices.voice;
    // Only the player cuts anything short, and only with a press that has something to tell.
    if (interrupts &&
        std::ranges::any_of(lines, [](const Announcement& line) { return line.topic != Topic::chatter; })) {
        voice.hush();
    }
    for (const Announcement& line : lines) {
        voice.say({.text = line.text, .language = context_->language.tag(), .yields = line.topic == Topic::chatter});
    }
}

} // namespace ui
