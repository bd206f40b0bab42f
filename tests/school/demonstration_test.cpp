#include "nim/setup_line.hpp"
#include "school/demonstration.hpp"
#include "support/catch.hpp"

using namespace school;
using enum Reveal;

namespace {

Demonstration shown_on(std::string_view line, Method method = Method::bags) {
    return {nim::parse_setup_line(line), method};
}

} // namespace

TEST_CASE("a board has only the steps that mean something under its rule") {
    using Steps = std::vector<Reveal>;
    CHECK(shown_on("3-5-7").steps() == Steps{board, bags, partners, binary, verdict, moves});
    CHECK(shown_on("3-6", Method::twins).steps() == Steps{board, partners, verdict, moves});
    CHECK(shown_on("10 max3").steps() == Steps{board, bags, partners, verdict, moves});
    CHECK(shown_on("3-6 wythoff").steps() == Steps{board, bags, verdict, moves});
    CHECK(shown_on("20 fibonacci").steps() == Steps{board, bags, verdict, moves});
    CHECK(shown_on("5-8 kayles", Method::twins).steps() == Steps{board, bags, partners, binary, verdict, moves});
}

TEST_CASE("each winning move is a step and the way back is the same") {
    Demonstration shown = shown_on("3-5-7");
    std::vector<std::pair<Reveal, std::optional<nim::Move>>> way;
    for (; shown.can_step(1); shown.step(1)) {
        way.emplace_back(shown.reveal(), shown.shown_win());
    }
    REQUIRE(way.size() == 7);
    CHECK(way[4] == std::pair(verdict, std::optional<nim::Move>()));
    CHECK(way[5].second == nim::Move{0, 1});
    CHECK(way[6].second == nim::Move{1, 1});
    CHECK(shown.shown_win() == nim::Move{2, 1});
    for (; !way.empty(); way.pop_back()) {
        shown.step(-1);
        CHECK(std::pair(shown.reveal(), shown.shown_win()) == way.back());
    }
    CHECK_FALSE(shown.can_step(-1));
}

TEST_CASE("twins show no win that they cannot explain") {
    Demonstration shown = shown_on("5-5-4");
    CHECK(shown.wins().size() == 3);
    shown.set_method(Method::twins);
    CHECK(shown.wins() == std::vector<nim::Move>{{2, 4}});
    shown.set_board(nim::parse_setup_line("3-5-7"));
    CHECK(shown.wins().size() == 3);
}

TEST_CASE("an edit keeps what is uncovered but a move covers the answer") {
    Demonstration shown = shown_on("3-5-7");
    shown.show(moves);
    shown.step(1);
    shown.set_board(nim::parse_setup_line("3-5-6"));
    CHECK(shown.reveal() == moves);
    CHECK_FALSE(shown.shown_win());
    shown.show(binary);
    shown.set_method(Method::twins);
    CHECK(shown.reveal() == partners);

    shown.begin_game(nim::Side::player);
    shown.show(verdict);
    shown.play({0, 3});
    CHECK(shown.reveal() == board);
    CHECK(shown.awaits_doctor());
    shown.let_doctor_move();
    CHECK(nim::counts_of(shown.match().position()) == nim::Counts{0, 5, 5});
    CHECK(shown.undo());
    CHECK(shown.awaits_doctor());
}
