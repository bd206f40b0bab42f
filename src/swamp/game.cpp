#include "swamp/game.hpp"

#include "core/fields.hpp"
#include "core/letters.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swamp/move_text.hpp"
#include "swamp/seats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace swamp {
namespace {

constexpr std::string_view first_word = "first";

/// People count seats from 1.
Seat seat_numbered(const core::Json& number) {
    return static_cast<Seat>(core::read_number(number, core::quoted_key(first_word), 1, int{max_players}) - 1);
}

std::vector<std::string_view> keys_of(const Seats& seats) {
    std::vector<std::string_view> keys(seats.size());
    std::ranges::transform(seats, keys.begin(), seat_key);
    return keys;
}

} // namespace

std::vector<Move> Game::plan(const Match& match, Effort effort, const std::atomic<bool>& cancelled) {
    effort.cancel = &cancelled;
    const std::uint64_t seed = match.setup().seed * 7919 + match.moves().size();
    return swamp::plan(match, match.level_of(match.state().to_move).value_or(Strength::hard), effort, seed);
}

Effort Game::read_effort(const core::Json& json) {
    Effort effort{.time = std::chrono::milliseconds(core::count_or(json, "ms", 0)),
                  .threads = static_cast<unsigned>(core::count_or(json, "threads", 0))};
    if (json.contains("work")) {
        effort.work = core::count_or(json, "work", 0);
    }
    return effort;
}

core::Json Game::effort_json(const Effort& effort) {
    core::Json json{{"ms", effort.time.count()}, {"threads", effort.threads}};
    if (effort.work) {
        json["work"] = *effort.work;
    }
    return json;
}

Setup Game::read_setup(const core::Json& json) {
    Setup setup{.seed = core::read_count(core::field(json, "seed", tr("what a fault is in", "the setup")),
                                         core::quoted_key("seed")),
                .seats = {}};
    for (const std::string& seat : core::texts_or_none(json, "seats")) {
        setup.seats.push_back(seat_named(seat));
    }
    if (const core::Json* first = core::find_field(json, first_word, tr("what a fault is in", "the setup"))) {
        setup.first = seat_numbered(*first);
    }
    return setup;
}

core::Json Game::setup_json(const Setup& setup) {
    core::Json json{{"seed", setup.seed}, {"seats", keys_of(setup.seats)}};
    if (setup.first) {
        json[std::string(first_word)] = index_of(*setup.first) + 1;
    }
    return json;
}

Game::Origin Game::read_origin(const core::Json& game) {
    Origin origin{.aids = core::flag_or(game, "aids", true)};
    for (const core::Json& person : core::list_or_none(game, "people")) {
        core::read_object(person, core::each_of("people"));
        origin.people.push_back({.name = core::one_line(core::text_or(person, "name", "")),
                                 .picture = core::lower_case(core::text_or(person, "picture", ""))});
    }
    return origin;
}

void Game::write_origin(const Origin& origin, core::Json& game) {
    if (!origin.aids) {
        game["aids"] = false;
    }
    for (const Person& person : origin.people) {
        game["people"].push_back({{"name", person.name}, {"picture", person.picture}});
    }
}

Move Game::read_move(const Match& match, const core::Json& json) {
    return parse_move(match, core::read_text(json, tr("what a fault is in", "the move")));
}

core::Json Game::move_json(const Match& match, const Move& move) {
    return move_text(match, move);
}

std::string Game::setup_text(const Setup& setup) {
    const std::string seats = fmt::format("{}", fmt::join(keys_of(setup.seats), ","));
    return setup.first ? fmt::format("{} {}{}", seats, first_word, index_of(*setup.first) + 1) : seats;
}

Setup Game::parse_setup(std::string_view text) {
    const std::size_t end = text.find(first_word);
    Setup setup{.seats = parse_seats(text.substr(0, end))};
    if (end != std::string_view::npos) {
        setup.first = seat_numbered(
            core::parse_number(core::trimmed(text.substr(end + first_word.size())), core::quoted_key(first_word)));
    }
    return setup;
}

std::string Game::move_text(const Match& match, const Move& move) {
    return swamp::move_text(match.board(), move);
}

Move Game::parse_move(const Match& match, std::string_view text) {
    return swamp::parse_move(match.board(), text);
}

} // namespace swamp
