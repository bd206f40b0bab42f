#include "paper/path.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace paper {
namespace {

/// How far towards its corner the handles of a quarter circle lie.
constexpr float arc_handle = 0.5523F;
/// The same for the cubic curve that equals a quadratic one.
constexpr float quadratic_handle = 2.0F / 3;

Point towards(Point from, Point to, float amount) {
    return {from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

void bend(Path& path, Point corner, Point end, float handle) {
    const Point start = path.steps().back().points.back();
    path.curve_to(towards(start, corner, handle), towards(end, corner, handle), end);
}

bool take_sign(std::string_view& notation, char sign) {
    const bool is_there = notation.starts_with(sign);
    notation.remove_prefix(is_there ? 1 : 0);
    return is_there;
}

/// Not by strtof, which follows the locale.
float take_number(std::string_view& notation) {
    take_sign(notation, ' ');
    const float sign = take_sign(notation, '-') ? -1 : 1;
    const std::size_t length = notation.size();
    float digits = 0;
    float divisor = 1;
    for (bool is_fraction = false; !notation.empty(); notation.remove_prefix(1)) {
        if (notation.front() == '.' && !is_fraction) {
            is_fraction = true;
        } else if (notation.front() >= '0' && notation.front() <= '9') {
            digits = digits * 10 + static_cast<float>(notation.front() - '0');
            divisor *= is_fraction ? 10 : 1;
        } else {
            break;
        }
    }
    if (notation.size() == length) {
        throw std::invalid_argument("a path lacks a number");
    }
    return sign * digits / divisor;
}

Point take_point(std::string_view& notation) {
    const float x = take_number(notation);
    return {x, take_number(notation)};
}

} // namespace

Path Path::from_svg(std::string_view notation) {
    Path path;
    if (!notation.starts_with('M')) {
        throw std::invalid_argument("a path starts with M");
    }
    while (!notation.empty()) {
        if (take_sign(notation, 'M')) {
            path.move_to(take_point(notation));
        } else if (take_sign(notation, 'L')) {
            path.line_to(take_point(notation));
        } else if (take_sign(notation, 'C')) {
            const Point first = take_point(notation);
            const Point second = take_point(notation);
            path.curve_to(first, second, take_point(notation));
        } else if (take_sign(notation, 'Q')) {
            const Point corner = take_point(notation);
            bend(path, corner, take_point(notation), quadratic_handle);
        } else if (take_sign(notation, 'Z')) {
            path.close();
        } else {
            throw std::invalid_argument("a path has an unknown step");
        }
    }
    return path;
}

Path Path::rounded_box(Point corner, Point opposite, float radius) {
    const auto [left, top] = corner;
    const auto [right, bottom] = opposite;
    Path path;
    path.move_to({left + radius, top});
    bend(path.line_to({right - radius, top}), {right, top}, {right, top + radius}, arc_handle);
    bend(path.line_to({right, bottom - radius}), {right, bottom}, {right - radius, bottom}, arc_handle);
    bend(path.line_to({left + radius, bottom}), {left, bottom}, {left, bottom - radius}, arc_handle);
    bend(path.line_to({left, top + radius}), {left, top}, {left + radius, top}, arc_handle);
    return path.close();
}

Path& Path::move_to(Point end) {
    steps_.push_back({Verb::move, {end, end, end}});
    return *this;
}

Path& Path::line_to(Point end) {
    steps_.push_back({Verb::line, {end, end, end}});
    return *this;
}

Path& Path::curve_to(Point first, Point second, Point end) {
    steps_.push_back({Verb::curve, {first, second, end}});
    return *this;
}

Path& Path::close() {
    steps_.push_back({Verb::close, {}});
    return *this;
}

Path Path::placed(Point origin, float scale, float degrees) const {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    const float along = scale * std::cos(angle);
    const float across = scale * std::sin(angle);
    Path path = *this;
    for (Step& step : path.steps_) {
        for (Point& point : step.points) {
            point = {origin.x + point.x * along - point.y * across, origin.y + point.x * across + point.y * along};
        }
    }
    return path;
}

} // namespace paper
