#pragma once

#include <cstddef>
#include <vector>

namespace ui {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    float w = 0;
    float h = 0;

    Size operator*(float factor) const { return {w * factor, h * factor}; }
    bool operator==(const Size&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Point centre, Size size) {
        return {centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Point origin() const { return {x, y}; }
    Size size() const { return {w, h}; }
    Point centre() const { return at(0.5F, 0.5F); }
    /// The point at these fractions of the width and the height.
    Point at(float across, float down) const { return {x + w * across, y + h * down}; }
    bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }

    Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    Rect inset(float across, float down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
    Rect inset(float all) const { return inset(all, all); }
    Rect centred(Size inner) const { return around(centre(), inner); }
    /// The largest rectangle of this shape that fits, centred.
    Rect fitted(Size shape) const;
    Rect scaled(float factor, Point about) const;

    /// These remove a strip from one side and return it.
    Rect cut_top(float height);
    Rect cut_bottom(float height);
    Rect cut_left(float width);
    Rect cut_right(float width);

    std::vector<Rect> rows(std::size_t count, float gap) const;
    std::vector<Rect> columns(std::size_t count, float gap) const;
    /// Row by row.
    std::vector<Rect> grid(std::size_t down, std::size_t across, float gap) const;

    bool operator==(const Rect&) const = default;
};

Point lerp(Point from, Point to, float amount);
Rect lerp(const Rect& from, const Rect& to, float amount);
float distance(Point from, Point to);
bool overlap(const Rect& first, const Rect& second);
/// What they share; of no size if nothing.
Rect intersection(const Rect& first, const Rect& second);

/// A cubic Bézier curve.
struct Curve {
    Point start;
    Point first;
    Point second;
    Point end;

    /// A throw from one point to another that rises by about `height`.
    static Curve arc(Point from, Point to, float height);
    Point at(float amount) const;
};

} // namespace ui
