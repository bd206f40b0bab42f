#include "swamp/board.hpp"

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

constexpr int edge_count = 6;
constexpr int half_edge_count = 2 * edge_count;
constexpr int tile_count = static_cast<int>(tiles_in_a_set);
constexpr std::size_t alphabet = 26;
/// The areas that reach the rim of a tile form a ring; an O tile has an island besides.
constexpr int longest_ring = 4;

constexpr std::array<Axial, edge_count> edge_offsets{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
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

/// The numbers of a board's tiles. Two sets less an island make 37, and three sets with four plain tiles 61.
std::vector<int> numbers_for(BoardSize size) {
    std::vector<int> numbers(static_cast<std::size_t>(tiles_of(size)));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = static_cast<int>(index % tiles_in_a_set) + 1;
    }
    if (size == BoardSize::huge) {
        // Two with a lily pad and two with water, which keeps the shares of the terrains.
        constexpr std::array extras{2, 3, 6, 7};
        std::ranges::copy(extras, numbers.end() - std::ssize(extras));
    }
    return numbers;
}

void check_tiles(const Tiles& tiles, BoardSize size) {
    const std::vector<int> numbers = numbers_for(size);
    if (tiles.size() != numbers.size()) {
        throw core::InputError(
            verbatim(fmt::format("board {0} must have {0} tiles, not {1}", numbers.size(), tiles.size())));
    }
    std::array<int, tiles_in_a_set + 1> uses{};
    for (const Tile& tile : tiles) {
        if (tile.number < 1 || tile.number > tile_count) {
            throw core::InputError(
                verbatim(fmt::format("there is no tile {}: they are 1 to {}", tile.number, tile_count)));
        }
        if (tile.turn < 0 || tile.turn >= edge_count) {
            throw core::InputError(verbatim(
                fmt::format("tile {} has turn {}, which must be 0 to {}", tile.number, tile.turn, edge_count - 1)));
        }
        const std::ptrdiff_t copies = std::ranges::count(numbers, tile.number);
        if (++uses[static_cast<std::size_t>(tile.number)] > copies) {
            throw core::InputError(
                verbatim(copies == 1 ? fmt::format("tile {} is used twice", tile.number)
                                     : fmt::format("tile {} is used more than the {} times that board {} has it",
                                                   tile.number, copies, numbers.size())));
        }
    }
}

Axial beyond(Axial place, int edge) {
    const Axial offset = edge_offsets[static_cast<std::size_t>(edge % edge_count)];
    return {place.q + offset.q, place.r + offset.r};
}

} // namespace

Face face_of(int tile_number) {
    std::size_t index = 0;
    while (designs.at(index).last_tile < tile_number) {
        ++index;
    }
    const Design& design = designs[index];
    return {.shape = design.shape, .areas = std::span(design.areas).first(design.size)};
}

std::string letters_of(Cell cell) {
    const std::size_t index = index_of(cell);
    const char last = static_cast<char>('A' + index % alphabet);
    return index < alphabet ? std::string{last} : std::string{static_cast<char>('A' + index / alphabet - 1), last};
}

Board::Board(Tiles tiles, BoardSize size) : size_(size), tiles_(std::move(tiles)), cell_areas_(tiles_.size()) {
    check_tiles(tiles_, size);
    lay_out_cells();
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        lay_tile(static_cast<Cell>(index));
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        for (int edge = 0; edge < edge_count / 2; ++edge) {
            if (const std::optional<Cell> other = cell_at(beyond(places_[index], edge))) {
                join_tiles(static_cast<Cell>(index), *other, edge);
            }
        }
    }
    jumps_.resize(area_count());
    for (const Area area : areas_) {
        for (const Area middle : neighbours(area)) {
            jumps_[index_of(area)] |= neighbours(middle) - AreaSet(area);
        }
    }
}

Board Board::shuffled(std::uint64_t seed, BoardSize size) {
    core::Random random(seed);
    Tiles tiles;
    for (const int number : numbers_for(size)) {
        tiles.push_back({.number = number, .turn = static_cast<int>(random.below(edge_count))});
    }
    random.shuffle(tiles);
    return Board(std::move(tiles), size);
}

std::array<Cell, 3> Board::cells_of(Home home) const {
    std::array<Cell, 3> cells{};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = rim_[(static_cast<std::size_t>(home) + index) % rim_.size()];
    }
    return cells;
}

std::vector<Home> Board::homes_from(Home first, std::size_t players) const {
    std::vector<Home> homes;
    for (std::size_t player = 0; player < players; ++player) {
        homes.push_back(
            static_cast<Home>((static_cast<std::size_t>(first) + player * rim_.size() / players) % rim_.size()));
    }
    return homes;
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
    return letters_of(cell_of(area)) + static_cast<char>('0' + number_of(area));
}

std::optional<Area> Board::area_named(std::string_view name) const {
    const std::string lower = core::lower_case(name);
    if (lower.size() < 2 || lower.size() > 3) {
        return std::nullopt;
    }
    std::size_t cell_number = 0;
    for (const char letter : lower.substr(0, lower.size() - 1)) {
        if (letter < 'a' || letter > 'z') {
            return std::nullopt;
        }
        cell_number = cell_number * alphabet + static_cast<std::size_t>(letter - 'a') + 1;
    }
    const AreaSet areas = cell_number <= tiles_.size() ? areas_of(static_cast<Cell>(cell_number - 1)) : AreaSet();
    const int number = lower.back() - '0';
    return number >= 0 && number < areas.size() ? std::optional(areas.nth(number)) : std::nullopt;
}

void Board::lay_out_cells() {
    const int rings = rings_of(size_);
    for (int r = -rings; r <= rings; ++r) {
        for (int q = std::max(-rings, -rings - r); q <= std::min(rings, rings - r); ++q) {
            places_.push_back({q, r});
        }
    }
    Axial place = places_.front();
    for (int step = 0; step < edge_count * rings; ++step) {
        rim_.push_back(cell_at(place).value());
        place = beyond(place, 1 + step / rings);
    }
}

std::optional<Cell> Board::cell_at(Axial place) const {
    const auto found = std::ranges::find(places_, place);
    return found == places_.end() ? std::nullopt : std::optional(static_cast<Cell>(found - places_.begin()));
}

void Board::lay_tile(Cell cell) {
    const Face face = face_of(tiles_[index_of(cell)].number);
    const std::size_t ring = std::min<std::size_t>(face.areas.size(), longest_ring);
    const auto numbered = [first = area_count()](std::size_t number) { return static_cast<Area>(first + number); };
    for (std::size_t number = 0; number < face.areas.size(); ++number) {
        const Area area = numbered(number);
        cells_.push_back(cell);
        neighbours_.emplace_back();
        areas_ |= AreaSet(area);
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
