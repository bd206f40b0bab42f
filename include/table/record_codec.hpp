#pragma once

#include "core/error.hpp"
#include "core/fields.hpp"
#include "table/game_line.hpp"
#include "table/record.hpp"

#include <nlohmann/json.hpp>

// Games as files and as lines of text. The readers replay every move under the rules, and throw core::InputError.

namespace table {
namespace detail {

/// The last second of the year 9999.
inline constexpr std::uint64_t latest_time = 253'402'300'799;

template <typename Match, typename Written, typename Read>
void play_all(Match& match, const Written& moves, const Read& read) {
    try {
        for (const typename Written::value_type& move : moves) {
            match.play(read(match, move));
        }
    } catch (const core::InputError& error) {
        // Translators: {cause} says why a move of a pasted or saved game is refused, such as "the game is over".
        throw core::InputError(
            tr("at move {number}, {cause}").with("number", match.moves().size() + 1).with("cause", error.cause()));
    }
}

} // namespace detail

template <Playable Game>
Attempt<Game> read_attempt(const core::Json& json, const core::Viewpoint& viewpoint = {}) {
    const Phrase the_game = tr("what a fault is in", "the game");
    typename Game::Match match(Game::seen_from(Game::read_setup(core::field(json, "setup", the_game)), viewpoint));
    detail::play_all(match, core::read_list(core::field(json, "moves", the_game), core::quoted_key("moves")),
                     Game::read_move);
    const std::size_t made = match.moves().size();
    detail::play_all(match, core::list_or_none(json, "undone"), Game::read_move);
    std::vector<typename Game::Move> undone(match.moves().begin() + static_cast<std::ptrdiff_t>(made),
                                            match.moves().end());
    match.rewind(made);
    return {std::move(match), std::move(undone)};
}

template <Playable Game>
core::Json moves_json(const typename Game::Match& match, const std::vector<typename Game::Move>& moves) {
    core::Json list = core::Json::array();
    for (const typename Game::Move& move : moves) {
        list.push_back(Game::move_json(match, move));
    }
    return list;
}

template <Playable Game>
core::Json match_json(const typename Game::Match& match) {
    core::Json json{{"setup", Game::setup_json(match.setup())}};
    json["moves"] = moves_json<Game>(match, match.moves());
    return json;
}

namespace detail {

template <Playable Game>
core::Json attempt_json(const Attempt<Game>& attempt) {
    core::Json json = match_json<Game>(attempt.match);
    if (!attempt.undone.empty()) {
        json["undone"] = moves_json<Game>(attempt.match, attempt.undone);
    }
    return json;
}

} // namespace detail

/// Also takes the game.json of version 1, which is the same but for keys that may be left out.
template <Playable Game>
Record<Game> read_record(const core::Json& json) {
    const core::Json* distant = core::find_field(json, "online", tr("what a fault is in", "the game"));
    const std::optional<online::Membership> member =
        distant == nullptr ? std::nullopt : std::optional(online::read_membership(*distant));
    Record<Game> record{read_attempt<Game>(json, member ? member->viewpoint() : core::Viewpoint()),
                        Game::read_origin(json)};
    if ((record.online = member)) {
        online::check_fit(*member, Game::seat_count(record.match), record.match.moves().size());
    }
    record.played = core::flag_or(json, "played", record.is_touched());
    record.helped = core::flag_or(json, "helped", false);
    record.recorded = core::flag_or(json, "recorded", false);
    for (const core::Json& attempt : core::list_or_none(json, "earlier")) {
        record.earlier.push_back(read_attempt<Game>(attempt));
    }
    for (const core::Json& attempt : core::list_or_none(json, "later")) {
        record.later.push_back(read_attempt<Game>(attempt));
    }
    const std::uint64_t seconds = core::count_or(json, "saved_at", 0, detail::latest_time);
    record.saved_at += std::chrono::seconds(static_cast<std::int64_t>(seconds));
    return record;
}

template <Playable Game>
core::Json record_json(const Record<Game>& record) {
    core::Json json = detail::attempt_json(record);
    Game::write_origin(record.origin, json);
    json["played"] = record.played;
    json["helped"] = record.helped;
    json["recorded"] = record.recorded;
    for (const Attempt<Game>& attempt : record.earlier) {
        json["earlier"].push_back(detail::attempt_json(attempt));
    }
    for (const Attempt<Game>& attempt : record.later) {
        json["later"].push_back(detail::attempt_json(attempt));
    }
    if (record.online) {
        json["online"] = online::membership_json(*record.online);
    }
    json["saved_at"] = std::max<std::int64_t>(record.saved_at.time_since_epoch().count(), 0);
    return json;
}

template <Playable Game>
std::string line_of(const typename Game::Match& match) {
    GameLine line{.setup = Game::setup_text(match.setup()), .seed = match.setup().seed};
    for (const typename Game::Move& move : match.moves()) {
        line.moves.push_back(Game::move_text(match, move));
    }
    return join_game_line(Game::key, line);
}

template <Playable Game>
typename Game::Match parse_line(std::string_view text) {
    const GameLine line = split_game_line(Game::key, text);
    typename Game::Setup setup = Game::parse_setup(line.setup);
    setup.seed = line.seed;
    typename Game::Match match(std::move(setup));
    detail::play_all(match, line.moves, Game::parse_move);
    return match;
}

} // namespace table
