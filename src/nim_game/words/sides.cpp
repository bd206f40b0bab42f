#include "nim_game/words/sides.hpp"

#include "nim_game/words/organs.hpp"

#include <utility>

namespace nim_game {
namespace {

Phrase took(const Party& party, nim::Count drops) {
    switch (party.who) {
    case Who::player_1: return trn("Player 1 took {count} {from}.", "Player 1 took {count} {from}.", drops);
    case Who::far_friend: return trn("Your friend took {count} {from}.", "Your friend took {count} {from}.", drops);
    case Who::player_2: return trn("Player 2 took {count} {from}.", "Player 2 took {count} {from}.", drops);
    case Who::named:
        return trn("{name} took {count} {from}.", "{name} took {count} {from}.", drops).with("name", party.name);
    case Who::intern: return trn("The Intern took {count} {from}.", "The Intern took {count} {from}.", drops);
    case Who::nurse: return trn("The Nurse took {count} {from}.", "The Nurse took {count} {from}.", drops);
    case Who::resident: return trn("The Resident took {count} {from}.", "The Resident took {count} {from}.", drops);
    case Who::surgeon: return trn("The Surgeon took {count} {from}.", "The Surgeon took {count} {from}.", drops);
    case Who::nim: return trn("Dr. NIM took {count} {from}.", "Dr. NIM took {count} {from}.", drops);
    case Who::you: break;
    }
    // Translators: here and in its like, {from} is "from the Lungs" or "from both".
    return trn("You took {count} {from}.", "You took {count} {from}.", drops);
}

Phrase pumped(const Party& party, nim::Count drops) {
    switch (party.who) {
    case Who::player_1: return trn("Player 1 pumped {count} {from}.", "Player 1 pumped {count} {from}.", drops);
    case Who::far_friend: return trn("Your friend pumped {count} {from}.", "Your friend pumped {count} {from}.", drops);
    case Who::player_2: return trn("Player 2 pumped {count} {from}.", "Player 2 pumped {count} {from}.", drops);
    case Who::named:
        return trn("{name} pumped {count} {from}.", "{name} pumped {count} {from}.", drops).with("name", party.name);
    case Who::intern: return trn("The Intern pumped {count} {from}.", "The Intern pumped {count} {from}.", drops);
    case Who::nurse: return trn("The Nurse pumped {count} {from}.", "The Nurse pumped {count} {from}.", drops);
    case Who::resident: return trn("The Resident pumped {count} {from}.", "The Resident pumped {count} {from}.", drops);
    case Who::surgeon: return trn("The Surgeon pumped {count} {from}.", "The Surgeon pumped {count} {from}.", drops);
    case Who::nim: return trn("Dr. NIM pumped {count} {from}.", "Dr. NIM pumped {count} {from}.", drops);
    case Who::you: break;
    }
    // Translators: here and in its like, {from} is "from the Lungs" or "from both".
    return trn("You pumped {count} {from}.", "You pumped {count} {from}.", drops);
}

Phrase divided(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("Player 1 split {run} into {first} and {second}.");
    case Who::far_friend: return tr("Your friend split {run} into {first} and {second}.");
    case Who::player_2: return tr("Player 2 split {run} into {first} and {second}.");
    case Who::named: return tr("{name} split {run} into {first} and {second}.").with("name", party.name);
    case Who::intern: return tr("The Intern split {run} into {first} and {second}.");
    case Who::nurse: return tr("The Nurse split {run} into {first} and {second}.");
    case Who::resident: return tr("The Resident split {run} into {first} and {second}.");
    case Who::surgeon: return tr("The Surgeon split {run} into {first} and {second}.");
    case Who::nim: return tr("Dr. NIM split {run} into {first} and {second}.");
    case Who::you: break;
    }
    // Translators: here and in its like, all three are numbers of drops.
    return tr("You split {run} into {first} and {second}.");
}

Phrase punishes(const Party& party, nim::Count drops) {
    switch (party.who) {
    case Who::player_1:
        return trn("Player 1 takes {count} {from}, and holds the win.",
                   "Player 1 takes {count} {from}, and holds the win.", drops);
    case Who::far_friend:
        return trn("Your friend takes {count} {from}, and holds the win.",
                   "Your friend takes {count} {from}, and holds the win.", drops);
    case Who::player_2:
        return trn("Player 2 takes {count} {from}, and holds the win.",
                   "Player 2 takes {count} {from}, and holds the win.", drops);
    case Who::named:
        return trn("{name} takes {count} {from}, and holds the win.", "{name} takes {count} {from}, and holds the win.",
                   drops)
            .with("name", party.name);
    case Who::intern:
        return trn("The Intern takes {count} {from}, and holds the win.",
                   "The Intern takes {count} {from}, and holds the win.", drops);
    case Who::nurse:
        return trn("The Nurse takes {count} {from}, and holds the win.",
                   "The Nurse takes {count} {from}, and holds the win.", drops);
    case Who::resident:
        return trn("The Resident takes {count} {from}, and holds the win.",
                   "The Resident takes {count} {from}, and holds the win.", drops);
    case Who::surgeon:
        return trn("The Surgeon takes {count} {from}, and holds the win.",
                   "The Surgeon takes {count} {from}, and holds the win.", drops);
    case Who::nim:
        return trn("Dr. NIM takes {count} {from}, and holds the win.",
                   "Dr. NIM takes {count} {from}, and holds the win.", drops);
    case Who::you: break;
    }
    // Translators: here and in its like, {from} is "from the Lungs" or "from both".
    return trn("You take {count} {from}, and hold the win.", "You take {count} {from}, and hold the win.", drops);
}

/// Fills in where the move's drops came from, and adds what it split.
Phrase placed(Phrase sentence, const nim::Match& match, std::size_t index) {
    const nim::Position& before = match.position_at(index);
    const nim::Move& move = match.moves()[index];
    return core::joined({std::move(sentence).with("from", source_words(match.rule(), before, move)),
                         split_words(match.rule(), before, move)});
}

} // namespace

