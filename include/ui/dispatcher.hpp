#pragma once

#include "ui/scene.hpp"

namespace ui {

/// Carries an event to the control or the action that it means.
class Dispatcher {
public:
    explicit Dispatcher(Context& context) : context_(&context) {}

    void dispatch(const Event& event, Scene& scene, const std::vector<Control>& controls);
    /// The scene on top is another: what is held down was meant for the old one.
    void forget_held() { held_phase_.reset(); }
    /// None unless the pointer is the device in use.
    std::optional<Point> pointer() const;

private:
    struct Target {
        Scene& scene;
        const std::vector<Control>& controls;

        /// The text field that has the focus, if one has.
        TextField* typing() const;
        /// The control of the scene's text field, if it has one.
        const Control* with_field() const;
    };

    bool admits(const Event& event, const Scene& scene);
    void on(const KeyPress& press, const Target& target);
    void on(const PadPress& press, const Target& target);
    void on(const PointerMove& move, const Target& target);
    void on(const PointerDown& down, const Target& target);
    void on(const PointerUp& up, const Target& target);
    void on(const Wheel& wheel, const Target& target);
    void on(const TextInput& input, const Target& target);
    static void on(const Composition& composition, const Target& target);
    static void on(const FileDrop& /*drop*/, const Target& /*target*/) {}

    void navigate(Direction direction, const Target& target);
    void perform(std::string_view action, const Target& target);
    void press(const Control* control, Scene& scene);
    void move_focus(const Control* control, Scene& scene);

    Context* context_;
    std::optional<Point> pointer_;
    std::optional<int> held_phase_;
};

} // namespace ui
