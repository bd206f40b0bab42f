#include "ui/online/words.hpp"

#include "core/person.hpp"

#include <algorithm>

namespace ui {
namespace {

using online::Holder;

Phrase nickname_at(const online::Membership& member, std::size_t seat) {
    return name_of(member.sheet.seats.at(seat));
}

Phrase resignation_words(const online::Membership& member, std::size_t seat) {
    return seat == member.ticket.seat ? tr("You resigned.")
                                      : tr("{name} resigned.").with("name", nickname_at(member, seat));
}

Phrase hand_over_words(const online::Membership& member, std::size_t seat) {
    if (seat == member.ticket.seat) {
        return tr("A computer has your seat. You can take it back in the menu.");
    }
    return member.sheet.seats.at(seat).name.empty()
               ? tr("A computer has taken a free seat.")
               : tr("A computer now plays for {name}.").with("name", nickname_at(member, seat));
}

} // namespace

Phrase words_of(online::Reaction reaction) {
    const std::array<Phrase, online::all_reactions.size()> words{
        tr("reaction", "Hello!"),     tr("reaction", "Nice move!"), tr("reaction", "Thinking..."),
        tr("reaction", "Oops!"),      tr("reaction", "Wow!"),       tr("reaction", "Thanks!"),
        tr("reaction", "Back later"), tr("reaction", "Good game!")};
    return words.at(static_cast<std::size_t>(reaction));
}

std::string art_of(online::Reaction reaction) {
    return "reaction/" + std::string(key_of(reaction));
}

Phrase name_of(const online::Chair& chair) {
    if (!chair.name.empty()) {
        return verbatim(chair.name);
    }
    return chair.holder == Holder::computer ? tr("seat", "Computer") : tr("seat", "Free seat");
}

std::string art_of(const online::Chair& chair) {
    if (chair.holder == Holder::computer) {
        return core::picture_art(core::computer_picture);
    }
    return chair.picture.empty() ? "icon/chair" : core::picture_art(chair.picture);
}

Phrase words_of(const online::Happening& happening, const online::Membership& member) {
    using Kind = online::Happening::Kind;
    const bool is_own = happening.seat == member.ticket.seat;
    const Phrase name = nickname_at(member, happening.seat);
    switch (happening.kind) {
    case Kind::joined: return tr("{name} has joined!").with("name", name);
    case Kind::handed_over: return hand_over_words(member, happening.seat);
    case Kind::came_back: return is_own ? tr("The seat is yours again.") : tr("{name} is back!").with("name", name);
    case Kind::resigned: return resignation_words(member, happening.seat);
    case Kind::reacted:
        // Translators: {words} is a reaction, such as "Nice move!".
        return is_own ? tr("You: {words}").with("words", words_of(happening.reaction))
                      : core::headed(name, words_of(happening.reaction));
    case Kind::asked:
        if (member.awaited_take_back() != nullptr) {
            return tr("{name} has a question for you, at the board.").with("name", name);
        }
        return is_own ? tr("You have asked. Wait for the answer, or play on.") : Phrase();
    case Kind::declined: return is_own ? tr("The answer is no: your move stands.") : Phrase();
    case Kind::taken_back: return tr("The move was taken back.");
    case Kind::rematch: return member.ticket.seat ? tr("A rematch is on offer!") : Phrase();
    case Kind::move_refused: return tr("The game changed before your move arrived, so it was not made.");
    case Kind::take_back_refused: return tr("That move cannot be taken back now.");
    case Kind::hand_over_refused: return tr("That seat cannot go to a computer now.");
    case Kind::moves_lost: break;
    }
    return tr("The server has forgotten some moves. The game as you had it is kept in My games.");
}

Phrase words_of(online::Health health) {
    switch (health) {
    case online::Health::lost: return tr("No connection. Trying again...");
    case online::Health::gone: return tr("The server no longer has this game.");
    case online::Health::garbled: return tr("The server's answer makes no sense. Trying again...");
    case online::Health::fine: break;
    }
    return {};
}

Phrase words_of(online::Entry::Failure failure, std::string_view server) {
    using Failure = online::Entry::Failure;
    const Phrase address = verbatim(online::short_address(server));
    switch (failure) {
    case Failure::unreachable:
        return tr("{server} does not answer. Is it running, and are you on its network?").with("server", address);
    case Failure::busy: return tr("The server is busy. Wait a little, and try again.");
    case Failure::not_a_server: return tr("There is no server for these games at {server}.").with("server", address);
    case Failure::unknown_code:
        return tr("{server} has no game with that code. Check it with your friend.").with("server", address);
    case Failure::wrong_key: return tr("That link is not the key to any seat of this game.");
    case Failure::full: return tr("Someone else has just taken the last seat.");
    case Failure::refused: break;
    }
    return tr("The server would not do that. It may be older than this game.");
}

Phrase other_game_words(std::string_view program) {
    return program == "swamp" ? tr("That is a game of Swamp. Open Swamp, and join it there.")
                              : tr("That is a game of Dr. NIM. Open Dr. NIM, and join it there.");
}

Phrase no_network_words() {
    return tr("Playing online needs the library libcurl, which this computer does not have.");
}

Phrase waiting_words(const online::Membership& member, const table::Standing& standing) {
    if (!standing.outcome.to_move || standing.is_own_turn) {
        return {};
    }
    const online::Chair& chair = member.sheet.seats.at(*standing.outcome.to_move);
    if (member.has_resigned()) {
        return tr("You resigned. The others play on.");
    }
    if (chair.holder == Holder::nobody) {
        return tr("Waiting for someone to join.");
    }
    if (!chair.is_playing_person()) {
        return tr("The computer is thinking.");
    }
    return (chair.away ? tr("{name} is away. The game will wait.") : tr("Waiting for {name}."))
        .with("name", name_of(chair));
}

Phrase standing_words(const online::Membership& member, const table::Standing& standing) {
    if (standing.is_own_turn || member.awaited_take_back() != nullptr) {
        return tr("Your turn!");
    }
    if (standing.has_unsent) {
        return tr("Your move is not sent yet");
    }
    if (member.has_resigned() && standing.outcome.to_move) {
        return tr("You resigned.");
    }
    if (standing.outcome.is_conceded) {
        const std::vector<online::Chair>& chairs = member.sheet.seats;
        return resignation_words(
            member,
            static_cast<std::size_t>(std::ranges::find(chairs, true, &online::Chair::resigned) - chairs.begin()));
    }
    if (!standing.outcome.to_move) {
        return {};
    }
    const online::Chair& chair = member.sheet.seats.at(*standing.outcome.to_move);
    return chair.holder == Holder::nobody ? tr("Waiting for a friend")
                                          : tr("Waiting for {name}").with("name", name_of(chair));
}

Phrase company_words(const online::Membership& member) {
    std::vector<Phrase> names;
    for (std::size_t seat = 0; seat < member.sheet.seats.size(); ++seat) {
        if (seat != member.ticket.seat && member.sheet.seats[seat].holder != Holder::nobody) {
            names.push_back(nickname_at(member, seat));
        }
    }
    if (names.empty()) {
        return tr("a game", "Online");
    }
    return (member.ticket.seat ? tr("With {names}") : tr("Watching {names}"))
        .with("names", core::listed(std::move(names)));
}

Phrase concession_words(const online::Membership& member, const table::Outcome& outcome) {
    std::vector<Phrase> sentences;
    for (std::size_t seat = 0; seat < member.sheet.seats.size(); ++seat) {
        sentences.push_back(member.sheet.seats[seat].resigned ? resignation_words(member, seat) : Phrase());
    }
    std::vector<Phrase> winners;
    for (const std::size_t seat : outcome.winners) {
        winners.push_back(nickname_at(member, seat));
    }
    if (member.ticket.seat && std::ranges::count(outcome.winners, *member.ticket.seat) > 0) {
        sentences.push_back(winners.size() > 1 ? tr("Your team wins!") : tr("You win!"));
    } else {
        sentences.push_back(winners.size() > 1 ? tr("{team} win!").with("team", core::listed(winners))
                                               : tr("{player} wins!").with("player", core::listed(winners)));
    }
    return core::joined(std::move(sentences));
}

} // namespace ui
