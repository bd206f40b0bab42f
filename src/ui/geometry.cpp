#include "ui/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace ui {

Rect Rect::fitted(Size shape) const {
    return centred(shape * std::min(w / shape.w, h / shape.h));
}

Rect Rect::scaled(float factor, Point about) const {
    const Point corner = about + (origin() - about) * factor;
    return {corner.x, corner.y, w * factor, h * factor};
}

Rect Rect::cut_top(float height) {
    y += height;
    h -= height;
    return {x, y - height, w, height};
}

Rect Rect::cut_bottom(float height) {
    h -= height;
    return {x, bottom(), w, height};
}

Rect Rect::cut_left(float width) {
    x += width;
    w -= width;
    return {x - width, y, width, h};
}

Rect Rect::cut_right(float width) {
    w -= width;
    return {right(), y, width, h};
}

std::vector<Rect> Rect::rows(std::size_t count, float gap) const {
    const float pitch = (h + gap) / static_cast<float>(count);
    std::vector<Rect> parts;
    parts.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        parts.push_back({x, y + pitch * static_cast<float>(index), w, pitch - gap});
    }
    return parts;
}

std::vector<Rect> Rect::columns(std::size_t count, float gap) const {
    std::vector<Rect> parts = Rect{y, x, h, w}.rows(count, gap);
    for (Rect& part : parts) {
        part = {part.y, part.x, part.h, part.w};
    }
    return parts;
}

std::vector<Rect> Rect::grid(std::size_t down, std::size_t across, float gap) const {
    std::vector<Rect> cells;
    for (const Rect& row : rows(down, gap)) {
        const std::vector<Rect> parts = row.columns(across, gap);
        cells.insert(cells.end(), parts.begin(), parts.end());
    }
    return cells;
}

Point lerp(Point from, Point to, float amount) {
    return from + (to - from) * amount;
}

Rect lerp(const Rect& from, const Rect& to, float amount) {
    return {std::lerp(from.x, to.x, amount), std::lerp(from.y, to.y, amount), std::lerp(from.w, to.w, amount),
            std::lerp(from.h, to.h, amount)};
}

float distance(Point from, Point to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

bool overlap(const Rect& first, const Rect& second) {
    return first.x < second.right() && second.x < first.right() && first.y < second.bottom() &&
           second.y < first.bottom();
}

Rect intersection(const Rect& first, const Rect& second) {
    const Point corner{std::max(first.x, second.x), std::max(first.y, second.y)};
    return {corner.x, corner.y, std::max(0.0F, std::min(first.right(), second.right()) - corner.x),
            std::max(0.0F, std::min(first.bottom(), second.bottom()) - corner.y)};
}

Curve Curve::arc(Point from, Point to, float height) {
    const Point rise{0, -height * 4 / 3};
    return {from, lerp(from, to, 0.25F) + rise, lerp(from, to, 0.75F) + rise, to};
}

Point Curve::at(float amount) const {
    const Point middle = lerp(first, second, amount);
    return lerp(lerp(lerp(start, first, amount), middle, amount), lerp(middle, lerp(second, end, amount), amount),
                amount);
}

} // namespace ui