Who who_is(nim::Opponent opponent) {
    switch (opponent) {
    case nim::Opponent::intern: return Who::intern;
    case nim::Opponent::nurse: return Who::nurse;
    case nim::Opponent::resident: return Who::resident;
    case nim::Opponent::surgeon: return Who::surgeon;
    case nim::Opponent::human: return Who::player_2;
    case nim::Opponent::nim: break;
    }
    return Who::nim;
}

Party who_is(const nim::Setup& setup, nim::Side side) {
    const bool is_duel = setup.opponent == nim::Opponent::human;
    if (const std::string& name = setup.names.at(static_cast<std::size_t>(side)); is_duel && !name.empty()) {
        return {Who::named, verbatim(name)};
    }
    if (side == nim::Side::opponent) {
        return is_duel && setup.viewpoint.seat ? Who::far_friend : who_is(setup.opponent);
    }
    return !setup.viewpoint.seat && (is_duel || setup.viewpoint.is_distant) ? Who::player_1 : Who::you;
}

Phrase versus_words(const nim::Setup& setup) {
    switch (setup.opponent) {
    case nim::Opponent::intern: return tr("vs Intern");
    case nim::Opponent::nurse: return tr("vs Nurse");
    case nim::Opponent::resident: return tr("vs Resident");
    case nim::Opponent::surgeon: return tr("vs Surgeon");
    case nim::Opponent::nim: return tr("vs Dr. NIM");
    case nim::Opponent::human: break;
    }
    if (!setup.has_names()) {
        return tr("Two players");
    }
    return core::listed({name_of(who_is(setup, nim::Side::player)), name_of(who_is(setup, nim::Side::opponent))});
}

