#pragma once

#include "ui/scene.hpp"

namespace ui {

/// Carries an event to the control or the action that it means.
class Dispatcher {
public:
    explicit Dispatcher(Context& context) : context_(&context) {}

    /// `pointing` is the device behind a pointer event: the mouse or a finger.
    void dispatch(const Event& event, Device pointing, Scene& scene, const std::vector<Control>& controls);
    /// The scene on top is another: what is held down was meant for the old one.
    void forget_held();
    /// None unless the mouse is the device in use, or a finger is down.
    std::optional<Point> pointer() const;

private:
    struct Target {
        Scene& scene;
        const std::vector<Control>& controls;

        /// The text field that has the focus, if one has.
        TextField* typing() const;
        /// The control of the scene's text field, if it has one.
        const Control* with_field() const;
        /// Of the scene's scrolling area, if it has one.
        Scroll* scroll() const;
    };

    /// A press in a scrolling area, which goes to its control only once it has turned out not to be a scroll.
    struct Grab {
        Scroll* scroll = nullptr;
        PointerDown down;
        float offset = 0;
        float gearing = -1; ///< The offset's change for each unit that the pointer goes down.
        bool is_scrolling = false;
        float speed = 0;
        Seconds moved_at = 0;
    };

    bool admits(const Event& event, Device pointing, const Scene& scene);
    void on(const KeyPress& press, const Target& target);
    void on(const PadPress& press, const Target& target);
    void on(const PointerMove& move, const Target& target);
    void on(const PointerDown& down, const Target& target);
    void on(const PointerUp& up, const Target& target);
    void on(const PointerCancel& cancel, const Target& target);
    void on(const Wheel& wheel, const Target& target);
    void on(const TextInput& input, const Target& target);
    void on(const ControlUse& use, const Target& target);
    static void on(const Composition& composition, const Target& target);
    static void on(const TextReplacement& replacement, const Target& target);
    static void on(const Touch& /*touch*/, const Target& /*target*/) {}
    static void on(const Pinch& /*pinch*/, const Target& /*target*/) {}
    static void on(const FileDrop& /*drop*/, const Target& /*target*/) {}

    void take_hold(const Control& control, const PointerDown& down, Scene& scene);
    /// False if the grab turns out to be a sideways drag of its control.
    bool scroll_along(Point at, const Target& target);
    void give_up_grab(const Target& target);

    /// False if the scene has nothing to scroll.
    bool turn_page(int direction, const Target& target);
    /// Scrolls a little, in place of a move of the focus that would skip something unread.
    bool scroll_before(const Control* next, int direction, const Target& target);
    void navigate(Direction direction, const Target& target);
    void perform(std::string_view action, const Target& target);
    void press(const Control* control, Scene& scene);
    void move_focus(const Control* control, Scene& scene);

    Context* context_;
    std::optional<Point> pointer_;
    std::optional<int> held_phase_;
    std::optional<Grab> grab_;
};

} // namespace ui
