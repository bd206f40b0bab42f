#pragma once

#include "core/error.hpp"
#include "core/random.hpp"
#include "swamp/match.hpp"

#include <string>

namespace test {

/// The board of the examples. Its middle, with each area's terrain and neighbours:
///   I1 dirt:  I0 I2 J0 J1 N0    J2 dirt:  F0 J1 J3 J4 K2    K2 water: F3 J2 J3 K0 K1
///   J0 dirt:  I1 J1 J3 J4 N1    J3 water: J0 J2 J4 K2 O2    N1 dirt:  J0 N0 N2
///   J1 water: E0 I1 J0 J2 J4    J4 lily:  J0 J1 J2 J3       O2 lily:  J3 N2 O0 O1
/// A corner:
///   A0 dirt: A1 A3 D0 E2    A1 dirt: A0 A2    A2 dirt: A1 A3    A3 water: A0 A2 B2
const swamp::Board& pond();

swamp::Area area(const std::string& name);
/// "J0 J1".
std::string names(swamp::AreaSet areas);

/// "J0:0f J2:1g* K2:1s": the area, the owner, f(ly), (fro)g or s(nake), and a star if it is spent.
swamp::State state_of(const std::string& animals, int players = 2, const swamp::Board& board = pond());
/// The same form, by area.
std::string picture(const swamp::State& state);
/// "J0 move J4 J2", or "I1 displace J1>E0 J2": a path, with where each fly is pushed.
swamp::Action action(const std::string& text);

/// From nearly empty to nearly full, with some animals spent.
swamp::State random_state(core::Random& random, const swamp::Board& board = pond(), bool teams = false);

/// Feast with the fair start.
constexpr swamp::Format feast_on(swamp::BoardSize board, bool teams = false) {
    return {.board = board, .ending = swamp::Finish::feast, .start = swamp::Start::fair, .teams = teams};
}
/// Between people.
swamp::Setup setup_of(std::uint64_t seed, std::size_t players, const swamp::Format& format);

/// The message of the InputError that `attempt` throws; empty if it throws none.
template <typename Attempt>
std::string refusal(const Attempt& attempt) {
    try {
        attempt();
    } catch (const core::InputError& error) {
        return error.what();
    }
    return {};
}

} // namespace test
