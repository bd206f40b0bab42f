#include "swamp_game/board/layout.hpp"

#include <numbers>

namespace swamp_game {
namespace {

using swamp::TileShape;

constexpr float root_three = std::numbers::sqrt3_v<float>;
constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;
constexpr float island_radius = 1.F / 3;
constexpr int island = 4;

/// An area of an unturned tile: its bounds and its animal's place, in degrees clockwise from the top and in radii.
struct Sector {
    float from = 0;
    float to = 0;
    float anchor_degrees = 0;
    float anchor_distance = 0;
};

Sector sector_of(TileShape shape, int number) {
    constexpr std::array<Sector, 3> y{{{0, 120, 60, 0.5F}, {120, 240, 180, 0.5F}, {240, 360, 300, 0.5F}}};
    constexpr std::array<Sector, 4> x{
        {{0, 120, 60, 0.5F}, {120, 180, 150, 0.57F}, {180, 300, 240, 0.5F}, {300, 360, 330, 0.57F}}};
    constexpr std::array<Sector, 5> o{
        {{0, 90, 50, 0.64F}, {90, 180, 130, 0.64F}, {180, 270, 230, 0.64F}, {270, 360, 310, 0.64F}, {0, 360, 0, 0}}};
    const std::size_t index = static_cast<std::size_t>(number);
    if (shape == TileShape::o) {
        return o.at(index);
    }
    return shape == TileShape::y ? y.at(index) : x.at(index);
}

ui::Point polar(float degrees, float distance) {
    return ui::Point{std::sin(degrees * radians_per_degree), -std::cos(degrees * radians_per_degree)} * distance;
}

/// From the middle of a tile of radius 1 to its rim.
float rim_distance(float degrees) {
    return root_three / 2 / std::cos((std::fmod(degrees, 60.F) - 30) * radians_per_degree);
}

/// Adds points from one angle to another, at `distance` or, if that is 0, on the rim.
void sweep(std::vector<ui::Point>& points, float from, float to, float distance) {
    const int steps = static_cast<int>(std::abs(to - from) / (distance > 0 ? 15 : 30));
    for (int step = 0; step <= steps; ++step) {
        const float degrees = from + (to - from) * static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(polar(degrees, distance > 0 ? distance : rim_distance(degrees)));
    }
}

/// A closed line through the same places, with its corners cut off twice over.
std::vector<ui::Point> rounded(std::vector<ui::Point> corners) {
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<ui::Point> cut;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const ui::Point next = corners[(index + 1) % corners.size()];
            cut.insert(cut.end(), {lerp(corners[index], next, 0.25F), lerp(corners[index], next, 0.75F)});
        }
        corners = std::move(cut);
    }
    corners.push_back(corners.front());
    return corners;
}

TileShape shape_at(const swamp::Board& board, swamp::Cell cell) {
    return swamp::face_of(board.tiles().at(index_of(cell)).number).shape;
}

} // namespace

BoardLayout::BoardLayout(const swamp::Board& board, const ui::Rect& room)
    : board_(&board), bounds_(room.fitted(shape_of(board.size()))), radius_(bounds_.h / shape_of(board.size()).h) {}

ui::Point BoardLayout::centre_of(swamp::Cell cell) const {
    const swamp::Axial axial = board_->axial_of(cell);
    const float row = static_cast<float>(axial.r);
    return bounds_.centre() + ui::Point{root_three * (static_cast<float>(axial.q) + row / 2), 1.5F * row} * radius_;
}

ui::Point BoardLayout::anchor_of(swamp::Area area) const {
    const swamp::Cell cell = board_->cell_of(area);
    const Sector sector = sector_of(shape_at(*board_, cell), board_->number_of(area));
    return centre_of(cell) + polar(sector.anchor_degrees + degrees_of(cell), sector.anchor_distance * radius_);
}

ui::Rect BoardLayout::token_at(ui::Point point, float scale) const {
    return ui::Rect::around(point, ui::Size{radius_, radius_} * (0.62F * scale));
}

std::vector<ui::Point> BoardLayout::outline_of(swamp::Area area) const {
    const swamp::Cell cell = board_->cell_of(area);
    const TileShape shape = shape_at(*board_, cell);
    const int number = board_->number_of(area);
    const Sector sector = sector_of(shape, number);
    const float from = sector.from + degrees_of(cell);
    const float to = sector.to + degrees_of(cell);
    std::vector<ui::Point> points;
    sweep(points, from, to, number == island ? island_radius : 0);
    if (shape != TileShape::o) {
        points.emplace_back();
    } else if (number != island) {
        sweep(points, to, from, island_radius);
    }
    for (ui::Point& point : points) {
        point = lerp(centre_of(cell) + point * radius_, anchor_of(area), 0.12F);
    }
    return rounded(std::move(points));
}

std::vector<ui::Point> BoardLayout::outline_of(swamp::Cell cell) const {
    std::vector<ui::Point> points;
    sweep(points, 0, 330, 0);
    for (ui::Point& point : points) {
        point = centre_of(cell) + point * (0.96F * radius_);
    }
    return rounded(std::move(points));
}

std::optional<swamp::Area> BoardLayout::area_at(ui::Point point) const {
    for (const swamp::Area area : board_->areas()) {
        const swamp::Cell cell = board_->cell_of(area);
        const ui::Point offset = point - centre_of(cell);
        const float distance = std::hypot(offset.x, offset.y) / radius_;
        if (distance > 1) {
            continue;
        }
        const float degrees =
            std::fmod(std::atan2(offset.x, -offset.y) / radians_per_degree - degrees_of(cell) + 720, 360.F);
        const TileShape shape = shape_at(*board_, cell);
        const Sector sector = sector_of(shape, board_->number_of(area));
        const bool on_island = shape == TileShape::o && distance < island_radius;
        if (distance <= rim_distance(degrees) && degrees >= sector.from && degrees < sector.to &&
            on_island == (board_->number_of(area) == island)) {
            return area;
        }
    }
    return std::nullopt;
}

float BoardLayout::degrees_of(swamp::Cell cell) const {
    return 60 * static_cast<float>(board_->tiles().at(index_of(cell)).turn);
}

} // namespace swamp_game
