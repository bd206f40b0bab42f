#pragma once

#include "ui/widgets.hpp"

namespace ui {

/// Lays things out from the top down, each as tall as it needs, with a gap between them.
class Column {
public:
    using Content = std::function<void(Column&)>;

    Column(Gui& gui, Point corner, float width) : gui_(&gui), corner_(corner), width_(width) {}

    Gui& gui() const { return *gui_; }
    float width() const { return width_; }
    float height() const { return height_; }

    Rect take(float height);
    /// The gap above the next thing, in place of the usual one.
    void gap(float height) { gap_ = height; }
    /// Wrapped, and never made smaller unless one word is too wide.
    void text(const Phrase& text, TextStyle style);
    void buttons(std::vector<Button> buttons);
    /// Places for `count` things, row by row, in as many columns of at least `cell.w` as fit. A last row that is
    /// short is centred.
    std::vector<Rect> grid(std::size_t count, Size cell, float gap = space::medium);
    /// The same, but column by column, as a form is read.
    std::vector<Rect> list(std::size_t count, Size cell, float gap = space::medium);
    /// A picture with `rest` to its right, both centred on one line.
    void beside(Size picture, const std::function<void(Rect)>& draw_picture, const Content& rest);
    /// The same, but in a narrow column the picture stands above the rest.
    void illustrated(Size picture, const std::function<void(Rect)>& draw_picture, const Content& rest);

private:
    /// Takes as few rows as hold `count` cells.
    std::vector<Rect> take_rows(std::size_t count, Size cell, float gap);

    Gui* gui_;
    Point corner_;
    float width_;
    float height_ = 0;
    float gap_ = 0;
};

/// Draws nothing: `content` is only rehearsed.
float height_of(Gui& gui, float width, const Column::Content& content);

/// Draws `content` in `room`, placed by `valign` if it fits. If not, it scrolls by wheel, drag, arrows and page keys,
/// follows the focus, and shows a bar just outside the right edge.
void scrolled(Gui& gui, const std::string& id, const Rect& room, const Column::Content& content,
              Align valign = Align::start);

} // namespace ui
