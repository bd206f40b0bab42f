#pragma once

#include "ui/context.hpp"
#include "ui/frame.hpp"
#include "ui/speech/narrator.hpp"

namespace ui {

/// Has the game heard: by the system's voice, or by a browser's screen reader.
class Speech {
public:
    using Describe = std::function<Description(Reading)>;

    /// `context` must outlive this.
    explicit Speech(Context& context) : context_(&context) {}

    /// Sees each event before the scene does; true if that is the end of it.
    bool intercept(const Event& event);
    /// Another scene is on top: a new one, or one that has been heard before.
    void arrive(bool is_new);
    /// The screen may have changed by itself.
    void stir() { is_stale_ = true; }

    /// Tells of a switch that has been thrown, and of a voice that has failed. True if there was any.
    bool follow_settings();
    /// Adds the description and the narration to a frame that has its announcements, and speaks.
    void narrate(Frame& frame, const core::Catalogue& catalogue, const Describe& describe);

private:
    /// True if speech has been switched on or off.
    bool follow_switches();
    void refuse_unheard_reading();
    /// True if there was any to tell.
    bool tell_of_trouble();
    bool is_heard() const;
    Listener listener() const;
    bool is_due(const Frame& frame) const;
    void point_at(Point point);
    std::vector<Announcement> read(Reading reading, const core::Catalogue& catalogue, const Describe& describe) const;
    void say(const std::vector<Announcement>& lines, bool interrupts) const;

    Context* context_;
    Narrator narrator_;
    bool was_speaking_ = false;
    bool was_reading_ = false;
    bool has_told_of_trouble_ = false;
    bool is_stale_ = true;
    bool is_pressed_ = false;
    bool is_stepping_ = false; ///< The press was one that moves the focus.
    bool is_pointing_ = false;
    Seconds described_at_ = 0;
    std::size_t next_reading_ = 0; ///< Of the gamepad's round.
    std::string pointed_at_;       ///< Text that has been pressed, to be heard again.
};

} // namespace ui
