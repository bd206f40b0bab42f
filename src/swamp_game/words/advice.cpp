#include "swamp_game/words/advice.hpp"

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

Phrase advice_to_act(const swamp::Match& match, const swamp::Action& action) {
    // Translators: {action} is the label of a button, such as "Evolve and eat".
    static const std::array staying{tr("Try this fly: {action}."), tr("Try this frog: {action}."),
                                    tr("Try this snake: {action}.")};
    static const std::array going{tr("Try this fly: {action}, along the arrow."),
                                  tr("Try this frog: {action}, along the arrow."),
                                  tr("Try this snake: {action}, along the arrow.")};
    Phrase advice = (action.steps == 0 ? staying : going).at(index_of(match.state().kind_at(action.from)));
    return std::move(advice).with("action", label_of(match.board(), match.state(), action));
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

Phrase advice_for(const swamp::Match& match, const swamp::Move& move) {
    if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
        return advice_to_act(match, *action);
    }
    if (std::holds_alternative<swamp::EndTurn>(move)) {
        return tr("The rest are well placed. End the turn.");
    }
    return std::holds_alternative<swamp::TakeHome>(move) ? tr("Try the blue home.") : tr("Try a fly on the blue area.");
}

} // namespace swamp_game
