#include "swamp_game/words/advice.hpp"

#include "swamp/threats.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"

#include <algorithm>
#include <array>

namespace swamp_game {
namespace {

using swamp::Kind;
using swamp::Verb;

struct Wording {
    Kind kind;
    Verb verb;
    Phrase help;
    Phrase obstacle; ///< Empty for an action that is always possible.
};

const Wording& wording_of(Kind kind, Verb verb) {
    static const std::array<Wording, 12> wordings{{
        {Kind::fly, Verb::move, tr("One step to an empty area."), tr("This fly is boxed in.")},
        {Kind::fly, Verb::evolve, tr("Step onto a lily pad and become a frog."),
         tr("No empty lily pad is next to this fly.")},
        {Kind::fly, Verb::double_up, tr("From dirt, add a fly on the dirt next door."),
         tr("of a fly", "It must stand on dirt, with empty dirt next to it.")},
        {Kind::fly, Verb::no_action, tr("of a fly", "Stay where it is."), {}},
        {Kind::frog, Verb::move, tr("of a frog", "Jump two steps. Eats a fly that it lands on."),
         tr("This frog has nowhere to land.")},
        {Kind::frog, Verb::evolve, tr("Jump into water and become a snake."), tr("No free water is two steps away.")},
        {Kind::frog, Verb::devolve, tr("One step, which may eat. Becomes a fly."),
         tr("This frog has nowhere to step.")},
        {Kind::frog, Verb::eat, tr("Stay, and eat every enemy fly next door."), {}},
        {Kind::snake, Verb::move, tr("Exactly three steps. Eats a fly or a frog."),
         tr("No path of three steps is clear.")},
        {Kind::snake, Verb::devolve, tr("Up to two steps, which may eat. Becomes a frog."), {}},
        {Kind::snake, Verb::displace, tr("Push enemy flies aside. Becomes a frog."),
         tr("of a snake", "No enemy fly is within its reach.")},
        {Kind::snake, Verb::exchange, tr("Reach an enemy snake. Both leave the board."),
         tr("of a snake", "No enemy snake is within its reach.")},
    }};
    return *std::ranges::find_if(wordings,
                                 [=](const Wording& entry) { return entry.kind == kind && entry.verb == verb; });
}

Phrase gain_of(const swamp::State& state, const swamp::Advice& advice) {
    using swamp::Reason;
    const int count = advice.count;
    switch (advice.reason) {
    case Reason::wins: return tr("You can win in this turn!");
    case Reason::trades: return count == 0 ? tr("That is their last snake.") : tr("Nothing else can remove a snake.");
    case Reason::captures: return trn("That captures {count} animal.", "That captures {count} animals.", count);
    case Reason::stuns: return tr("A pushed fly loses its turn.");
    case Reason::escapes: return tr("of an animal", "That takes it out of danger.");
    case Reason::shields:
        return trn("That takes {count} animal out of danger.", "That takes {count} animals out of danger.", count);
    case Reason::grows:
        if (state.format.is_feast()) {
            return tr("More flies now make more frogs later.");
        }
        return trn("That makes {count} of the {total} you need.", "That makes {count} of the {total} you need.", count)
            .with("total", state.areas_to_win());
    case Reason::makes_frog: return count > 0 ? tr("A frog can eat their flies.") : tr("A frog can become a snake.");
    case Reason::makes_snake: return count > 0 ? tr("A snake can eat their frogs.") : tr("Nothing can eat a snake.");
    case Reason::stalks: return tr("of an animal", "From there it threatens to eat.");
    case Reason::makes_way: return tr("That makes room for another animal.");
    case Reason::finds_room: return tr("of a fly", "There it has dirt to double on.");
    case Reason::finds_lily: return tr("of a fly", "There it is next to a lily pad.");
    case Reason::finds_water: return tr("of a frog", "From there it can jump into water.");
    case Reason::stays_snake: return tr("A snake must move to stay a snake.");
    case Reason::closes_in: return tr("of an animal", "That brings it nearer the enemy.");
    case Reason::towards_safety: return tr("That helps to keep them all safe.");
    case Reason::good_home:
        return tr("Its dirt: {dirt}. Its lily pads: {lilies}.").with("dirt", count).with("lilies", advice.lilies);
    case Reason::rests: return tr("The rest are well placed.");
    case Reason::plays_well: break;
    }
    return tr("That did best when I played ahead.");
}

Phrase deed_advised(const swamp::Match& match, const swamp::Move& move) {
    // Translators: {action} is the label of a button, such as "Evolve and eat".
    static const std::array tries{tr("Try this fly: {action}."), tr("Try this frog: {action}."),
                                  tr("Try this snake: {action}.")};
    if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
        Phrase advice = tries.at(index_of(match.state().kind_at(action->from)));
        return std::move(advice).with("action", label_of(match.board(), match.state(), *action));
    }
    if (std::holds_alternative<swamp::EndTurn>(move)) {
        return tr("End the turn.");
    }
    return std::holds_alternative<swamp::TakeHome>(move) ? tr("Try the marked home.")
                                                         : tr("Try a fly on the marked area.");
}

} // namespace

Phrase help_for(Kind kind, Verb verb) {
    return wording_of(kind, verb).help;
}

Phrase obstacle_to(Kind kind, Verb verb) {
    return wording_of(kind, verb).obstacle;
}

Phrase label_of(const swamp::Board& board, const swamp::State& state, const swamp::Action& action) {
    if (action.verb == Verb::displace || action.verb == Verb::exchange) {
        return name_of(action.verb);
    }
    const int victims = swamp::victims_of(board, state, action).size();
    if (victims == 0) {
        return name_of(action.verb == Verb::eat ? Verb::no_action : action.verb);
    }
    switch (action.verb) {
    case Verb::eat: return trn("Eat {count} fly", "Eat {count} flies", victims);
    case Verb::evolve: return tr("Evolve and eat");
    case Verb::devolve: return tr("Devolve and eat");
    default: return tr("Move and eat");
    }
}

Phrase offer_of(const swamp::Match& match, std::span<const swamp::Move> moves, bool warns) {
    const swamp::Match trial = swamp::branch_of(match, match.moves().size(), moves);
    const swamp::State& after = trial.state();
    const swamp::State& before = match.state();
    const swamp::AreaSet snakes = before.ready(Kind::snake);
    const std::ptrdiff_t kept = std::ranges::count_if(moves, [snakes](const swamp::Move& move) {
        const swamp::Action* action = std::get_if<swamp::Action>(&move);
        return action != nullptr && action->verb == Verb::move && snakes.contains(action->from);
    });
    const int prey = warns ? swamp::endangered(match.board(), after, before.to_move).size() : 0;
    Phrase cost;
    if (const std::ptrdiff_t lost = snakes.size() - kept; lost > 0) {
        cost = trn("{count} snake becomes a frog!", "{count} snakes become frogs!", lost);
    } else if (prey > 0) {
        cost = trn("of animals", "It leaves {count} in danger!", "It leaves {count} in danger!", prey);
    }
    cost = after.is_over() ? Phrase() : cost;
    return core::joined(
        {tr("Like this?"), tally_of(trial, match.moves().size(), trial.moves().size(), cost.empty() ? 2 : 0), cost});
}

Phrase advice_for(const swamp::Match& match, const swamp::Advice& advice) {
    return core::joined({deed_advised(match, advice.move), gain_of(match.state(), advice),
                         advice.is_risky ? tr("of a move", "Risky, but worth it.") : Phrase()});
}

} // namespace swamp_game
