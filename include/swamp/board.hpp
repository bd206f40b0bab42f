#pragma once

#include "swamp/areas.hpp"
#include "swamp/format.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swamp {

/// The different tiles. A large board has several of each.
inline constexpr std::size_t tiles_in_a_set = 19;

enum class Terrain : std::uint8_t { dirt, lily, water };
enum class TileShape : std::uint8_t { y, x, o };

/// A place for one tile: from 0, in reading order.
enum class Cell : std::uint8_t {};
/// Three tiles of the outer ring: from 0, by the first of them, clockwise from cell A.
enum class Home : std::uint8_t {};

constexpr std::size_t index_of(Cell cell) {
    return static_cast<std::size_t>(cell);
}

struct Axial {
    int q = 0;
    int r = 0;

    bool operator==(const Axial&) const = default;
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

using Tiles = std::vector<Tile>;

Face face_of(int tile_number);
/// "A" to "Z", and then "AA".
std::string letters_of(Cell cell);

/// The tiles as they lie, and which areas touch.
class Board {
public:
    /// Throws core::InputError unless these are the tiles of a board of this size, each with a turn in range.
    explicit Board(Tiles tiles, BoardSize size = BoardSize::small);
    /// The same board for a seed on every system and in every release.
    static Board shuffled(std::uint64_t seed, BoardSize size = BoardSize::small);

    BoardSize size() const { return size_; }
    const Tiles& tiles() const { return tiles_; }
    AreaSet areas() const { return areas_; }
    std::size_t area_count() const { return cells_.size(); }
    Axial axial_of(Cell cell) const { return places_[index_of(cell)]; }

    std::size_t home_count() const { return rim_.size(); }
    /// Clockwise.
    std::array<Cell, 3> cells_of(Home home) const;
    Cell middle_of(Home home) const { return cells_of(home)[1]; }
    /// The homes of so many players, spread evenly round the rim from `first`.
    std::vector<Home> homes_from(Home first, std::size_t players) const;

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
    void lay_out_cells();
    std::optional<Cell> cell_at(Axial place) const;
    void lay_tile(Cell cell);
    void join_tiles(Cell cell, Cell other, int edge);
    void join(Area one, Area other);
    Area area_at(Cell cell, int half_edge) const;

    BoardSize size_;
    Tiles tiles_;
    std::vector<Axial> places_;
    std::vector<Cell> rim_; ///< Clockwise from cell A.
    std::vector<Cell> cells_;
    AreaSet areas_;
    std::vector<AreaSet> cell_areas_;
    std::array<AreaSet, 3> terrain_areas_{};
    std::vector<AreaSet> neighbours_;
    std::vector<AreaSet> jumps_;
};

} // namespace swamp
