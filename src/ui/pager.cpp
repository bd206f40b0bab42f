#include "ui/pager.hpp"

#include "ui/fields.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

int step_of(const Event& event) {
    if (const Wheel* wheel = std::get_if<Wheel>(&event)) {
        return -wheel->steps;
    }
    if (const KeyPress* key = std::get_if<KeyPress>(&event)) {
        return int{key->key == "PgDn"} - int{key->key == "PgUp"};
    }
    if (const PadPress* pad = std::get_if<PadPress>(&event)) {
        return int{pad->button == PadButton::rb} - int{pad->button == PadButton::lb};
    }
    return 0;
}

} // namespace

void Pager::set_count(std::size_t count) {
    count_ = count;
    page_ = std::min(page_, page_count() - 1);
}

std::size_t Pager::show(std::size_t item) {
    page_ = std::min(item / (columns_ * rows_), page_count() - 1);
    return item % (columns_ * rows_) + 1;
}

std::vector<Pager::Cell> Pager::cells(const Rect& room, float gap) const {
    std::vector<Cell> cells;
    for (const Rect& rect : places(room, gap)) {
        if (const std::size_t item = page_ * columns_ * rows_ + cells.size(); item < count_) {
            cells.push_back({item, cells.size() + 1, rect});
        }
    }
    return cells;
}

std::optional<Rect> Pager::draw_vacancies(Canvas& canvas, const Rect& room, float gap) const {
    const std::vector<Rect> all = places(room, gap);
    const std::size_t first = cells(room, gap).size();
    for (std::size_t place = first; place < all.size(); ++place) {
        canvas.box(all[place], 18, palette::none, {canvas.skin().raised, 3});
    }
    return first < all.size() ? std::optional(all[first]) : std::nullopt;
}

void Pager::draw(Gui& gui, const Rect& rect) {
    if (page_count() > 1) {
        chooser(gui, {std::string(id), "", rect}, fmt::format("{} of {}", page_ + 1, page_count()),
                [this](int step) { page_ = cycled(page_, step, page_count()); });
    }
}

bool Pager::intercept(const Event& event) {
    const int step = step_of(event);
    if (step == 0 || (step < 0 ? page_ == 0 : page_ + 1 == page_count())) {
        return false;
    }
    page_ = cycled(page_, step, page_count());
    return true;
}

std::size_t Pager::page_count() const {
    return std::max<std::size_t>(1, (count_ + columns_ * rows_ - 1) / (columns_ * rows_));
}

std::vector<Rect> Pager::places(const Rect& room, float gap) const {
    std::vector<Rect> all;
    for (const Rect& row : room.rows(rows_, gap)) {
        const std::vector<Rect> columns = row.columns(columns_, gap);
        all.insert(all.end(), columns.begin(), columns.end());
    }
    return all;
}

} // namespace ui
