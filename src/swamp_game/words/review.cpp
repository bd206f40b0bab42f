#include "swamp_game/words/review.hpp"

#include "swamp/routine.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"

namespace swamp_game {
namespace {

Phrase outcome_of_setup(const swamp::Match& match, swamp::Player player) {
    const swamp::Board& board = match.board();
    int doublers = 0;
    int evolvers = 0;
    for (const swamp::Area fly : match.state().of(player)) {
        doublers += swamp::opportunity_of(board, match.state(), fly) == swamp::Verb::double_up ? 1 : 0;
        evolvers += (board.neighbours(fly) & board.areas_of(swamp::Terrain::lily)).empty() ? 0 : 1;
    }
    return core::joined(
        {trn("{count} fly can double.", "{count} flies can double.", doublers),
         trn("of flies", "{count} is next to a lily pad.", "{count} are next to a lily pad.", evolvers)});
}

/// An estimate may round to a certainty, which only the game's end is.
int told_chance(int chance, bool is_over) {
    return is_over ? chance : std::clamp(chance, 1, 99);
}

} // namespace

Phrase verdict_on(const swamp::Match& match, const swamp::Turn& turn, const swamp::Appraisal& appraisal) {
    const int chance = appraisal.after.at(index_of(turn.player));
    Phrase better;
    if (appraisal.better_chance >= chance + swamp::least_swing) {
        const bool ends = swamp::branch_of(match, turn.first, appraisal.better).state().is_over();
        better = tr("A better turn gives {chance}%.").with("chance", told_chance(appraisal.better_chance, ends));
    } else if (!appraisal.better.empty()) {
        better = trn("A better turn is worth {count} animal.", "A better turn is worth {count} animals.",
                     appraisal.animals_gained());
    }
    const swamp::State& after = match.position_at(turn.end).state;
    const bool is_over = after.is_over() || (turn.round > 0 && after.side_of(turn.player).empty());
    // Translators: {player} is a colour, such as Red.
    return core::joined({tr("After this turn {player} has a {chance}% chance.")
                             .with("player", name_of(match, turn.player))
                             .with("chance", told_chance(chance, is_over)),
                         better});
}

Phrase sequel_of(const swamp::Appraisal& appraisal, bool of_better) {
    const swamp::Sequel& sequel = of_better ? appraisal.better_soon : appraisal.soon;
    const int animals = appraisal.animals_gained();
    const int hunters = appraisal.better_soon.hunters.lead() - appraisal.soon.hunters.lead();
    if (appraisal.better.empty() || animals >= std::clamp(hunters, 1, swamp::least_animals)) {
        return trn("Three turns on: about {count} animal against {rival}.",
                   "Three turns on: about {count} animals against {rival}.", sequel.animals.own)
            .with("rival", sequel.animals.rival);
    }
    if (hunters <= 0) {
        return {};
    }
    return trn("Three turns on: {count} frog or snake against {rival}.",
               "Three turns on: {count} frogs and snakes against {rival}.", sequel.hunters.own)
        .with("rival", sequel.hunters.rival);
}

Outcome outcome_of(const swamp::Match& match, std::size_t first, Phrase sequel) {
    const swamp::Position& before = match.position_at(first);
    const swamp::State& after = match.state();
    const swamp::Player player = before.state.to_move;
    if (before.phase < swamp::Phase::play) {
        return {.deeds = outcome_of_setup(match, player), .future = std::move(sequel)};
    }
    const int idle = swamp::opportunities_missed(match, first);
    // After the tally's last number, its own would read as a decimal.
    const Phrase idling = trn("of animals", "{count} that could eat or grow did nothing.",
                              "{count} that could eat or grow did nothing.", idle);
    const Phrase deeds = core::joined({idle == 0 ? Phrase() : idling, tally_of(match, first, match.moves().size(), 2)});
    if (after.is_over()) {
        return {.deeds = deeds,
                .future = after.has_won(player) ? tr("That wins the game.") : tr("That ends the game.")};
    }
    const swamp::AreaSet prey = swamp::endangered(match.board(), after, player);
    const Phrase animals =
        count_of_kinds({(prey & after.of(swamp::Kind::fly)).size(), (prey & after.of(swamp::Kind::frog)).size(), 0});
    // Translators: {animals} is such as "2 frogs and 1 fly".
    return {.deeds = deeds,
            .danger = animals.empty() ? tr("No fly or frog is in danger.")
                                      : tr("In danger: {animals}.").with("animals", animals),
            .future = std::move(sequel)};
}

} // namespace swamp_game