Phrase move_words(const nim::Match& match, std::size_t index) {
    const Party who = who_is(match.setup(), match.mover_at(index));
    const nim::Count drops = match.moves()[index].take;
    if (drops == 0) {
        return with_parts(divided(who), match.position_at(index), match.moves()[index]);
    }
    return placed(match.rule().grip(0).pumps ? pumped(who, drops) : took(who, drops), match, index);
}

Phrase punishment_words(const nim::Match& match, std::size_t index) {
    const Party who = who_is(match.setup(), match.mover_at(index));
    const nim::Count drops = match.moves()[index].take;
    return drops == 0 ? core::joined({move_words(match, index), holder_words(who)})
                      : placed(punishes(who, drops), match, index);
}

Phrase name_of(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("side", "Player 1");
    case Who::far_friend: return tr("side", "Friend");
    case Who::player_2: return tr("side", "Player 2");
    case Who::named: return party.name;
    case Who::intern: return tr("side", "Intern");
    case Who::nurse: return tr("side", "Nurse");
    case Who::resident: return tr("side", "Resident");
    case Who::surgeon: return tr("side", "Surgeon");
    case Who::nim: return tr("side", "Dr. NIM");
    case Who::you: break;
    }
    return tr("side", "You");
}

Phrase turn_banner(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("PLAYER 1'S TURN");
    case Who::far_friend: return tr("FRIEND'S TURN");
    case Who::player_2: return tr("PLAYER 2'S TURN");
    case Who::named: return tr("banner", "{name}'s turn").with("name", party.name);
    case Who::intern: return tr("INTERN'S TURN");
    case Who::nurse: return tr("NURSE'S TURN");
    case Who::resident: return tr("RESIDENT'S TURN");
    case Who::surgeon: return tr("SURGEON'S TURN");
    case Who::nim: return tr("DR. NIM'S TURN");
    case Who::you: break;
    }
    return tr("YOUR TURN");
}

Phrase turn_words(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("Player 1's turn.");
    case Who::far_friend: return tr("Your friend's turn.");
    case Who::player_2: return tr("Player 2's turn.");
    case Who::named: return tr("{name}'s turn.").with("name", party.name);
    case Who::intern: return tr("The Intern's turn.");
    case Who::nurse: return tr("The Nurse's turn.");
    case Who::resident: return tr("The Resident's turn.");
    case Who::surgeon: return tr("The Surgeon's turn.");
    case Who::nim: return tr("Dr. NIM's turn.");
    case Who::you: break;
    }
    return tr("Your turn.");
}

Phrase taking_note(const Party& party, nim::Count drops) {
    switch (party.who) {
    case Who::player_1: return trn("Player 1 took {count}", "Player 1 took {count}", drops);
    case Who::far_friend: return trn("Friend took {count}", "Friend took {count}", drops);
    case Who::player_2: return trn("Player 2 took {count}", "Player 2 took {count}", drops);
    case Who::named: return trn("{name} took {count}", "{name} took {count}", drops).with("name", party.name);
    case Who::intern: return trn("Intern took {count}", "Intern took {count}", drops);
    case Who::nurse: return trn("Nurse took {count}", "Nurse took {count}", drops);
    case Who::resident: return trn("Resident took {count}", "Resident took {count}", drops);
    case Who::surgeon: return trn("Surgeon took {count}", "Surgeon took {count}", drops);
    case Who::nim: return trn("Dr. NIM took {count}", "Dr. NIM took {count}", drops);
    case Who::you: break;
    }
    return trn("You took {count}", "You took {count}", drops);
}

