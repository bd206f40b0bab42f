#include "swamp/board.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/shuffle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

constexpr int edge_count = 6;
constexpr int half_edge_count = 2 * edge_count;
constexpr int tile_count = static_cast<int>(cell_count);
/// The areas that reach the rim of a tile form a ring; an O tile has an island besides.
constexpr int longest_ring = 4;

constexpr std::array<Axial, cell_count> cell_places{{{0, -2},
                                                     {1, -2},
                                                     {2, -2},
                                                     {-1, -1},
                                                     {0, -1},
                                                     {1, -1},
                                                     {2, -1},
                                                     {-2, 0},
                                                     {-1, 0},
                                                     {0, 0},
                                                     {1, 0},
                                                     {2, 0},
                                                     {-2, 1},
                                                     {-1, 1},
                                                     {0, 1},
                                                     {1, 1},
                                                     {-2, 2},
                                                     {-1, 2},
                                                     {0, 2}}};
constexpr std::array<Axial, edge_count> edge_offsets{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
constexpr std::string_view outer_ring = "ABCGLPSRQMHD";
/// By shape, the area at each half-edge.
constexpr std::array<std::string_view, 3> rims{"000011112222", "000011222233", "000111222333"};

struct Design {
    int last_tile = 0;
    TileShape shape = TileShape::y;
    std::size_t size = 0;
    std::array<Terrain, 5> areas{};
};

using enum Terrain;
constexpr std::array<Design, 9> designs{{
    {1, TileShape::y, 3, {dirt, lily, water}},
    {5, TileShape::y, 3, {dirt, dirt, lily}},
    {12, TileShape::y, 3, {dirt, dirt, water}},
    {13, TileShape::x, 4, {dirt, lily, dirt, water}},
    {15, TileShape::x, 4, {dirt, dirt, dirt, water}},
    {16, TileShape::x, 4, {dirt, dirt, dirt, lily}},
    {17, TileShape::x, 4, {water, dirt, dirt, dirt}},
    {18, TileShape::x, 4, {lily, dirt, dirt, dirt}},
    {19, TileShape::o, 5, {dirt, water, dirt, water, lily}},
}};

void check_tiles(const Tiles& tiles) {
    std::array<bool, cell_count + 1> used{};
    for (const Tile& tile : tiles) {
        if (tile.number < 1 || tile.number > tile_count) {
            throw core::InputError(
                verbatim(fmt::format("there is no tile {}: they are 1 to {}", tile.number, tile_count)));
        }
        if (tile.turn < 0 || tile.turn >= edge_count) {
            throw core::InputError(verbatim(
                fmt::format("tile {} has turn {}, which must be 0 to {}", tile.number, tile.turn, edge_count - 1)));
        }
        if (std::exchange(used[static_cast<std::size_t>(tile.number)], true)) {
            throw core::InputError(verbatim(fmt::format("tile {} is used twice", tile.number)));
        }
    }
}

std::optional<Cell> cell_beyond(Cell cell, int edge) {
    const Axial here = axial_of(cell);
    const Axial offset = edge_offsets[static_cast<std::size_t>(edge)];
    for (std::size_t other = 0; other < cell_count; ++other) {
        if (cell_places[other].q == here.q + offset.q && cell_places[other].r == here.r + offset.r) {
            return static_cast<Cell>(other);
        }
    }
    return std::nullopt;
}

} // namespace

Axial axial_of(Cell cell) {
    return cell_places.at(index_of(cell));
}

Face face_of(int tile_number) {
    std::size_t index = 0;
    while (designs.at(index).last_tile < tile_number) {
        ++index;
    }
    const Design& design = designs[index];
    return {.shape = design.shape, .areas = std::span(design.areas).first(design.size)};
}

std::array<Cell, 3> cells_of(Home home) {
    std::array<Cell, 3> cells{};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = static_cast<Cell>(outer_ring[(static_cast<std::size_t>(home) + index) % home_count] - 'A');
    }
    return cells;
}

