#include "swamp/match.hpp"

#include "core/error.hpp"
#include "swamp/opening.hpp"

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

Setup checked(Setup setup) {
    check_format(setup.format, setup.seats.size());
    return setup;
}

/// Ends each turn that has no ready animal, until one has or the game is over.
void settle(Position& position) {
    State& state = position.state;
    while (!state.is_over() && state.ready().empty()) {
        end_turn(state);
    }
    position.stunned &= state.spent;
    position.phase = state.is_over() ? Phase::over : Phase::play;
}

Position set_position(const State& state) {
    Position position{.state = state, .stunned = (state.spent & state.of(Kind::fly)) - state.of(state.to_move)};
    settle(position);
    return position;
}

Phrase demand_of(Phase phase) {
    switch (phase) {
    case Phase::home: return tr("a home must be taken now");
    case Phase::flies: return tr("a fly must be placed now");
    case Phase::play: return tr("an animal must act now");
    case Phase::over: break;
    }
    return tr("the game is over");
}

void require_phase(const Position& position, Phase phase) {
    if (position.phase != phase) {
        throw core::InputError(demand_of(position.phase));
    }
}

void act(const Board& board, Position& position, const Action& action) {
    position.stunned -= AreaSet(action.to());
    for (std::size_t step = 0; action.verb == Verb::displace && step < action.steps; ++step) {
        position.stunned -= AreaSet(action.path[step]);
        if (const std::optional<Area> place = action.pushes[step]) {
            position.stunned |= AreaSet(*place);
        }
    }
    apply(board, position.state, action);
}

void advance(const Match& match, Position& position, TakeHome move) {
    require_phase(position, Phase::home);
    if (std::ranges::count(match.free_homes(), move.home) == 0) {
        throw core::InputError(tr("that home is not free"));
    }
    position.homes[index_of(position.state.to_move)] = move.home;
    position.phase = Phase::flies;
}

void advance(const Match& match, Position& position, PlaceFly move) {
    require_phase(position, Phase::flies);
    if (!match.free_places().contains(move.area)) {
        throw core::InputError(tr("a fly must be placed on an empty area of its home"));
    }
    State& state = position.state;
    const int left = starting_flies - state.of(state.to_move).size() - 1;
    const bool sleeps = left < sleepers_of(state.format, state.players, index_of(state.to_move));
    state.put(move.area, {.owner = state.to_move, .spent = sleeps});
    position.stunned = state.spent;
    if (left > 0) {
        return;
    }
    if (state.to_move == Player{0}) {
        settle(position);
    } else {
        state.to_move = static_cast<Player>(index_of(state.to_move) - 1);
        position.phase = position.homes[index_of(state.to_move)] ? Phase::flies : Phase::home;
    }
}

void advance(const Match& match, Position& position, const Action& action) {
    require_phase(position, Phase::play);
    validate(match.board(), position.state, action);
    act(match.board(), position, action);
    settle(position);
}

void advance(const Match& match, Position& position, EndTurn /*move*/) {
    require_phase(position, Phase::play);
    for (const Area area : position.state.ready()) {
        if (!position.state.is_over()) {
            act(match.board(), position, waiting_action(position.state, area));
        }
    }
    settle(position);
}

void advance(const Match& /*match*/, Position& position, Resign /*move*/) {
    require_phase(position, Phase::play);
    resign(position.state);
    settle(position);
}

} // namespace

Match::Match(Setup setup)
    : setup_(checked(std::move(setup))), board_(Board::shuffled(setup_.seed, setup_.format.board)),
      seats_(order_of_play(setup_)), history_(opening_of(setup_, board_)) {}

Match::Match(Board board, const State& state)
    : setup_(checked({.seats = Seats(state.players), .format = state.format})), board_(std::move(board)),
      seats_(order_of_play(setup_)), history_(set_position(state)) {
    std::ranges::sort(seats_);
}

Player Match::player_at(Seat seat) const {
    return static_cast<Player>(std::ranges::find(seats_, seat) - seats_.begin());
}

std::vector<Home> Match::free_homes() const {
    std::vector<Home> homes;
    if (position().phase != Phase::home) {
        return homes;
    }
    const auto& taken = position().homes;
    const std::optional<Home> first = taken[state().players - 1U];
    homes = board_.homes_from(first.value_or(Home{}), first ? state().players : board_.home_count());
    std::erase_if(homes, [&taken](Home home) { return std::ranges::count(taken, std::optional(home)) > 0; });
    std::ranges::sort(homes);
    return homes;
}

AreaSet Match::free_places() const {
    if (position().phase != Phase::flies) {
        return {};
    }
    return board_.areas_of(position().homes[index_of(state().to_move)].value()) - state().occupied();
}

std::optional<Home> Match::last_home() const {
    const std::vector<Home> homes = free_homes();
    return homes.size() == 1 ? std::optional(homes.front()) : std::nullopt;
}

void Match::play(const Move& move) {
    Position next = position();
    std::visit([&](const auto& chosen) { advance(*this, next, chosen); }, move);
    history_.push(move, next);
}

std::size_t count_of_people(const Setup& setup) {
    return static_cast<std::size_t>(std::ranges::count(setup.seats, std::optional<Strength>()));
}

std::optional<Seat> only_person(const Setup& setup) {
    if (const core::Viewpoint& from = setup.viewpoint; from.is_distant) {
        return from.seat ? std::optional(static_cast<Seat>(*from.seat)) : std::nullopt;
    }
    return count_of_people(setup) == 1 ? first_person(setup) : std::nullopt;
}

std::optional<Seat> first_person(const Setup& setup) {
    const auto first = std::ranges::find(setup.seats, std::optional<Strength>());
    return first == setup.seats.end() ? std::nullopt : std::optional(static_cast<Seat>(first - setup.seats.begin()));
}

std::optional<Strength> strongest_computer(const Setup& setup) {
    return std::ranges::max(setup.seats);
}

} // namespace swamp
