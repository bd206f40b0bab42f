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

    struct Grid {
        std::size_t columns = 1;
        std::size_t rows = 1;
    };

    struct Grids {
        Grid wide;
        Grid low;
        Grid tall;
    };

    static constexpr std::string_view id = "page";

    /// `context` must outlive the pager.
    Pager(const Context& context, Grids grids) : context_(&context), grids_(grids) {}

    /// Stays on its page, if there still is one.
    void set_count(std::size_t count);
    /// Turns to an item's page, and returns its place there.
    std::size_t show(std::size_t item);

    std::vector<Cell> cells(const Rect& room, float gap) const;
    /// Outlines for the places on this page that hold nothing.
    void draw_vacancies(Canvas& canvas, const Rect& room, float gap) const;
    /// The control that turns the pages, if there are several.
    void draw(Gui& gui, const Rect& rect);
    /// Turns by the wheel, the page keys and the gamepad's shoulders. True if it did.
    bool intercept(const Event& event);

    std::size_t page_count() const;

private:
    Grid grid() const;
    std::size_t page_size() const { return grid().columns * grid().rows; }
    std::size_t page() const { return anchor_ / page_size(); }
    void turn(int step);
    std::vector<Rect> places(const Rect& room, float gap) const;

    const Context* context_;
    Grids grids_;
    std::size_t count_ = 0;
    std::size_t anchor_ = 0; ///< An item on the page, which stays in sight when the window changes its form.
};

} // namespace ui