Board::Board(const Tiles& tiles) : tiles_(tiles) {
    check_tiles(tiles);
    std::size_t first_area = 0;
    for (std::size_t index = 0; index < cell_count; ++index) {
        lay_tile(static_cast<Cell>(index), first_area);
        first_area += face_of(tiles[index].number).areas.size();
    }
    for (std::size_t index = 0; index < cell_count; ++index) {
        const auto cell = static_cast<Cell>(index);
        for (int edge = 0; edge < edge_count / 2; ++edge) {
            if (const std::optional<Cell> other = cell_beyond(cell, edge)) {
                join_tiles(cell, *other, edge);
            }
        }
    }
    for (const Area area : AreaSet::all()) {
        for (const Area middle : neighbours(area)) {
            jumps_[index_of(area)] |= neighbours(middle) - AreaSet(area);
        }
    }
}

Board Board::shuffled(std::uint64_t seed) {
    core::Random random(seed);
    Tiles tiles;
    for (std::size_t index = 0; index < cell_count; ++index) {
        tiles[index] = {.number = static_cast<int>(index) + 1, .turn = static_cast<int>(random.below(edge_count))};
    }
    shuffle(std::span<Tile>(tiles), random);
    return Board(tiles);
}

int Board::number_of(Area area) const {
    return static_cast<int>(index_of(area) - index_of(areas_of(cell_of(area)).first()));
}

Terrain Board::terrain_of(Area area) const {
    if (areas_of(dirt).contains(area)) {
        return dirt;
    }
    return areas_of(lily).contains(area) ? lily : water;
}

AreaSet Board::areas_of(Home home) const {
    AreaSet areas;
    for (const Cell cell : cells_of(home)) {
        areas |= areas_of(cell);
    }
    return areas;
}

std::string Board::name_of(Area area) const {
    return fmt::format("{}{}", static_cast<char>('A' + index_of(cell_of(area))), number_of(area));
}

std::optional<Area> Board::area_named(std::string_view name) const {
    const std::string lower = core::lower_case(name);
    if (lower.size() != 2 || lower[0] < 'a' || lower[0] >= 'a' + tile_count) {
        return std::nullopt;
    }
    const AreaSet areas = areas_of(static_cast<Cell>(lower[0] - 'a'));
    const int number = lower[1] - '0';
    return number >= 0 && number < areas.size() ? std::optional(areas.nth(number)) : std::nullopt;
}

void Board::lay_tile(Cell cell, std::size_t first_area) {
    const Face face = face_of(tiles_[index_of(cell)].number);
    const std::size_t ring = std::min<std::size_t>(face.areas.size(), longest_ring);
    const auto numbered = [first_area](std::size_t number) { return static_cast<Area>(first_area + number); };
    for (std::size_t number = 0; number < face.areas.size(); ++number) {
        const Area area = numbered(number);
        cells_[index_of(area)] = cell;
        cell_areas_[index_of(cell)] |= AreaSet(area);
        terrain_areas_[static_cast<std::size_t>(face.areas[number])] |= AreaSet(area);
    }
    for (std::size_t number = 0; number < ring; ++number) {
        join(numbered(number), numbered((number + 1) % ring));
        if (face.shape == TileShape::o) {
            join(numbered(number), numbered(ring));
        }
    }
}

void Board::join_tiles(Cell cell, Cell other, int edge) {
    const int facing = edge + edge_count / 2;
    join(area_at(cell, 2 * edge), area_at(other, 2 * facing + 1));
    join(area_at(cell, 2 * edge + 1), area_at(other, 2 * facing));
}

void Board::join(Area one, Area other) {
    neighbours_[index_of(one)] |= AreaSet(other);
    neighbours_[index_of(other)] |= AreaSet(one);
}

Area Board::area_at(Cell cell, int half_edge) const {
    const Tile tile = tiles_[index_of(cell)];
    const std::string_view rim = rims[static_cast<std::size_t>(face_of(tile.number).shape)];
    const int unturned = (half_edge - 2 * tile.turn + half_edge_count) % half_edge_count;
    return areas_of(cell).nth(rim[static_cast<std::size_t>(unturned)] - '0');
}

} // namespace swamp
