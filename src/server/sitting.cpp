#include "server/sitting.hpp"

#include "server/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {

using online::Chair;
using online::Holder;

Sitting::Seated Sitting::sit(const std::string& name, const std::string& picture, const std::string& claim) {
    for (std::size_t seat = 0; seat < game_->locks.size(); ++seat) {
        if (std::string token = game_->locks[seat].token_for(claim); game_->locks[seat].opens_with(token)) {
            return {seat, std::move(token)};
        }
    }
    std::vector<Chair>& chairs = game_->sheet.seats;
    const auto chair = std::ranges::find(chairs, Holder::nobody, &Chair::holder);
    if (chair == chairs.end()) {
        throw Refusal(409, "every seat is taken");
    }
    require_unfinished();
    *chair = {.holder = Holder::person, .name = name, .picture = picture};
    const auto seat = static_cast<std::size_t>(chair - chairs.begin());
    game_->locks[seat] = fresh_lock(claim);
    touch();
    return {seat, game_->locks[seat].token_for(claim)};
}

void Sitting::move(std::size_t seat, std::size_t ply, const core::Json& moves) {
    const std::size_t before = game_->moves.size();
    const auto is_repeat = [&](const core::Json& move) {
        return ply < before && game_->moves[ply].seat == seat && game_->moves[ply].json == referee_->spell(move);
    };
    try {
        for (const core::Json& move : moves) {
            if (!by_the_rules([&] { return is_repeat(move); })) {
                if (ply != game_->moves.size()) {
                    throw Refusal(409, fmt::format("the game is at ply {}, not {}", game_->moves.size(), ply));
                }
                require_playing(seat);
                if (referee_->to_move(game_->sheet) != seat) {
                    throw Refusal(409, fmt::format("it is not seat {}'s turn", seat));
                }
                by_the_rules([&] { append(move); });
            }
            ++ply;
        }
    } catch (const Refusal&) {
        referee_->rewind(before);
        throw;
    }
}

void Sitting::resign(std::size_t seat) {
    if (Chair& chair = game_->sheet.seats.at(seat); !chair.resigned) {
        require_unfinished();
        chair.resigned = true;
        game_->sheet.take_back.reset();
        touch();
    }
}

void Sitting::ask_take_back(std::size_t seat, std::optional<std::size_t> to) {
    require_playing(seat);
    online::TakeBack asked{.number = revision_, .seat = seat, .to = to ? *to : start_of_last_turn(seat)};
    const std::vector<PlayedMove>& moves = game_->moves;
    if (asked.to < start_of_last_turn(seat) || asked.to >= moves.size() || moves[asked.to].seat != seat) {
        throw Refusal(422, "only moves of your last turn can be taken back");
    }
    if (const std::optional<online::TakeBack>& earlier = game_->sheet.take_back) {
        if (earlier->seat == seat && !earlier->declined) {
            return;
        }
        if (earlier->seat == seat || !earlier->declined) {
            throw Refusal(409, "a take-back has been asked for already; play on first");
        }
    }
    const std::vector<Chair>& chairs = game_->sheet.seats;
    for (std::size_t other = 0; other < chairs.size(); ++other) {
        const bool has_replied = std::any_of(moves.begin() + static_cast<std::ptrdiff_t>(asked.to), moves.end(),
                                             [other](const PlayedMove& move) { return move.seat == other; });
        // Where undo was agreed on, only those who would lose a move of their own have a say.
        if (other != seat && chairs[other].is_playing_person() && (has_replied || !game_->sheet.aids)) {
            asked.awaited.push_back(other);
        }
    }
    if (asked.awaited.empty() && !game_->sheet.aids) {
        throw Refusal(409, "this game has no undo, and there is nobody to ask");
    }
    game_->sheet.take_back = asked;
    touch();
    resolve_take_back();
}

void Sitting::answer_take_back(std::size_t seat, bool agrees) {
    std::optional<online::TakeBack>& asked = game_->sheet.take_back;
    if (!asked || std::erase(asked->awaited, seat) == 0) {
        throw Refusal(409, "no take-back awaits your answer");
    }
    if (!agrees) {
        asked->declined = true;
        asked->awaited.clear();
    }
    touch();
    resolve_take_back();
}

void Sitting::react(std::size_t seat, online::Reaction reaction) {
    std::vector<online::Remark>& remarks = game_->sheet.remarks;
    if (remarks.size() == online::Sheet::most_remarks) {
        remarks.erase(remarks.begin());
    }
    remarks.push_back({revision_, seat, reaction});
    touch();
}

