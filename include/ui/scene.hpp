#pragma once

#include "ui/dialog.hpp"
#include "ui/input.hpp"

#include <memory>
#include <optional>
#include <utility>

namespace table {
struct News;
}

namespace ui {

class Scene;

/// A change of the stack: so many scenes leave, and perhaps one comes. With none left the game ends.
struct SceneChange {
    std::size_t leaving = 0;
    std::unique_ptr<Scene> coming;
    bool keep_first = false; ///< The scene at the bottom never leaves.
};

/// One screen. It turns input into moves, shapes and sounds.
class Scene {
public:
    virtual ~Scene() = default;

    virtual std::string_view name() const = 0;
    /// Lays out shapes and controls. It may be called several times a frame, so it makes no move and no sound.
    virtual void draw(Gui& gui) = 0;
    virtual void tick() {}
    /// It has come to the top of the stack, for the first time or again.
    virtual void enter() {}
    /// And has slid in, so that work in the background no longer takes a core from its pictures.
    virtual void come_to_rest() {}

    /// The window has the player's attention again, and another copy may have changed the files meanwhile.
    virtual void look_again() {}

    /// A server has sent news. Every scene on the stack hears it at once, since one that is covered is still drawn.
    virtual void hear(const table::News& /*news*/) {}

    /// Sees each event first; true if that is the end of it.
    virtual bool intercept(const Event& /*event*/) { return false; }
    /// An action that no control took.
    virtual void act(std::string_view /*action*/) {}
    virtual void back() { pop(); }

    /// The gamepad's Start. False if the scene has no menu to open.
    virtual bool pause() { return false; }

    /// In a menu, arrows, Tab, Enter and Space work the focus, and otherwise they are actions.
    virtual bool is_menu() const { return true; }
    /// Those that `act` takes, for a player who cannot see their hints.
    virtual std::vector<std::string_view> actions() const { return {}; }
    /// An overlay is drawn over the dimmed scene below it.
    virtual bool is_overlay() const { return false; }
    /// Whether it opens a dialog for a resignation or a take-back, which then need no notice.
    virtual bool opens_distant_dialogs() const { return false; }
    /// Where news from far away hides nothing that matters, if the top of the screen will not do.
    virtual std::optional<Rect> news_place(const Canvas& /*canvas*/) const { return std::nullopt; }
    /// What the window's title says after the game's name.
    virtual std::string status() const { return {}; }

    GuiMemory& memory() { return memory_; }
    const GuiMemory& memory() const { return memory_; }
    std::optional<SceneChange> take_change() { return std::exchange(change_, std::nullopt); }
    /// Neither a held key nor a double click that began before a new phase carries on into it.
    int phase() const { return phase_; }

    // The stack changes only once the running handler has returned.
    void push(std::unique_ptr<Scene> scene) { change_ = {0, std::move(scene)}; }

protected:
    void pop(std::size_t count = 1) { change_ = {count, nullptr}; }
    void replace(std::unique_ptr<Scene> scene, std::size_t count = 1) { change_ = {count, std::move(scene)}; }
    /// Back to the scene at the bottom, and perhaps on from there.
    void go_home(std::unique_ptr<Scene> next = nullptr) { change_ = {all, std::move(next), true}; }
    void quit() { pop(all); }

    /// A button that opens the scene which `make` makes.
    Button link(std::string id, Phrase label, std::string icon, std::function<std::unique_ptr<Scene>()> make) {
        return {.id = std::move(id),
                .label = std::move(label),
                .on_press = [this, make = std::move(make)] { push(make()); },
                .icon = std::move(icon)};
    }

    /// The way out of a dialog.
    Button done_button() {
        return {.id = "done",
                .label = tr("Done"),
                .on_press = [this] { pop(); },
                .look = Look::primary,
                .action = action::back};
    }
    Button way_back() {
        return {.id = "back", .label = tr("Back"), .on_press = [this] { back(); }, .action = action::back};
    }
    Button title_button() {
        return {.id = "title",
                .label = tr("the first screen", "Title"),
                .on_press = [this] { go_home(); },
                .action = action::back};
    }
    Button cancel_button() {
        return {.id = "cancel", .label = tr("Cancel"), .on_press = [this] { pop(); }, .action = action::back};
    }

    void set_focus(std::string id) { memory_.focus = std::move(id); }
    void set_fallback_focus(std::string id) { memory_.fallback_focus = std::move(id); }
    void begin_phase() { ++phase_; }

private:
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

    GuiMemory memory_;
    std::optional<SceneChange> change_;
    int phase_ = 0;
};

} // namespace ui
