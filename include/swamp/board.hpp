#pragma once

#include "swamp/areas.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace swamp {

inline constexpr std::size_t cell_count = 19;
inline constexpr std::size_t home_count = 12;

enum class Terrain : std::uint8_t { dirt, lily, water };
enum class TileShape : std::uint8_t { y, x, o };

/// A place for one tile: 0 to 18 for A to S.
enum class Cell : std::uint8_t {};
/// Three tiles of the outer ring: 0 to 11 by the first of them, clockwise from cell A.
enum class Home : std::uint8_t {};

constexpr std::size_t index_of(Cell cell) {
    return static_cast<std::size_t>(cell);
}

struct Axial {
    int q = 0;
    int r = 0;
};

struct Face {
    TileShape shape = TileShape::y;
    std::span<const Terrain> areas;
};

struct Tile {
    int number = 1; ///< 1 to 19.
    int turn = 0;   ///< Sixths clockwise, 0 to 5.

    bool operator==(const Tile&) const = default;
};

using Tiles = std::array<Tile, cell_count>;

Axial axial_of(Cell cell);
Face face_of(int tile_number);
/// Clockwise.
std::array<Cell, 3> cells_of(Home home);
/// In a game of two, the one that is left for the other player.
constexpr Home opposite_of(Home home) {
    return static_cast<Home>((static_cast<std::size_t>(home) + home_count / 2) % home_count);
}

/// The tiles as they lie, and which areas touch.
class Board {
public:
    /// Throws core::InputError on a tile used twice, or a number or turn out of range.
    explicit Board(const Tiles& tiles);
    /// The same board for a seed on every system and in every release.
    static Board shuffled(std::uint64_t seed);

    const Tiles& tiles() const { return tiles_; }
    Cell cell_of(Area area) const { return cells_[index_of(area)]; }
    /// Its number on its tile.
    int number_of(Area area) const;
    Terrain terrain_of(Area area) const;
    AreaSet areas_of(Cell cell) const { return cell_areas_[index_of(cell)]; }
    AreaSet areas_of(Home home) const;
    AreaSet areas_of(Terrain terrain) const { return terrain_areas_[static_cast<std::size_t>(terrain)]; }
    AreaSet neighbours(Area area) const { return neighbours_[index_of(area)]; }
    /// The ends of the paths of two steps.
    AreaSet jumps(Area area) const { return jumps_[index_of(area)]; }

    /// "A0".
    std::string name_of(Area area) const;
    /// In any letter case.
    std::optional<Area> area_named(std::string_view name) const;

private:
    void lay_tile(Cell cell, std::size_t first_area);
    void join_tiles(Cell cell, Cell other, int edge);
    void join(Area one, Area other);
    Area area_at(Cell cell, int half_edge) const;

    Tiles tiles_;
    std::array<Cell, area_count> cells_{};
    std::array<AreaSet, cell_count> cell_areas_{};
    std::array<AreaSet, 3> terrain_areas_{};
    std::array<AreaSet, area_count> neighbours_{};
    std::array<AreaSet, area_count> jumps_{};
};

} // namespace swamp
