#pragma once

#include "table/record_codec.hpp"
#include "table/standing.hpp"

// A saved game, and the same game as a server tells it.

namespace table {

/// Replays it under the rules. Throws core::InputError.
template <Playable Game>
Record<Game> read_report(const online::Ticket& ticket, const core::Json& game) {
    online::Membership member{.ticket = ticket, .sheet = online::read_sheet(game)};
    Record<Game> report{{read_attempt<Game>(game, member.viewpoint()).match, {}}};
    member.confirmed = report.match.moves().size();
    online::check_fit(member, Game::seat_count(report.match), member.confirmed);
    report.played = ticket.seat.has_value();
    report.online = std::move(member);
    return report;
}

template <Playable Game>
std::size_t moves_in_common(const Record<Game>& one, const Record<Game>& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one.match.moves(), other.match.moves()).in1 -
                                    one.match.moves().begin());
}

/// Whether the report lacks moves that the server once had, and more than take-backs can account for.
template <Playable Game>
bool has_lost_moves(const Record<Game>& record, const Record<Game>& report) {
    const std::size_t common = moves_in_common(record, report);
    std::size_t turns = 0;
    for (std::size_t ply = common; ply < record.online.value().confirmed; ++ply) {
        if (ply == common || Game::seat_to_move(record.match, ply) != Game::seat_to_move(record.match, ply - 1)) {
            ++turns;
        }
    }
    const bool was_taken_back = report.online.value().sheet.take_backs > record.online->sheet.take_backs;
    return turns > (was_taken_back && !is_finished(record) ? Game::seat_count(record.match) : 0);
}

/// Takes the report as the truth, but keeps moves that are yet to be sent if they still follow on from it.
template <Playable Game>
News merge(Record<Game>& record, Record<Game> report) {
    const online::Membership& before = record.online.value();
    const online::Membership& after = report.online.value();
    News news{.happenings = online::happenings_between(before.sheet, after.sheet)};
    const std::size_t common = moves_in_common(record, report);
    const bool follows_on = common == after.confirmed && common >= before.confirmed &&
                            after.sheet.take_backs == before.sheet.take_backs && standing_of(report).is_own_turn;
    if (!follows_on && record.match.moves() != report.match.moves()) {
        // Not replaced whole, since a screen may hold on to its rule or its board.
        record.match.rewind(common);
        for (std::size_t ply = common; ply < after.confirmed; ++ply) {
            record.match.play(report.match.moves()[ply]);
        }
        news.kept_moves = common;
    }
    record.online = std::move(report.online);
    return news;
}

template <Playable Game>
std::optional<online::Deed> unsent_moves(const Record<Game>& record) {
    constexpr std::size_t most_at_once = 100;
    const online::Membership& member = record.online.value();
    const std::vector<typename Game::Move>& moves = record.match.moves();
    if (member.confirmed == moves.size()) {
        return std::nullopt;
    }
    const auto first = moves.begin() + static_cast<std::ptrdiff_t>(member.confirmed);
    const auto count = static_cast<std::ptrdiff_t>(std::min(most_at_once, moves.size() - member.confirmed));
    return online::moving(member.sheet, member.confirmed, moves_json<Game>(record.match, {first, first + count}));
}

/// Moves that the server will not have are unmade, unless it is others that wait to be sent by now.
template <Playable Game>
News take_refusal(Record<Game>& record, const online::Deed& deed) {
    using Kind = online::Happening::Kind;
    const online::Membership& member = record.online.value();
    if (deed.kind == online::Deed::Kind::moves) {
        const core::Json sent = core::Json::parse(deed.body);
        if (sent.at("ply") == member.confirmed && sent.at("take_backs") == member.sheet.take_backs &&
            member.confirmed < record.match.moves().size()) {
            record.match.rewind(member.confirmed);
            return {.kept_moves = member.confirmed, .happenings = {{Kind::move_refused}}};
        }
    } else if (deed.kind == online::Deed::Kind::take_back) {
        return {.happenings = {{Kind::take_back_refused}}};
    } else if (deed.kind == online::Deed::Kind::hand_over) {
        return {.happenings = {{Kind::hand_over_refused}}};
    }
    return {};
}

} // namespace table