Phrase pumping_note(const Party& party, nim::Count drops) {
    switch (party.who) {
    case Who::player_1: return trn("Player 1 pumped {count}", "Player 1 pumped {count}", drops);
    case Who::far_friend: return trn("Friend pumped {count}", "Friend pumped {count}", drops);
    case Who::player_2: return trn("Player 2 pumped {count}", "Player 2 pumped {count}", drops);
    case Who::named: return trn("{name} pumped {count}", "{name} pumped {count}", drops).with("name", party.name);
    case Who::intern: return trn("Intern pumped {count}", "Intern pumped {count}", drops);
    case Who::nurse: return trn("Nurse pumped {count}", "Nurse pumped {count}", drops);
    case Who::resident: return trn("Resident pumped {count}", "Resident pumped {count}", drops);
    case Who::surgeon: return trn("Surgeon pumped {count}", "Surgeon pumped {count}", drops);
    case Who::nim: return trn("Dr. NIM pumped {count}", "Dr. NIM pumped {count}", drops);
    case Who::you: break;
    }
    return trn("You pumped {count}", "You pumped {count}", drops);
}

Phrase holder_words(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("Player 1 holds the win.");
    case Who::far_friend: return tr("Your friend holds the win.");
    case Who::player_2: return tr("Player 2 holds the win.");
    case Who::named: return tr("{name} holds the win.").with("name", party.name);
    case Who::intern: return tr("The Intern holds the win.");
    case Who::nurse: return tr("The Nurse holds the win.");
    case Who::resident: return tr("The Resident holds the win.");
    case Who::surgeon: return tr("The Surgeon holds the win.");
    case Who::nim: return tr("Dr. NIM holds the win.");
    case Who::you: break;
    }
    return tr("You hold the win.");
}

Phrase last_drop_words(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("Player 1 took the last drop.");
    case Who::far_friend: return tr("Your friend took the last drop.");
    case Who::player_2: return tr("Player 2 took the last drop.");
    case Who::named: return tr("{name} took the last drop.").with("name", party.name);
    case Who::intern: return tr("The Intern took the last drop.");
    case Who::nurse: return tr("The Nurse took the last drop.");
    case Who::resident: return tr("The Resident took the last drop.");
    case Who::surgeon: return tr("The Surgeon took the last drop.");
    case Who::nim: return tr("Dr. NIM took the last drop.");
    case Who::you: break;
    }
    return tr("You took the last drop.");
}

Phrase winner_words(const Party& party) {
    switch (party.who) {
    case Who::player_1: return tr("Player 1 wins!");
    case Who::far_friend: return tr("Your friend wins!");
    case Who::player_2: return tr("Player 2 wins!");
    case Who::named: return tr("{name} wins!").with("name", party.name);
    case Who::intern: return tr("The Intern wins!");
    case Who::nurse: return tr("The Nurse wins!");
    case Who::resident: return tr("The Resident wins!");
    case Who::surgeon: return tr("The Surgeon wins!");
    case Who::nim: return tr("Dr. NIM wins!");
    case Who::you: break;
    }
    return tr("You win!");
}

Phrase won_in_words(const Party& party, std::size_t moves) {
    switch (party.who) {
    case Who::player_1: return trn("Player 1 won in {count} move", "Player 1 won in {count} moves", moves);
    case Who::far_friend: return trn("Friend won in {count} move", "Friend won in {count} moves", moves);
    case Who::player_2: return trn("Player 2 won in {count} move", "Player 2 won in {count} moves", moves);
    case Who::named:
        return trn("{name} won in {count} move", "{name} won in {count} moves", moves).with("name", party.name);
    case Who::intern: return trn("Intern won in {count} move", "Intern won in {count} moves", moves);
    case Who::nurse: return trn("Nurse won in {count} move", "Nurse won in {count} moves", moves);
    case Who::resident: return trn("Resident won in {count} move", "Resident won in {count} moves", moves);
    case Who::surgeon: return trn("Surgeon won in {count} move", "Surgeon won in {count} moves", moves);
    case Who::nim: return trn("Dr. NIM won in {count} move", "Dr. NIM won in {count} moves", moves);
    case Who::you: break;
    }
    return trn("You won in {count} move", "You won in {count} moves", moves);
}

} // namespace nim_game
