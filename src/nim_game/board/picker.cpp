#include "nim_game/board/picker.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/fields.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace nim_game {
namespace {

constexpr ui::Seconds refusal_length = 3;

/// Up a major scale for an octave, and by semitones from there, so that 31 drops stay in earshot.
int pitch_of(nim::Count drops) {
    constexpr std::array<int, 8> scale{0, 2, 4, 5, 7, 9, 11, 12};
    return drops <= scale.size() ? scale.at(static_cast<std::size_t>(drops - 1)) : static_cast<int>(drops) + 4;
}

} // namespace

Picker::Picker(ui::Context& context, const nim::Match& match)
    : context_(&context), match_(&match), marking_(match.rule(), match.position()) {
    reset();
}

void Picker::reset() {
    marking_ = nim::Marking(match_->rule(), match_->position());
    sweep_.reset();
    refused_at_ = -ui::never;
    const std::size_t organs = match_->setup().piles.size();
    chosen_ = std::min(chosen_, organs - 1);
    for (std::size_t tried = 0; tried < organs && !has_move(chosen_); ++tried) {
        chosen_ = (chosen_ + 1) % organs;
    }
}

void Picker::act(std::string_view action) {
    const std::optional<std::size_t> numbered = action::organ_of(action);
    if (numbered && *numbered < match_->setup().piles.size()) {
        apply(*numbered, [organ = *numbered](nim::Marking& marking) { return marking.more(organ); });
    } else if (numbered) {
        refuse(tr("This board has no organ {number}.").with("number", *numbered + 1));
    } else if (action == action::more) {
        apply(chosen_, [&](nim::Marking& marking) { return marking.more(chosen_); });
    } else if (action == action::all) {
        apply(chosen_, [&](nim::Marking& marking) { return marking.all(chosen_); });
    } else if (action == action::fewer) {
        put_one_back();
    } else if (action == action::up || action == action::down) {
        choose(action == action::down ? 1 : -1);
    }
}

void Picker::put_one_back() {
    apply(chosen_, &nim::Marking::fewer);
}

void Picker::put_all_back() {
    marking_.clear();
    sweep_.reset();
    refused_at_ = -ui::never;
    context_->play("unmark");
    announce_marks();
}

void Picker::toggle_both() {
    apply(chosen_, &nim::Marking::toggle_both);
}

void Picker::set(const nim::Move& move) {
    marking_.set(move);
    sweep_.reset();
    chosen_ = match_->position()[move.pile].organ;
}

void Picker::refuse(Phrase why, std::optional<std::size_t> organ) {
    context_->announce(ui::Topic::refusal, why);
    // A held key would otherwise rattle.
    if (why != refusal_ || context_->now() > refused_at_ + 0.4) {
        context_->play("refuse");
        refused_at_ = context_->now();
    }
    refusal_ = std::move(why);
    refused_ = organ;
}

BoardInput Picker::input(const BoardLayout& layout) {
    // Every drop has a copy of these, and so they share the layout.
    const std::shared_ptr<const BoardLayout> shared = std::make_shared<BoardLayout>(layout);
    return {
        .marking = marking_,
        .sweep = sweep_,
        .more = [this](std::size_t organ) { apply(organ, [&](nim::Marking& marking) { return marking.more(organ); }); },
        .fewer = [this] { put_one_back(); },
        .press = [this, shared](std::size_t organ, std::optional<nim::Count> place,
                                ui::Point at) { press(*shared, organ, place, at); },
        .drag = [this, shared](ui::Point at) { drag(*shared, at); },
        .release = [this](std::optional<ui::Point> at) { release(at.has_value()); }};
}

void Picker::describe(BoardView& view) const {
    view.marked = marking_.move();
    view.refused = refused_;
    view.refused_at = refused_at_;
    if (context_->device == ui::Device::pad || (shows_choice_ && context_->device == ui::Device::keyboard)) {
        view.chosen = chosen_;
    }
}

Phrase Picker::refusal(ui::Gui& gui) const {
    return gui.within(refused_at_, refusal_length) ? refusal_ : Phrase();
}

bool Picker::apply(std::size_t organ, const std::function<nim::MarkResult(nim::Marking&)>& change) {
    sweep_.reset();
    nim::Marking changed = marking_;
    if (const nim::MarkResult result = change(changed); result != nim::MarkResult::changed) {
        refuse(why(result, organ), organ);
        return false;
    }
    chosen_ = organ;
    adopt(std::move(changed));
    return true;
}

