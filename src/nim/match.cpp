#include "nim/match.hpp"

#include "core/error.hpp"

#include <utility>

namespace nim {

Match::Match(Setup setup)
    : setup_(std::move(setup)), rule_(make_rule(setup_.variant)),
      history_({.position = position_of(setup_.piles), .to_move = setup_.starter}) {
    validate(setup_);
}

Match::Match(Setup setup, Position opening)
    : setup_(std::move(setup)), rule_(make_rule(setup_.variant)),
      history_({.position = std::move(opening), .to_move = setup_.starter}) {}

const Setup& Match::setup() const {
    return setup_;
}

const Rule& Match::rule() const {
    return *rule_;
}

const std::vector<Move>& Match::moves() const {
    return history_.moves();
}

const Position& Match::position() const {
    return history_.state().position;
}

const Position& Match::position_at(std::size_t move_count) const {
    return history_.state_at(move_count).position;
}

Side Match::mover_at(std::size_t move_count) const {
    return history_.state_at(move_count).to_move;
}

Side Match::to_move() const {
    return history_.state().to_move;
}

std::optional<Side> Match::winner() const {
    if (!rule_->is_over(position())) {
        return std::nullopt;
    }
    return rule_->is_safe(position()) ? other(to_move()) : to_move();
}

bool Match::is_computer(Side side) const {
    return side == Side::opponent && setup_.opponent != Opponent::human;
}

void Match::play(const Move& move) {
    if (!rule_->is_legal(position(), move)) {
        throw core::InputError(winner() ? tr("the game is over") : tr("those drops cannot be taken"));
    }
    history_.push(move, {.position = rule_->after(position(), move), .to_move = other(to_move())});
}

void Match::rewind(std::size_t move_count) {
    history_.rewind(move_count);
}

} // namespace nim
