#include "swamp_game/words/endings.hpp"

#include "swamp/ranking.hpp"
#include "swamp_game/words/names.hpp"

#include <algorithm>

namespace swamp_game {
namespace {

/// A sentence about the winner, with the placeholder {player}, and the same about a team, with {team}.
Phrase of_winner(const swamp::Match& match, Phrase of_player, Phrase of_team) {
    const Phrase winner = name_of_side(match, match.state().winners().front());
    return match.state().format.teams ? std::move(of_team).with("team", winner)
                                      : std::move(of_player).with("player", winner);
}

Phrase reason_for_stop(swamp::Ending ending) {
    if (ending == swamp::Ending::stalemate) {
        return trn("No animal came or went for {count} round.", "No animal came or went for {count} rounds.",
                   swamp::stalemate_rounds);
    }
    return trn("{count} round has been played.", "All {count} rounds have been played.", swamp::last_round);
}

Phrase decision_on_points(const swamp::Match& match) {
    const swamp::State& state = match.state();
    if (state.is_draw()) {
        return tr("Animals and captures are level.");
    }
    if (state.format.is_feast()) {
        // Translators: {team} is "Red and Yellow" or "Blue and Purple".
        return swamp::is_tie_broken(state) ? of_winner(match, tr("{player} has the most animals, with captures level."),
                                                       tr("{team} have the most animals, with captures level."))
                                           : of_winner(match, tr("Of those left, {player} has the most captures."),
                                                       tr("{team} have the most captures."));
    }
    return swamp::is_tie_broken(state)
               ? of_winner(match, tr("{player} has the most captures, with animals level."),
                           tr("{team} have the most captures, with animals level."))
               : of_winner(match, tr("{player} has the most animals."), tr("{team} have the most animals."));
}

Phrase target_reached(const swamp::Match& match) {
    const swamp::State& state = match.state();
    const swamp::Player winner = state.winners().front();
    if (state.ending == swamp::Ending::feast) {
        const int captures = state.captures_of_side(winner);
        return of_winner(match,
                         trn("{player} ended round {round} with {count} capture.",
                             "{player} ended round {round} with {count} captures.", captures)
                             .with("round", state.round),
                         trn("{team} ended round {round} with {count} capture.",
                             "{team} ended round {round} with {count} captures.", captures)
                             .with("round", state.round));
    }
    const int animals = state.side_of(winner).size();
    return of_winner(match,
                     trn("{player} ended round {round} with {count} animal.",
                         "{player} ended round {round} with {count} animals.", animals)
                         .with("round", state.round),
                     trn("{team} ended round {round} with {count} animal.",
                         "{team} ended round {round} with {count} animals.", animals)
                         .with("round", state.round));
}

} // namespace

Phrase headline_of(const swamp::Match& match, const Roster& roster) {
    const swamp::State& state = match.state();
    if (state.is_draw()) {
        return tr("nobody has won", "A draw");
    }
    const std::optional<swamp::Seat> person = swamp::only_person(match.setup());
    if (person && state.has_won(match.player_at(*person))) {
        return state.format.teams ? tr("Your team wins!") : tr("You win!");
    }
    const swamp::Player winner = state.winners().front();
    return state.format.teams ? tr("{team} win!").with("team", name_of_side(match, winner))
                              : tr("{player} wins!").with("player", roster[match.seat_of(winner)].short_name);
}

Phrase reason_for_end(const swamp::Match& match) {
    const swamp::State& state = match.state();
    if (state.ending == swamp::Ending::areas || state.ending == swamp::Ending::feast) {
        return target_reached(match);
    }
    if (state.ending == swamp::Ending::resignation) {
        return tr("{player} resigned.").with("player", name_of(match, state.to_move));
    }
    if (state.ending != swamp::Ending::elimination) {
        return core::joined({reason_for_stop(state.ending), decision_on_points(match)});
    }
    if (state.is_draw()) {
        return tr("The last two snakes left the board together.");
    }
    return of_winner(match, tr("Only {player} has animals left."), tr("Only {team} have animals left."));
}

} // namespace swamp_game
