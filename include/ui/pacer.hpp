#pragma once

#include "ui/shell.hpp"

namespace ui {

/// Keeps a shell's fixed ticks in step with a real clock, and knows when its next frame is due.
class Pacer {
public:
    /// `shell` must outlive this.
    Pacer(Shell& shell, Seconds now) : shell_(&shell), last_advance_(now) {}

    /// Whatever moves is drawn this often, between the ticks if need be. Until told, that is once a tick.
    void follow_display(Seconds refresh_interval) { refresh_interval_ = refresh_interval; }
    /// Runs the ticks that are due.
    void advance(Seconds now);
    /// A press is shown at once; a moving pointer, which may report a thousand times a second, at the usual rate.
    /// True for a press.
    bool send(const Event& event);
    /// Asks for a frame at the usual rate.
    void redraw();
    void redraw_at_once() { due_ = 0; }

    bool is_due(Seconds now) const { return now >= due_; }
    /// A frame that began at `start` has been drawn, and the next is due at this time of the shell's clock.
    void drawn(Seconds start, Seconds next_due);
    /// For how long there is nothing to do, unless an event comes.
    Seconds rest(Seconds now) const;

private:
    Seconds frame_interval() const;

    Shell* shell_;
    Seconds refresh_interval_ = tick_length;
    Seconds last_advance_;
    Seconds last_frame_ = 0;
    Seconds due_ = 0;
};

} // namespace ui
