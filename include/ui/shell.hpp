#pragma once

#include "ui/application.hpp"
#include "ui/dispatcher.hpp"
#include "ui/fingers.hpp"
#include "ui/scene.hpp"
#include "ui/speech/speech.hpp"

namespace ui {

/// A whole game without a window: events and ticks go in, frames come out.
class Shell {
public:
    /// `app` must outlive the shell.
    Shell(Application& app, std::string game_name);

    /// Puts a scene on the stack with no transition.
    void open(std::unique_ptr<Scene> scene);
    void resize(Size view);
    void handle(const Event& event);
    void tick();
    Frame frame();
    /// The window has gained or lost the player's attention.
    void attend(bool attended);

    /// Whether a server may answer at any moment, which only a tick finds out.
    bool is_listening() const { return app_->any_table().is_listening(); }
    /// Whether news from one, a notice or a new scene has changed the screen since this was last asked.
    bool take_stir() { return std::exchange(is_stirred_, false); }

    bool is_done() const { return scenes_.empty(); }
    std::string title() const;
    Context& context() { return *context_; }
    Scene& top() { return *scenes_.back(); }
    /// Those of the top scene, as it is now.
    std::vector<Control> controls();
    Description describe(Reading reading = Reading::screen);
    /// Something that the settings ask for, such as a language, has come to hand.
    void apply_settings();

private:
    struct Transition {
        Drawing leaving;
        Seconds start = -never;
        float direction = 1;
        bool left_overlay = false;
        bool keeps_base = false; ///< Only overlays come and go.
    };

    void deliver(const Event& event, Device pointing);
    void correspond();
    Gui gui_for(Scene& scene);
    Frame draw(Scene& scene);
    Scene& base();
    bool is_sliding_since(Seconds start) const;
    void enter_top(bool is_new);
    void apply_change(std::optional<Drawing> last_look = std::nullopt);
    /// True if the focused control was not among these, and the focus has moved.
    bool mend_focus(const std::vector<Control>& controls);
    void mend_focus();
    std::vector<Announcement> take_announcements(const Canvas& canvas);

    Application* app_;
    Context* context_;
    std::string game_name_;
    std::vector<std::unique_ptr<Scene>> scenes_;
    Dispatcher dispatcher_;
    Fingers fingers_;
    Speech speech_;
    Transition transition_;
    Seconds base_changed_at_ = -never; ///< An overlay may have cut its transition short.
    bool has_fresh_event_ = false;     ///< The scene may follow it up in the next tick.
    bool is_at_rest_ = false;
    bool is_stirred_ = false;
    Size view_ = least_wide_view;
};

} // namespace ui
