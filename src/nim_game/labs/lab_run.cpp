#include "nim_game/labs/lab_run.hpp"

#include "nim_game/words/labs.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/pictures.hpp"

#include <algorithm>

namespace nim_game {
namespace {

constexpr ui::Seconds first_look = 1.6;
constexpr ui::Seconds move_length = 0.8;
constexpr ui::Seconds answer_length = 1.4;

std::string_view sound_of(nim::ToyKind kind) {
    switch (kind) {
    case nim::ToyKind::duel:
    case nim::ToyKind::tour: return "pump";
    case nim::ToyKind::sort: return "stamp";
    case nim::ToyKind::pack:
    case nim::ToyKind::rebuild: return "zip";
    case nim::ToyKind::bundle:
    case nim::ToyKind::join: return "tie";
    default: return "flip";
    }
}

} // namespace

LabRun::LabRun(ui::Context& context, const nim::LabStep& step)
    : context_(&context), step_(&step), rule_(nim::make_rule(step.toy.variant)), toy_(nim::make_toy(step.toy)) {
    if (const nim::Duel* duel = std::get_if<nim::Duel>(&toy_); duel != nullptr && duel->last()) {
        reaction_ = nim::Reaction{.from = duel->before(), .moves = {*duel->last()}, .first = nim::Side::opponent};
        wait(first_look);
    }
    context.announce(ui::Topic::notice, core::joined({task(), reaction_ ? board_words(*rule_, reaction_->from)
                                                                        : toy_words(*rule_, toy_)}));
}

void LabRun::make(const nim::Try& tried) {
    constexpr int highest = 7;
    reaction_ = nim::play(toy_, tried);
    tried_at_ = context_->now();
    shown_ = 0;
    if (reaction_->right || has_board()) {
        context_->play(sound_of(step_->toy.kind), 2 * std::min(rights_, highest));
    }
    rights_ += reaction_->right ? 1 : 0;
    if (!has_board()) {
        settle();
        return;
    }
    shown_ = reaction_->first == nim::Side::player ? 1 : 0;
    if (shown_ > 0 && !reaction_->moves.empty()) {
        announce_move(0);
    }
    wait(step_->toy.kind == nim::ToyKind::tour && step_->picture >= nim::Skill::bags ? answer_length : move_length);
}

bool LabRun::tick() {
    if (context_->now() < next_at_) {
        return false;
    }
    show_next();
    return true;
}

void LabRun::hurry() {
    if (is_playing() && reaction_) {
        for (; shown_ < reaction_->moves.size(); ++shown_) {
            announce_move(shown_);
        }
        settle();
    }
}

void LabRun::wait(ui::Seconds length) {
    next_at_ = context_->now() + length / context_->pace();
}

void LabRun::show_next() {
    const std::size_t moves = reaction_.value().moves.size();
    if (shown_ == moves) {
        settle();
        return;
    }
    ++shown_;
    context_->play(mover() == nim::Side::player ? "pump" : "plip");
    announce_move(shown_ - 1);
    if (shown_ < moves) {
        wait(move_length);
    } else if (reaction_->remark == nim::Remark::host_mends) {
        wait(answer_length);
    } else {
        settle();
    }
}

void LabRun::announce_move(std::size_t index) const {
    const nim::Reaction& reaction = reaction_.value();
    nim::Position position = reaction.from;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
        position = rule_->after(position, reaction.moves[earlier]);
    }
    const bool is_players = (index % 2 == 0) == (reaction.first == nim::Side::player);
    // Translators: {move} is such as "2 from the Lungs". It is the lab's host who speaks.
    Phrase report = is_players ? tr("Your move: {move}.") : tr("My move: {move}.");
    const nim::Position left = rule_->after(position, reaction.moves[index]);
    // What a right move in a duel leaves is told with the next task.
    const bool is_lesson = !reaction.right || step_->toy.kind == nim::ToyKind::tour;
    const bool has_bags = is_lesson && step_->picture >= nim::Skill::bags;
    context_->announce(
        ui::Topic::move,
        core::joined({std::move(report).with("move", move_gist(*rule_, position, reaction.moves[index])),
                      is_lesson ? counts_on_board(*rule_, left) : Phrase(),
                      has_bags ? grouping_words(*rule_, nim::group(*rule_, left, step_->picture)) : Phrase()}));
}

