#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace paper {

/// In points, 72 to the inch, from the top left of the page.
struct Point {
    float x = 0;
    float y = 0;
};

/// Lines and cubic curves.
class Path {
public:
    enum class Verb { move, line, curve, close };

    struct Step {
        Verb verb = Verb::move;
        std::array<Point, 3> points; ///< A curve's two handles, and then where the step ends.
    };

    /// From SVG's notation, of which it knows M, L, C, Q and Z. Throws std::invalid_argument.
    static Path from_svg(std::string_view notation);
    static Path rounded_box(Point corner, Point opposite, float radius);

    Path& move_to(Point end);
    Path& line_to(Point end);
    Path& curve_to(Point first, Point second, Point end);
    Path& close();

    /// Scaled and turned clockwise about its origin, which is then moved to `origin`.
    Path placed(Point origin, float scale, float degrees = 0) const;

    const std::vector<Step>& steps() const { return steps_; }

private:
    std::vector<Step> steps_;
};

} // namespace paper
