#include "swamp/match.hpp"

#include "core/error.hpp"
#include "swamp/shuffle.hpp"

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

constexpr std::array<Seat, max_players> seats_in_order{Seat{0}, Seat{1}, Seat{2}, Seat{3}};

std::uint8_t checked_players(std::size_t count) {
    if (count < min_players || count > max_players) {
        throw core::InputError(trn("a game has {least} to {count} player, not {number}",
                                   "a game has {least} to {count} players, not {number}", max_players)
                                   .with("least", min_players)
                                   .with("number", count));
    }
    return static_cast<std::uint8_t>(count);
}

/// Play runs against the order of setting up, so the last player begins.
Position opening(std::size_t players) {
    return {.state = {.players = checked_players(players), .to_move = static_cast<Player>(players - 1)}};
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
    if (index_of(move.area) >= area_count || !match.free_places().contains(move.area)) {
        throw core::InputError(tr("a fly must be placed on an empty area of its home"));
    }
    State& state = position.state;
    state.put(move.area, {.owner = state.to_move});
    if (state.of(state.to_move).size() < starting_flies) {
        return;
    }
    if (state.to_move == Player{0}) {
        position.phase = Phase::play;
    } else {
        state.to_move = static_cast<Player>(index_of(state.to_move) - 1);
        position.phase = Phase::home;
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
    : setup_(std::move(setup)), board_(Board::shuffled(setup_.seed)), seats_(seats_in_order),
      history_(opening(setup_.seats.size())) {
    // Other numbers than those that shuffled the tiles.
    core::Random lot(~setup_.seed);
    const std::span<Seat> order = std::span(seats_).first(setup_.seats.size());
    shuffle(order, lot);
    if (setup_.first && index_of(*setup_.first) >= order.size()) {
        throw core::InputError(
            tr("seat {number} is empty, and cannot move first").with("number", index_of(*setup_.first) + 1));
    }
    std::ranges::rotate(order, std::ranges::find(order, setup_.first.value_or(order.front())));
}

Match::Match(const Board& board, const State& state)
    : setup_{.seats = std::vector<std::optional<Strength>>(checked_players(state.players))}, board_(board),
      seats_(seats_in_order), history_(set_position(state)) {}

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
    const std::size_t spacing = first ? home_count / state().players : 1;
    for (auto index = static_cast<std::size_t>(first.value_or(Home{})) % spacing; index < home_count;
         index += spacing) {
        if (std::ranges::count(taken, std::optional(static_cast<Home>(index))) == 0) {
            homes.push_back(static_cast<Home>(index));
        }
    }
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

} // namespace swamp
