#include "ui/pager.hpp"

#include "core/numbers.hpp"
#include "ui/fields.hpp"

namespace ui {
void Pager::set_count(std::size_t count) {
    count_ = count;
    show(anchor_);
}

std::size_t Pager::show(std::size_t item) {
    anchor_ = std::min(item, std::max<std::size_t>(count_, 1) - 1);
    return anchor_ % page_size() + 1;
}

std::vector<Pager::Cell> Pager::cells(const Rect& room, float gap) const {
    std::vector<Cell> cells;
    for (const Rect& rect : places(room, gap)) {
        if (const std::size_t item = page() * page_size() + cells.size(); item < count_) {
            cells.push_back({item, cells.size() + 1, rect});
        }
    }
    return cells;
}

void Pager::draw_vacancies(Canvas& canvas, const Rect& room, float gap) const {
    const std::vector<Rect> all = places(room, gap);
    for (std::size_t place = cells(room, gap).size(); place < all.size(); ++place) {
        canvas.box(all[place], radius::control, palette::none, {canvas.skin().raised, line::thin});
    }
}

void Pager::draw(Gui& gui, const Rect& rect) {
    if (page_count() > 1) {
        chooser(gui, {.id = std::string(id), .rect = rect, .reach = Reach::focus, .name = tr("Page")},
                tr("{page} of {pages}").with("page", page() + 1).with("pages", page_count()),
                [this](int step) { turn(step); });
    }
}

bool Pager::intercept(const Event& event) {
    const Wheel* wheel = std::get_if<Wheel>(&event);
    const int step = wheel != nullptr ? -wheel->steps : page_step(event);
    if (step == 0 || (step < 0 ? page() == 0 : page() + 1 == page_count())) {
        return false;
    }
    turn(step);
    return true;
}

std::size_t Pager::page_count() const {
    return std::max<std::size_t>(1, core::divided_up(count_, page_size()));
}

Pager::Grid Pager::grid() const {
    switch (context_->form) {
    case Form::low: return grids_.low;
    case Form::tall: return grids_.tall;
    case Form::wide: break;
    }
    return grids_.wide;
}

void Pager::turn(int step) {
    anchor_ = cycled(page(), step, page_count()) * page_size();
}

std::vector<Rect> Pager::places(const Rect& room, float gap) const {
    return room.grid(grid().rows, grid().columns, gap);
}

} // namespace ui
