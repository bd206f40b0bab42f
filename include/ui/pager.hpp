#pragma once

#include "ui/gui.hpp"
#include "ui/input.hpp"

namespace ui {

/// A long list, shown a page at a time in a grid.
class Pager {
public:
    struct Cell {
        std::size_t item = 0;
        std::size_t place = 0; ///< On the page, from 1.
        Rect rect;
    };

    static constexpr std::string_view id = "page";

    Pager(std::size_t columns, std::size_t rows) : columns_(columns), rows_(rows) {}

    /// Stays on its page, if there still is one.
    void set_count(std::size_t count);
    /// Turns to an item's page, and returns its place there.
    std::size_t show(std::size_t item);

    std::vector<Cell> cells(const Rect& room, float gap) const;
    /// Outlines for the places on this page that hold nothing. Returns the first of them.
    std::optional<Rect> draw_vacancies(Canvas& canvas, const Rect& room, float gap) const;
    /// The control that turns the pages, if there are several.
    void draw(Gui& gui, const Rect& rect);
    /// Turns by the wheel, the page keys and the gamepad's shoulders. True if it did.
    bool intercept(const Event& event);

private:
    std::size_t page_count() const;
    std::vector<Rect> places(const Rect& room, float gap) const;

    std::size_t columns_;
    std::size_t rows_;
    std::size_t count_ = 0;
    std::size_t page_ = 0;
};

} // namespace ui
