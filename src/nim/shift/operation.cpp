#include "nim/shift/operation.hpp"

#include "nim/opponents.hpp"
#include "nim/review.hpp"

#include <algorithm>

namespace nim {

std::optional<bool> Operation::is_won() const {
    if (is_given_up_ || match_.winner()) {
        return match_.winner() == Side::player;
    }
    return std::nullopt;
}

void Operation::begin(Side starter) {
    Setup setup = match_.setup();
    setup.starter = starter;
    match_ = Match(std::move(setup), match_.position());
    has_begun_ = true;
    answer();
}

void Operation::play(const Move& move) {
    match_.play(move);
    kept_ = match_.rule().is_safe(match_.position()) ? kept_ + 1 : 0;
    answer();
}

bool Operation::is_plainly_won(std::size_t proof) const {
    const Rule& rule = match_.rule();
    const auto is_plain = [&rule](const Pile& pile) {
        return rule.lens_on(pile).bags_drops() || !rule.grip(pile.organ).can_move(pile);
    };
    // On a board that is all plain Nim, that would be no proof of anything.
    const bool has_only_nim_left = !rule.lens().bags_drops() && std::ranges::all_of(match_.position(), is_plain);
    return !is_won() && kept_ >= (has_only_nim_left ? 1 : proof) && !rule.is_safe(match_.position());
}

void Operation::play_out() {
    while (const std::optional<Move> move = match_.rule().doctor_move(match_.position())) {
        play(*move);
    }
}

bool Operation::can_transfuse(std::size_t organ) const {
    if (organ >= match_.setup().piles.size() || match_.rule().grip(organ).is_tree) {
        return false;
    }
    const Pile& last = match_.position()[last_pile_of(organ)];
    return last.start + last.drops < max_drops;
}

void Operation::transfuse(std::size_t organ) {
    Setup setup = match_.setup();
    Position position = match_.position();
    Pile& last = position[last_pile_of(organ)];
    ++last.drops;
    setup.piles[organ] = std::max(setup.piles[organ], last.start + last.drops);
    alter(std::move(setup), std::move(position));
}

bool Operation::can_tie_off(std::size_t organ) const {
    return organ < match_.setup().piles.size() && organ_counts(match_.position())[organ] > 0 &&
           !match_.rule().is_over(tied_off(organ));
}

void Operation::tie_off(std::size_t organ) {
    alter(match_.setup(), tied_off(organ));
}

std::vector<Match> Operation::stretches() const {
    std::vector<Match> all = earlier_;
    all.push_back(match_);
    return all;
}

const Match& Operation::telling_stretch() const {
    const Match* telling = earlier_.empty() ? &match_ : &earlier_.front();
    for (const Match& stretch : earlier_) {
        telling = last_chance(stretch, Side::player) ? &stretch : telling;
    }
    return last_chance(match_, Side::player) ? match_ : *telling;
}

void Operation::answer() {
    if (match_.to_move() == Side::opponent && !match_.winner()) {
        match_.play(reply(match_));
    }
}

void Operation::alter(Setup setup, Position position) {
    if (has_begun_) {
        earlier_.push_back(match_);
    }
    setup.starter = Side::player;
    match_ = Match(std::move(setup), std::move(position));
    kept_ = 0;
}

std::size_t Operation::last_pile_of(std::size_t organ) const {
    const Position& position = match_.position();
    return static_cast<std::size_t>(std::ranges::upper_bound(position, organ, {}, &Pile::organ) - position.begin()) - 1;
}

Position Operation::tied_off(std::size_t organ) const {
    Position position = match_.position();
    position[last_pile_of(organ)] = {.organ = organ};
    std::erase_if(position, [organ](const Pile& pile) { return pile.organ == organ && pile.drops > 0; });
    return position;
}

} // namespace nim
