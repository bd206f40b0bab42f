#include "examples.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>
#include <set>

using namespace swamp;
using namespace test;

namespace {

using Pairs = std::set<std::pair<Area, Area>>;

Pairs pairs_of(const Board& board) {
    Pairs pairs;
    for (const Area one : board.areas()) {
        for (const Area other : board.neighbours(one)) {
            pairs.emplace(one, other);
        }
    }
    return pairs;
}

/// From a drawing of the tiles: areas touch where their half-edges lie at the same place, or follow one another.
Pairs drawn_pairs(const Board& board) {
    const std::string rims[] = {"000011112222", "000011222233", "000111222333"};
    const int corners[7][2] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
    Pairs pairs;
    const auto join = [&](Area one, Area other) {
        if (one != other) {
            pairs.insert({{one, other}, {other, one}});
        }
    };
    std::map<std::pair<int, int>, Area> places;
    for (std::size_t index = 0; index < board.tiles().size(); ++index) {
        const auto [q, r] = board.axial_of(Cell(index));
        const Tile tile = board.tiles()[index];
        const TileShape shape = face_of(tile.number).shape;
        const auto numbered = [&](char digit) {
            return board.area_named(swamp::letters_of(Cell(index)) + digit).value();
        };
        const std::string& rim = rims[static_cast<int>(shape)];
        for (int half = 0; half < 12; ++half) {
            const Area here = numbered(rim[half]);
            join(here, numbered(rim[(half + 1) % 12]));
            if (shape == TileShape::o) {
                join(here, numbered('4'));
            }
            const int turned = (half + 2 * tile.turn) % 12;
            const int* close = corners[turned / 2 + turned % 2];
            const int* distant = corners[turned / 2 + 1 - turned % 2];
            const std::pair place{4 * (2 * q + r) + 3 * close[0] + distant[0], 4 * 3 * r + 3 * close[1] + distant[1]};
            join(here, places.emplace(place, here).first->second);
        }
    }
    return pairs;
}

std::string letters_of(Face face) {
    std::string letters(1, "YXO"[static_cast<int>(face.shape)]);
    for (const Terrain terrain : face.areas) {
        letters += "dlw"[static_cast<int>(terrain)];
    }
    return letters;
}

} // namespace

TEST_CASE("A set of areas holds the 65th like any other, in either width") {
    const Area last{64};
    const AreaSet some = AreaSet(Area{0}) | AreaSet(Area{63}) | AreaSet(last);
    CHECK(some.size() == 3);
    CHECK(names(some) == "A0 S2 S3");
    CHECK(some.nth(1) == Area{63});
    CHECK(some.nth(2) == last);
    CHECK(AreaSet(last).first() == last);
    CHECK_FALSE((some - AreaSet(last)).contains(last));
    CHECK(SmallSet(some).size() == 3);
    CHECK(SmallSet(last).first() == last);
    CHECK(AreaSet(SmallSet(some) - SmallSet(Area{63})) == some - AreaSet(Area{63}));
    CHECK(pond().areas().size() == 65);
}

TEST_CASE("R2: the faces of the tiles") {
    std::string faces;
    for (int number = 1; number <= 19; ++number) {
        faces += letters_of(face_of(number)) + " ";
    }
    CHECK(faces == "Ydlw Yddl Yddl Yddl Yddl Yddw Yddw Yddw Yddw Yddw Yddw Yddw "
                   "Xdldw Xdddw Xdddw Xdddl Xwddd Xlddd Odwdwl ");
    CHECK(pond().areas_of(Terrain::dirt).size() == 42);
    CHECK(pond().areas_of(Terrain::water).size() == 14);
    CHECK(names(pond().areas_of(Terrain::lily)) == "E1 F0 H2 J4 L3 O2 Q2 R2 S1");
}

TEST_CASE("R1, R4: areas touch along a border, not at a point, and never merge") {
    CHECK(names(pond().neighbours(area("A1"))) == "A0 A2");
    CHECK(names(pond().neighbours(area("B0"))) == "B1 B2");
    CHECK(names(pond().neighbours(area("J4"))) == "J0 J1 J2 J3");
    CHECK(names(pond().neighbours(area("J0"))) == "I1 J1 J3 J4 N1");
}

TEST_CASE("R3: turning a tile changes its neighbours, not its names or terrain") {
    Tiles tiles = pond().tiles();
    tiles[9].turn = 0;
    const Board turned(tiles);
    CHECK(names(turned.neighbours(area("J0"))) == "F0 J1 J3 J4 K2");
    CHECK(turned.areas_of(Terrain::water) == pond().areas_of(Terrain::water));

    std::set<std::pair<int, int>> in_the_middle;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        const Tile tile = Board::shuffled(seed).tiles()[9];
        in_the_middle.emplace(tile.number, tile.turn);
    }
    CHECK(in_the_middle.size() == 19 * 6);
}

