#include "server/classes.hpp"

#include "nim/codec.hpp"
#include "nim/game.hpp"
#include "server/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {
namespace {

std::optional<std::size_t> seat_in(const HostedGame& game, const HostedClass::Member& member) {
    const auto lock = std::ranges::find(game.locks, member.lock.hash, &Lock::hash);
    return lock == game.locks.end() ? std::nullopt : std::optional(static_cast<std::size_t>(lock - game.locks.begin()));
}

} // namespace

HostedClass Classes::open(const school::Assignment& assignment, const Lock& teacher) {
    if (archive_->count_classes() >= limits_.classes) {
        throw Refusal(503, "the server has no room for another class");
    }
    std::string code = fresh_code();
    while (find(code)) {
        code = fresh_code();
    }
    return {
        .code = code, .assignment = school::line_of(assignment), .tasks = assignment.tasks.size(), .teacher = teacher};
}

void Classes::save(HostedClass hosted, Time now) {
    const std::vector<HostedGame> games = games_of(hosted);
    hosted.rematches.clear();
    for (const HostedGame& game : games) {
        if (std::ranges::count(hosted.games, game.code) == 0) {
            hosted.rematches.push_back(game.code);
        }
    }
    archive_->save_class(hosted, now + limits_.keep_class);
}

std::vector<HostedGame> Classes::pair(HostedClass& hosted, const std::vector<school::Pair>& pairs,
                                      const nim::Setup& setup, bool has_aids) {
    if (hosted.games.size() + pairs.size() > limits_.games_a_class) {
        throw Refusal(422, fmt::format("a class has at most {} games", limits_.games_a_class));
    }
    games_->require_room(pairs.size());
    const core::Json duel =
        nim::setup_json({.piles = setup.piles, .variant = setup.variant, .opponent = nim::Opponent::human});
    std::set<std::uint64_t> seated;
    std::vector<HostedGame> made;
    for (const school::Pair& two : pairs) {
        HostedGame& game =
            made.emplace_back(new_game(games_->unused_code(), std::string(nim::Game::api_name), duel, has_aids));
        for (std::size_t seat = 0; seat < two.size(); ++seat) {
            HostedClass::Member& member = hosted.member(two.at(seat));
            if (!seated.insert(member.pupil.id).second) {
                throw Refusal(422, fmt::format("pupil {} is named twice", member.pupil.id));
            }
            game.sheet.seats[seat] = {.holder = online::Holder::person,
                                      .name = member.pupil.name,
                                      .picture = online::free_picture(game.sheet, member.pupil.picture)};
            game.locks[seat] = member.lock;
            member.game = game.code;
        }
        hosted.games.push_back(game.code);
    }
    ++hosted.rounds;
    return made;
}

void Classes::rename(HostedClass& hosted, HostedClass::Member& member, const std::string& name, Time now) {
    hosted.rename(member, name);
    for (HostedGame& game : games_of(hosted)) {
        if (const std::optional<std::size_t> seat = seat_in(game, member)) {
            games_->change(game, now, [&](Sitting& sitting) { sitting.rename(*seat, name); });
        }
    }
}

void Classes::remove(HostedClass& hosted, std::uint64_t pupil) {
    const auto member =
        std::ranges::find(hosted.members, pupil, [](const HostedClass::Member& each) { return each.pupil.id; });
    if (member == hosted.members.end()) {
        return;
    }
    for (const HostedGame& game : games_of(hosted)) {
        if (seat_in(game, *member)) {
            games_->erase(game.code);
        }
    }
    hosted.members.erase(member);
}

void Classes::erase(const HostedClass& hosted) {
    for (const HostedGame& game : games_of(hosted)) {
        games_->erase(game.code);
    }
    archive_->erase_class(hosted.code);
}

bool Classes::tidy(Time now) {
    const std::optional<HostedClass> hosted = archive_->expired_class(now);
    if (hosted) {
        erase(*hosted);
    }
    return hosted.has_value();
}

school::Pupil Classes::show(const HostedClass::Member& member) {
    school::Pupil pupil = member.pupil;
    if (const std::optional<HostedGame> game = member.game.empty() ? std::nullopt : games_->find(member.game)) {
        const std::size_t seat = seat_in(*game, member).value();
        pupil.game = {.code = game->code, .partner = game->sheet.seats.at(1 - seat).name};
        if (!game->to_move) {
            const bool has_won = std::ranges::count(game->winners, seat) > 0;
            pupil.game->result = has_won ? school::GameResult::won : school::GameResult::lost;
        }
    }
    return pupil;
}

std::vector<HostedGame> Classes::games_of(const HostedClass& hosted) {
    std::vector<std::string> codes = hosted.games;
    codes.insert(codes.end(), hosted.rematches.begin(), hosted.rematches.end());
    std::set<std::string> seen;
    std::vector<HostedGame> games;
    for (std::string code : codes) {
        while (!code.empty() && seen.insert(code).second) {
            if (std::optional<HostedGame> game = games_->find(code)) {
                code = game->sheet.rematch;
                games.push_back(std::move(*game));
            }
        }
    }
    return games;
}

} // namespace server
