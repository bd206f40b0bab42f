#include "swamp/displacement.hpp"

#include "swamp/reach.hpp"

namespace swamp {
namespace {

void collect(const Displacement& so_far, std::vector<Action>& actions) {
    if (so_far.is_complete()) {
        actions.push_back(so_far.action());
    }
    for (const Area choice : so_far.choices()) {
        Displacement next = so_far;
        next.choose(choice);
        collect(next, actions);
    }
}

} // namespace

Displacement::Displacement(const Board& board, const State& state, Area from)
    : board_(&board), state_(state), action_{.from = from, .verb = Verb::displace}, visited_(from) {}

AreaSet Displacement::choices() const {
    const AreaSet empty = board_->areas() - state_.occupied();
    if (pushing_) {
        return board_->neighbours(*pushing_) & empty;
    }
    if (action_.steps == max_steps) {
        return {};
    }
    const Area at = action_.to();
    const AreaSet flies = state_.of(Kind::fly) - state_.side_of(state_.owner_at(at)) - visited_;
    const AreaSet open = empty - visited_;
    return has_pushed_ ? board_->neighbours(at) & (flies | open)
                       : steps_towards(*board_, at, flies, open, max_steps - action_.steps);
}

void Displacement::choose(Area area) {
    if (pushing_) {
        state_.put(area, {.owner = state_.owner_at(*pushing_), .kind = Kind::fly, .spent = true});
        enter(*pushing_, area);
    } else if (!state_.occupied().contains(area)) {
        enter(area, std::nullopt);
    } else {
        has_pushed_ = true;
        pushing_ = area;
        if (choices().empty()) {
            enter(area, std::nullopt);
        }
    }
}

bool Displacement::is_complete() const {
    return has_pushed_ && !pushing_;
}

void Displacement::enter(Area area, std::optional<Area> push) {
    const Player owner = state_.owner_at(action_.to());
    state_.remove(AreaSet(action_.to()) | AreaSet(area));
    state_.put(area, {.owner = owner, .kind = Kind::snake});
    action_.path[action_.steps] = area;
    action_.pushes[action_.steps] = push;
    ++action_.steps;
    visited_ |= AreaSet(area);
    pushing_.reset();
}

std::vector<Action> displacements(const Board& board, const State& state, Area from) {
    std::vector<Action> actions;
    if (state.of(Kind::snake).contains(from)) {
        collect(Displacement(board, state, from), actions);
    }
    return actions;
}

} // namespace swamp