Phrase LabRun::progress_words() const {
    if (const nim::Join* join = std::get_if<nim::Join>(&toy_)) {
        return join->held() ? tr("of a bag", "Now pick its twin.") : grouping_words(*rule_, join->grouping());
    }
    const nim::ToyKind kind = step_->toy.kind;
    const Phrase lead = kind == nim::ToyKind::tour ? tr("The drops are put back.") : tr("Yes!");
    return core::joined({kind == nim::ToyKind::duel ? Phrase() : lead, toy_words(*rule_, toy_)});
}

void LabRun::settle() {
    next_at_ = ui::never;
    const Phrase said = remark_words(*rule_, step_->picture, toy_, reaction_.value());
    if (is_wrong()) {
        context_->play("wrong");
        context_->announce(ui::Topic::refusal, said);
        return;
    }
    if (has_board()) {
        reaction_.reset();
    }
    if (is_done()) {
        context_->play("correct");
        context_->announce(ui::Topic::result, sentence());
    } else {
        context_->announce(ui::Topic::move,
                           core::joined({said, progress_words(), nim::phase_of(toy_) > 0 ? task() : Phrase()}));
    }
}

bool LabRun::has_board() const {
    return reaction_ && !reaction_->from.empty() && step_->toy.kind != nim::ToyKind::map;
}

bool LabRun::is_refuted() const {
    return is_wrong() && has_board() && !is_playing();
}

std::optional<nim::Side> LabRun::mover() const {
    if (!reaction_ || !has_board() || shown_ == 0) {
        return std::nullopt;
    }
    return shown_ % 2 == 1 ? reaction_->first : nim::other(reaction_->first);
}

Phrase LabRun::task() const {
    return core::authored(step_->task.at(std::min(nim::phase_of(toy_), step_->task.size() - 1)));
}

Phrase LabRun::remark() const {
    const bool is_played_out = reaction_ && (!has_board() || shown_ == reaction_->moves.size());
    return is_played_out ? remark_words(*rule_, step_->picture, toy_, *reaction_) : Phrase();
}

Phrase LabRun::sentence() const {
    if (is_over()) {
        return tr("Yes!");
    }
    if (is_done() && !step_->praise.empty()) {
        return core::authored(step_->praise);
    }
    return remark().empty() ? task() : remark();
}

std::vector<nim::Try> LabRun::tries() const {
    return is_playing() || is_refuted() ? std::vector<nim::Try>() : nim::tries_of(toy_);
}

std::vector<nim::Try> LabRun::tries_in(std::size_t organ) const {
    std::vector<nim::Try> found = tries();
    std::erase_if(found, [&](const nim::Try& tried) {
        return std::visit(
            [&]<typename Kind>(const Kind& toy) {
                if constexpr (std::is_same_v<Kind, nim::Duel> || std::is_same_v<Kind, nim::Tour>) {
                    return toy.position()[tried.row].organ != organ;
                } else {
                    return !requires { toy.piles(); } || tried.row != organ;
                }
            },
            toy_);
    });
    return found;
}

Bench LabRun::bench(const ui::Rect& area, std::function<void(const nim::Try&)> on_try) const {
    return {.area = area,
            .variant = step_->toy.variant,
            .skill = step_->picture,
            .reaction = reaction_ ? &*reaction_ : nullptr,
            .shown = shown_,
            .is_praised = is_done() && !is_over(),
            .tried_at = tried_at_,
            .tries = tries(),
            .on_try = std::move(on_try)};
}

} // namespace nim_game
