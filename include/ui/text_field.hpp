#pragma once

#include "ui/scene.hpp"
#include "ui/text_edit.hpp"

namespace ui {

/// A line to type in. A press of the gamepad, or a click on its little keyboard, opens keys on the screen.
class TextField {
public:
    enum class Content {
        name,
        setup, ///< This and a number start with a digit, so one typed anywhere in the scene begins them afresh.
        number
    };

    struct Options {
        std::string id;
        Phrase label; ///< Heads the keys on the screen, and stands in the field while it is empty.
        Content content = Content::name;
        std::size_t most_letters = 0;
        std::function<void()> on_change = [] {};
        std::function<void()> on_enter;
    };

    /// `context` and `owner` must outlive the field.
    TextField(Context& context, Scene& owner, Options options);
    TextField(const TextField&) = delete;
    TextField& operator=(const TextField&) = delete;

    const Options& options() const { return options_; }
    const std::string& text() const { return edit_.text(); }
    /// Whether what is typed next will be its first letter.
    bool is_at_start() const { return edit_.selection_start() == 0; }
    /// All of it selected, so that typing replaces it. `on_change` is not told.
    void set_text(std::string_view text);

    void draw(Gui& gui, const Rect& rect);
    /// Above the keys on the screen, where it is always the one typed in.
    void draw_above_keys(Gui& gui, const Rect& rect);

    /// False for a key that is not for it, such as Tab or Esc.
    bool press(const KeyPress& press);
    void type(std::string_view text);
    void replace(std::string_view text);
    /// What an input method has so far. Until that is empty again, the keys are the input method's.
    void compose(std::string text) { composition_ = std::move(text); }
    /// For whoever may have no keys: the device's own on a page, and else ours.
    void open_editor();
    void point(const PointerDown& down, bool had_focus);

    /// The same while another control has the focus. True if the field should now take it.
    bool catch_text(std::string_view text);
    /// Whether the key was one of the clipboard's, or a digit whose text is about to come.
    bool catch_key(const KeyPress& press);

    /// Buttons that copy the whole line, and paste over it.
    Button copy_button();
    Button paste_button();

private:
    struct Stop {
        std::size_t place = 0;
        float x = 0;
    };

    bool edit_by(const KeyPress& press);
    void change(const std::function<void()>& edit);
    void paste();
    void paste_over();
    void open_keys();
    std::size_t place_at(float x) const;
    void draw_line(Gui& gui, const Rect& room, bool is_active);
    void scroll(const Gui& gui, const std::string& line, std::size_t caret, const Rect& room);

    Context* context_;
    Scene* owner_;
    Options options_;
    TextEdit edit_;
    std::string composition_;
    Seconds touched_at_ = 0;
    bool is_dragging_ = false;
    // As last drawn.
    std::vector<Stop> stops_;
    Rect keys_button_;
};

} // namespace ui