void Picker::press(const BoardLayout& layout, std::size_t organ, std::optional<nim::Count> place, ui::Point at) {
    // A press anywhere along a vessel is meant for it.
    if (const RowLayout& row = layout.rows[organ]; !place && !row.tree.empty() && row.tube.contains(at)) {
        place = row.tree.nearest(nim::first_pile_in(match_->position(), organ), at);
    }
    place = place ? std::optional(layout.aimed_at(*match_, {organ, *place}, at).place) : std::nullopt;
    Sweep sweep(*match_, marking_, organ, place, at);
    const auto change = [&](nim::Marking& marking) {
        if (!place) {
            return marking.more(organ);
        }
        const nim::Spot spot{.organ = organ, .place = *place};
        const std::optional<Bag> bag = layout.bag_of(spot, sweep.kept());
        return bag ? marking.add(organ, bag->size) : marking.touch(spot);
    };
    if (apply(organ, change)) {
        sweep_ = std::move(sweep);
    }
}

void Picker::drag(const BoardLayout& layout, ui::Point at) {
    if (std::optional<nim::Marking> reached = sweep_ ? sweep_->reach(layout, at) : std::nullopt) {
        adopt(std::move(*reached));
    }
}

void Picker::release(bool is_kept) {
    if (sweep_ && !is_kept) {
        adopt(sweep_->before());
    }
    sweep_.reset();
}

void Picker::adopt(nim::Marking marking) {
    const std::optional<nim::Move> before = std::exchange(marking_, std::move(marking)).move();
    if (before == move()) {
        return;
    }
    refused_at_ = -ui::never;
    const auto size_of = [](const std::optional<nim::Move>& marks) {
        return marks ? (marks->take > 0 ? marks->take : marks->after) : 0;
    };
    const nim::Count after = size_of(move());
    if (after > 0 && after >= size_of(before)) {
        context_->play("mark", pitch_of(after));
    } else {
        context_->play("unmark");
    }
    announce_marks();
}

void Picker::announce_marks() const {
    const std::optional<nim::Move>& marked = move();
    context_->announce(ui::Topic::notice,
                       marked ? marks_words(match_->rule(), match_->position(), *marked) : tr("Nothing is marked."));
}

bool Picker::has_move(std::size_t organ) const {
    return std::ranges::any_of(match_->position(), [&](const nim::Pile& pile) {
        return pile.organ == organ && match_->rule().grip(organ).can_move(pile);
    });
}

void Picker::choose(int step) {
    std::size_t next = chosen_;
    do {
        next = ui::cycled(next, step, match_->setup().piles.size());
    } while (next != chosen_ && !has_move(next));
    shows_choice_ = true;
    if (marking_.is_locked(next)) {
        refuse(why(nim::MarkResult::locked, next), next);
        return;
    }
    chosen_ = next;
    context_->play("focus");
    context_->announce(ui::Topic::notice, organ_words(match_->rule(), match_->position(), next));
}

Phrase Picker::why(nim::MarkResult result, std::size_t organ) const {
    const nim::Grip grip = match_->rule().grip(organ);
    switch (result) {
    case nim::MarkResult::empty_organ:
        return tr("{organ}: no drops left.").with("organ", organ_look(match_->rule(), organ).name);
    case nim::MarkResult::locked: return tr("One organ a turn! Press Clear to choose another.");
    case nim::MarkResult::at_cap:
        return trn("You may take at most {count} here.", "You may take at most {count} here.",
                   grip.rises ? grip.most_from(match_->position().front()) : grip.most.value_or(0));
    case nim::MarkResult::not_listed: return grip_words(grip);
    case nim::MarkResult::equal_halves: return tr("Those two would be equal. Split it somewhere else.");
    case nim::MarkResult::stuck:
        if (grip.divides) {
            return tr("A cell of 1 or 2 cannot split unequally.");
        }
        return grip.anywhere ? tr("A drop with no neighbour cannot be taken.") : tr("Too few are left for any amount.");
    case nim::MarkResult::all_marked:
        return !grip.counts_from_end() ? tr("That is the end of it.") : tr("That is all there is.");
    case nim::MarkResult::too_few_for_both: return tr("Both organs must give the same amount, and one has too few.");
    default: return tr("Nothing is marked yet.");
    }
}

} // namespace nim_game
