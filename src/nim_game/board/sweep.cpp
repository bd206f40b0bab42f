#include "nim_game/board/sweep.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace nim_game {

Sweep::Sweep(const nim::Match& match, nim::Marking before, std::size_t organ, std::optional<nim::Count> place,
             ui::Point at)
    : match_(&match), before_(std::move(before)), organ_(organ), anchor_(place), start_(at) {
    const std::optional<nim::Move>& move = before_.move();
    kept_ = nim::organ_counts(move ? match.rule().after(match.position(), *move) : match.position())[organ];
}

std::optional<nim::Marking> Sweep::reach(const BoardLayout& layout, ui::Point at) {
    const nim::Count place = nearest(layout, at);
    const bool has_left = anchor_ ? place != *anchor_ : cell(layout, place).contains(at);
    has_moved_ = has_moved_ || (has_left && distance(at, start_) >= ui::extent::slop);
    if (!has_moved_) {
        return std::nullopt;
    }
    const nim::Count anchor = anchor_.value_or(place);
    anchor_ = anchor;
    const nim::Grip grip = match_->rule().grip(organ_);
    if (!grip.counts_from_end()) {
        nim::Marking marking = before_;
        marking.clear();
        const nim::MarkResult result =
            grip.anywhere ? marking.cover({organ_, anchor}, place) : marking.touch({organ_, place});
        return result == nim::MarkResult::changed ? std::optional(marking) : std::nullopt;
    }
    if (was_marked(anchor)) {
        return marked_from(place);
    }
    // Drops leave from the end of an organ, so as many are marked there as the drag has covered.
    const nim::Count covered = std::max(anchor, place) - std::min(anchor, place) + 1;
    return marked_from(nim::organ_counts(match_->position())[organ_] - covered);
}

ui::Rect Sweep::cell(const BoardLayout& layout, nim::Count place) const {
    return layout.cell({.organ = organ_, .place = place}, kept_);
}

nim::Count Sweep::nearest(const BoardLayout& layout, ui::Point at) const {
    nim::Count best = 0;
    float least = std::numeric_limits<float>::infinity();
    for (const nim::Pile& pile : match_->position()) {
        for (const nim::Count place : pile.organ == organ_ ? nim::places_of(pile) : nim::Counts()) {
            if (const float way = distance(cell(layout, place).centre(), at); way < least) {
                least = way;
                best = place;
            }
        }
    }
    return best;
}

bool Sweep::was_marked(nim::Count place) const {
    const std::optional<nim::Move>& move = before_.move();
    if (!move) {
        return false;
    }
    const std::vector<nim::Spot> marked = nim::spots_of(match_->position(), *move);
    return std::ranges::find(marked, nim::Spot{.organ = organ_, .place = place}) != marked.end();
}

std::optional<nim::Marking> Sweep::marked_from(nim::Count place) const {
    // A touch would put the first marked drop back.
    if (was_marked(place) && (place == 0 || !was_marked(place - 1))) {
        return before_;
    }
    nim::Marking marking = before_;
    const nim::MarkResult result = marking.touch({.organ = organ_, .place = place});
    if (result == nim::MarkResult::too_few_for_both || result == nim::MarkResult::not_listed) {
        return std::nullopt;
    }
    return marking;
}

} // namespace nim_game