void Sitting::hand_to_computer(std::size_t asker, std::size_t seat, bool is_away) {
    if (game_->to_move && game_->sheet.seats.at(asker).resigned) {
        throw Refusal(409, "you have resigned");
    }
    Chair& chair = game_->sheet.seats.at(seat);
    if (chair.holder == Holder::computer) {
        return;
    }
    require_unfinished();
    if (chair.holder == Holder::person && !is_away) {
        throw Refusal(409, "that seat's player is still there");
    }
    chair.holder = Holder::computer;
    game_->sheet.take_back.reset();
    touch();
}

void Sitting::come_back(std::size_t seat) {
    if (std::exchange(game_->sheet.seats.at(seat).holder, Holder::person) != Holder::person) {
        touch();
    }
}

void Sitting::rename(std::size_t seat, const std::string& name) {
    if (std::exchange(game_->sheet.seats.at(seat).name, name) != name) {
        touch();
    }
}

HostedGame Sitting::start_rematch(std::string code) {
    if (game_->to_move) {
        throw Refusal(409, "the game is not over yet");
    }
    HostedGame next = new_game(code, game_->kind, core::Json::parse(referee_->rematch_setup()), game_->sheet.aids);
    next.locks = game_->locks;
    next.sheet.seats = game_->sheet.seats;
    for (Chair& chair : next.sheet.seats) {
        chair.resigned = false;
    }
    game_->sheet.rematch = std::move(code);
    touch();
    return next;
}

void Sitting::play_for_computer(const core::Json& moves) {
    for (const core::Json& move : moves) {
        // A plan knows nothing of who has resigned, so the game may be won before it ends.
        if (referee_->to_move(game_->sheet)) {
            append(move);
        }
    }
}

void Sitting::settle() {
    for (game_->to_move = referee_->to_move(game_->sheet); game_->awaits_server();
         game_->to_move = referee_->to_move(game_->sheet)) {
        const std::optional<core::Json> turn = referee_->instant_turn(game_->sheet.seats.at(*game_->to_move).resigned);
        if (!turn) {
            break;
        }
        play_for_computer(*turn);
    }
    game_->winners = referee_->winners(game_->sheet);
}

void Sitting::require_playing(std::size_t seat) const {
    require_unfinished();
    if (const Chair& chair = game_->sheet.seats.at(seat); !chair.is_playing_person()) {
        throw Refusal(409, chair.resigned ? "you have resigned" : "a computer has your seat; come back first");
    }
}

void Sitting::require_unfinished() const {
    if (!referee_->to_move(game_->sheet)) {
        throw Refusal(409, "the game is over");
    }
}

void Sitting::append(const core::Json& move) {
    PlayedMove played{referee_->to_move(game_->sheet).value(), referee_->spell(move)};
    referee_->play(move);
    // People have until one of them moves to answer, however quick a computer is.
    if (game_->sheet.seats.at(played.seat).holder == Holder::person || !referee_->to_move(game_->sheet)) {
        game_->sheet.take_back.reset();
    }
    game_->moves.push_back(std::move(played));
    touch();
}

std::size_t Sitting::start_of_last_turn(std::size_t seat) const {
    const std::vector<PlayedMove>& moves = game_->moves;
    const auto is_own = [seat](const PlayedMove& move) { return move.seat == seat; };
    const auto last = std::find_if(moves.rbegin(), moves.rend(), is_own);
    if (last == moves.rend()) {
        throw Refusal(409, "you have made no move yet");
    }
    return static_cast<std::size_t>(moves.rend() - std::find_if_not(last, moves.rend(), is_own));
}

void Sitting::resolve_take_back() {
    const online::TakeBack asked = game_->sheet.take_back.value();
    if (asked.awaited.empty() && !asked.declined) {
        game_->moves.resize(asked.to);
        referee_->rewind(asked.to);
        kept_moves_ = std::min(kept_moves_, asked.to);
        ++game_->sheet.take_backs;
        game_->sheet.take_back.reset();
    }
}

HostedGame new_game(std::string code, const std::string& kind, const core::Json& setup, bool aids) {
    const std::unique_ptr<Referee> referee = by_the_rules([&] { return make_referee(kind, setup); });
    HostedGame game{.code = std::move(code),
                    .kind = kind,
                    .setup = referee->setup(),
                    .sheet = {.aids = aids, .seats = referee->empty_chairs()}};
    if (game.sheet.count(Holder::nobody) == 0) {
        throw Refusal(422, "a game needs a seat for a person");
    }
    game.locks.resize(game.sheet.seats.size());
    game.to_move = referee->to_move(game.sheet);
    return game;
}

} // namespace server
