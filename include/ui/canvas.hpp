#pragma once

#include "ui/context.hpp"
#include "ui/drawing.hpp"
#include "ui/text_layout.hpp"

#include <span>
#include <utility>

namespace ui {

struct TextStyle {
    Face face = Face::body;
    float size = type::body; ///< At the usual text size; larger by the setting, and smaller where room is short.
    Color color = palette::cream;
    Align align = Align::centre;
    Align valign = Align::centre;
    bool wrap = false;
    float outline = 0;
    bool is_typed = false; ///< It is in a text field.
    bool shortens = false; ///< If it is too long even at the least size, it ends in dots.
};

TextStyle heading(float size, Color color = palette::cream, Align align = Align::centre);
TextStyle caption(float size, Color color = palette::cream, Align align = Align::centre);
TextStyle paragraph(float size, Color color = palette::cream, Align align = Align::centre);
TextStyle shortened(TextStyle style);

struct Stroke {
    Color color;
    float width = 0;
};

/// Collects the shapes of one frame.
class Canvas {
public:
    /// While it lasts, text is of another kind to whoever cannot see it.
    class [[nodiscard]] Passage {
    public:
        Passage(Canvas& canvas, Writing kind) : canvas_(&canvas), outer_(canvas.writing_) {
            canvas.writing_ = std::max(outer_, kind);
        }
        ~Passage() { canvas_->writing_ = outer_; }
        Passage(const Passage&) = delete;
        Passage& operator=(const Passage&) = delete;

    private:
        Canvas* canvas_;
        Writing outer_;
    };

    Canvas(const Context& context, const Theme& theme, Size view);

    Rect view() const { return {0, 0, view_.w, view_.h}; }
    /// The middle of the view, where content goes: as large as still looks well.
    Rect stage() const;
    Form form() const { return form_of_view(view_); }
    bool is_tall() const { return form() == Form::tall; }
    /// Low or tall: perhaps a phone.
    bool is_small() const { return form() != Form::wide; }
    float text_scale() const;
    float least_text_size() const;
    const Theme& theme() const { return *theme_; }
    const Skin& skin() const { return skin_; }
    /// Returns the one that was in use.
    Skin use_skin(const Skin& skin) { return std::exchange(skin_, skin); }
    bool has_art_theme() const { return !drawing_.art_theme.empty(); }

    void set_layer(Layer layer) { layer_ = layer; }
    /// What `draw` draws is cut off at the edges of `window`, and a control takes no press outside it.
    void clipped(const Rect& window, const std::function<void()>& draw);
    /// What `draw` draws is made so many times as large, about a point. It draws no control, and clips nothing.
    void enlarged(float factor, Point about, const std::function<void()>& draw);
    void add(Shape shape);
    void fill(const Rect& rect, Color color, float radius = 0);
    void box(const Rect& rect, float radius, Color fill, Stroke edge);
    void sprite(std::string art, const Rect& rect);
    /// Strokes one curve several times over, so that a wide dark stroke outlines a narrow one.
    void curve(const Curve& curve, std::initializer_list<Stroke> strokes);
    void polyline(std::span<const Point> points, Stroke stroke, Color fill = palette::none);

    /// In the player's language and theme.
    std::string word(const Phrase& text) const { return catalogue_->word(text); }
    /// Returns the space that the text took.
    Rect text(const Phrase& text, const Rect& box, const TextStyle& style);
    Size measure(const Phrase& text, Size room, const TextStyle& style) const;
    bool fits(const Phrase& text, Size room, const TextStyle& style) const;
    /// With no limit to its height.
    float height_of(const Phrase& text, float width, const TextStyle& style) const;
    float text_width(const Phrase& text, const TextStyle& style) const;

    /// What follows is a picture, and `words` tells it in place of any text that is in it.
    Passage picture(const Rect& rect, const std::function<Phrase(Reading)>& words);
    Passage aside() { return {*this, Writing::aside}; }
    Passage unsaid() { return {*this, Writing::unsaid}; }
    /// Without this there are none, and no picture is worded.
    void collect_paragraphs(Reading reading) { reading_ = reading; }

    Drawing take_drawing() { return std::move(drawing_); }
    std::vector<Paragraph> take_paragraphs() { return std::move(paragraphs_); }

protected:
    const std::optional<Rect>& clip() const { return clip_; }
    /// Nothing is kept of what is drawn meanwhile.
    bool is_rehearsing() const { return is_rehearsing_; }
    bool set_rehearsing(bool is_rehearsing) { return std::exchange(is_rehearsing_, is_rehearsing); }

private:
    bool is_collecting() const { return reading_ && !is_rehearsing_ && writing_ != Writing::unsaid; }
    TextBlock set(std::string_view text, Size room, const TextStyle& style) const;

    const Context* context_;
    const Theme* theme_;
    const core::Catalogue* catalogue_;
    Size view_;
    Skin skin_;
    std::optional<Rect> clip_;
    bool is_rehearsing_ = false;
    Layer layer_ = Layer::content;
    Drawing drawing_;
    std::optional<Reading> reading_;
    Writing writing_ = Writing::plain;
    std::vector<Paragraph> paragraphs_;
};

} // namespace ui
