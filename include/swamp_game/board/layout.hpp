#pragma once

#include "swamp/board.hpp"
#include "ui/canvas.hpp"

#include <numbers>

namespace swamp_game {

/// In radii of a tile.
constexpr ui::Size shape_of(swamp::BoardSize size) {
    const auto rings = static_cast<float>(swamp::rings_of(size));
    return {(2 * rings + 1) * std::numbers::sqrt3_v<float>, 3 * rings + 2};
}
/// Screens are laid out for this one, which the larger boards nearly share.
inline constexpr ui::Size board_shape = shape_of(swamp::BoardSize::small);

/// Where a board's tiles and areas lie on the screen.
class BoardLayout {
public:
    /// As large as fits in `room`. `board` must outlive this.
    BoardLayout(const swamp::Board& board, const ui::Rect& room);

    const swamp::Board& board() const { return *board_; }
    const ui::Rect& bounds() const { return bounds_; }
    /// From the middle of a tile to a corner.
    float radius() const { return radius_; }
    ui::Point centre_of(swamp::Cell cell) const;
    /// Where an animal stands.
    ui::Point anchor_of(swamp::Area area) const;
    /// The square that an animal at this point fills.
    ui::Rect token_at(ui::Point point, float scale = 1) const;
    ui::Rect token_of(swamp::Area area, float scale = 1) const { return token_at(anchor_of(area), scale); }

    /// Closed lines, a little inside the borders.
    std::vector<ui::Point> outline_of(swamp::Area area) const;
    std::vector<ui::Point> outline_of(swamp::Cell cell) const;
    std::optional<swamp::Area> area_at(ui::Point point) const;

private:
    float degrees_of(swamp::Cell cell) const;

    const swamp::Board* board_;
    ui::Rect bounds_;
    float radius_;
};

} // namespace swamp_game