TEST_CASE("Every board is connected, with 111 or 112 pairs and 2 to 5 neighbours, as it is drawn") {
    std::set<std::size_t> pair_counts;
    std::set<int> degrees;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        const Board board = Board::shuffled(seed);
        REQUIRE(pairs_of(board) == drawn_pairs(board));
        pair_counts.insert(pairs_of(board).size() / 2);
        AreaSet reached(Area{0});
        for (const Area each : board.areas()) {
            degrees.insert(board.neighbours(each).size());
            for (const Area inside : reached) {
                reached |= board.neighbours(inside);
            }
            REQUIRE(board.area_named(board.name_of(each)) == each);
        }
        REQUIRE(reached == board.areas());
    }
    CHECK(pair_counts == std::set<std::size_t>{111, 112});
    CHECK(degrees == std::set{2, 3, 4, 5});
}

TEST_CASE("The large boards are joined as they are drawn, and every area has a name of its own") {
    const auto [size, areas] = GENERATE(std::pair(BoardSize::large, 125), std::pair(BoardSize::huge, 207));
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Board board = Board::shuffled(seed, size);
        REQUIRE(board.areas().size() == areas);
        REQUIRE(pairs_of(board) == drawn_pairs(board));
        for (const Area each : board.areas()) {
            REQUIRE(board.area_named(board.name_of(each)) == each);
        }
    }
}

TEST_CASE("On every board, the homes of any number of players lie on the rim, apart and evenly spaced") {
    const BoardSize size = GENERATE(from_range(all_board_sizes));
    const Board board = Board::shuffled(1, size);
    const std::size_t players = GENERATE_COPY(range(min_players, most_players_on(size) + 1));
    for (std::size_t first = 0; first < board.home_count(); ++first) {
        const std::vector<Home> homes = board.homes_from(Home(first), players);
        std::set<Cell> cells;
        std::set<std::size_t> gaps;
        for (std::size_t index = 0; index < players; ++index) {
            for (const Cell cell : board.cells_of(homes.at(index))) {
                const auto [q, r] = board.axial_of(cell);
                REQUIRE(std::max({std::abs(q), std::abs(r), std::abs(q + r)}) == rings_of(size));
                cells.insert(cell);
            }
            const auto next = std::size_t(homes[(index + 1) % players]);
            gaps.insert((next + board.home_count() - std::size_t(homes[index])) % board.home_count());
        }
        REQUIRE(cells.size() == 3 * players);
        REQUIRE(*gaps.rbegin() - *gaps.begin() <= 1);
    }
}

TEST_CASE("Areas are named in any letter case, and only those that exist") {
    CHECK(pond().area_named("j4") == area("J4"));
    for (const char* name : {"", "J", "J5", "B3", "T0", "@0", "J/", "J44", "4J"}) {
        CHECK_FALSE(pond().area_named(name));
    }
}

TEST_CASE("R6: a home is a chain of three outer tiles") {
    std::string homes;
    for (std::size_t index = 0; index < pond().home_count(); ++index) {
        for (const Cell cell : pond().cells_of(Home(index))) {
            homes += char('A' + index_of(cell));
        }
        homes += ' ';
    }
    CHECK(homes == "ABC BCG CGL GLP LPS PSR SRQ RQM QMH MHD HDA DAB ");
    CHECK(names(pond().areas_of(Home{11})) == "A0 A1 A2 A3 B0 B1 B2 D0 D1 D2");
}

TEST_CASE("A board refuses tiles that are not the nineteen") {
    const auto with_first = [](Tile tile) {
        Tiles tiles = pond().tiles();
        tiles[0] = tile;
        return refusal([&] { return Board(tiles); });
    };
    CHECK(with_first({7, 0}) == "tile 7 is used twice");
    CHECK(with_first({20, 0}) == "there is no tile 20: they are 1 to 19");
    CHECK(with_first({0, 0}) == "there is no tile 0: they are 1 to 19");
    CHECK(with_first({14, 6}) == "tile 14 has turn 6, which must be 0 to 5");
}

TEST_CASE("A seed keeps its board and its lot, which saved games rely on") {
    const Match match({.seed = 2000, .seats = {std::nullopt, Strength::easy, Strength::medium, Strength::hard}});
    std::string tiles;
    for (const Tile tile : match.board().tiles()) {
        tiles += std::to_string(tile.number) + "/" + std::to_string(tile.turn) + " ";
    }
    CHECK(tiles == "17/5 14/0 10/1 9/3 3/2 12/3 2/1 16/4 7/0 5/1 18/1 15/4 13/2 1/5 8/3 4/4 11/2 19/4 6/4 ");
    std::string seats;
    for (int player = 0; player < 4; ++player) {
        seats += std::to_string(index_of(match.seat_of(Player(player))));
    }
    CHECK(seats == "2310");
}
