#pragma once

#include "ui/canvas.hpp"
#include "ui/controls.hpp"

#include <limits>
#include <map>
#include <unordered_map>

namespace ui {

inline constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

struct Glide {
    Rect from;
    Rect to;
    Seconds start = 0;
};

/// What a scene's widgets remember between frames.
struct GuiMemory {
    std::string focus;
    std::string fallback_focus; ///< Takes over if the focused control is gone.
    std::string held;           ///< Under the pointer's button.
    std::string pressed;
    Seconds pressed_at = -never;
    std::unordered_map<int, Glide> glides;
    std::map<std::string, Scroll> scrolls;
};

struct Interaction {
    bool focused = false; ///< And shown to be, which it is not for a finger.
    bool hovered = false;
    bool down = false;
};

/// A canvas that also collects controls, and learns when the next frame is due.
class Gui : public Canvas {
public:
    /// With no pointer nothing is hovered.
    Gui(const Context& context, const Theme& theme, Size view, GuiMemory& memory, std::optional<Point> pointer);

    const Context& context() const { return *context_; }
    const std::optional<Point>& pointer() const { return pointer_; }
    Seconds now() const { return context_->now(); }
    /// A dialog lies over this scene.
    bool is_covered() const { return is_covered_; }
    void set_covered() { is_covered_ = true; }
    const std::string& focus() const { return memory_->focus; }
    KeyHint hint(std::string_view action) const { return context_->hint(action); }

    /// The one interaction routine behind every widget.
    Interaction control(Control control);

    /// Of a control that has been drawn in this frame; empty if there is none.
    Rect control_rect(std::string_view id) const;

    /// Runs `draw` and keeps nothing of it. Returns where it put the focused control, if it drew that.
    std::optional<Rect> rehearse(const std::function<void()>& draw);
    Scroll& scroll(const std::string& id) { return memory_->scrolls[id]; }
    /// What `draw` draws is seen through the scroll's window, and moves with it.
    void scroll_by(Scroll& scroll, const std::function<void()>& draw);

    /// As the context has it, with frames until it ends.
    float animation(Seconds start, Seconds length);
    /// Whether less than `length` has passed since `start`.
    bool within(Seconds start, Seconds length);
    /// Follows a moving target smoothly.
    Rect glide(int key, const Rect& target);
    /// The time for idle motion, which is drawn less often; 0 under reduced motion. One that is slow, or has paused,
    /// says for how long it needs no frame.
    Seconds idle_time(Seconds rest = 0);
    /// Whether an idle spell, such as a blink, is under way. It takes the start of each period.
    bool idle_spell(Seconds length, Seconds period, Seconds lead);
    void wake_at(Seconds time);

    /// Text may be typed, and an input method shows its choices by this caret.
    void type_at(const Rect& caret) { caret_ = caret; }

    const std::optional<Rect>& caret() const { return caret_; }
    Seconds wake_time() const { return wake_; }
    std::vector<Control> take_controls() { return std::move(controls_); }

private:
    const Context* context_;
    GuiMemory* memory_;
    std::optional<Point> pointer_;
    std::vector<Control> controls_;
    std::optional<Rect> caret_;
    Seconds wake_ = never;
    Scroll* scroll_ = nullptr;
    bool is_covered_ = false;
};

} // namespace ui
