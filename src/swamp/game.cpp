#include "swamp/game.hpp"

#include "core/choice.hpp"
#include "core/fields.hpp"
#include "core/letters.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swamp/move_text.hpp"
#include "swamp/notation.hpp"
#include "swamp/seats.hpp"
#include "swamp/turns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace swamp {
namespace {

constexpr std::string_view first_word = "first";
constexpr std::string_view board_word = "board";
constexpr std::string_view teams_word = "teams";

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

std::vector<std::size_t> Game::winners(const Match& match) {
    std::vector<std::size_t> seats;
    for (const Player player : match.state().winners()) {
        seats.push_back(index_of(match.seat_of(player)));
    }
    std::ranges::sort(seats);
    return seats;
}

std::vector<std::vector<std::size_t>> Game::sides_in_play(const Match& match) {
    const State& state = match.state();
    std::vector<std::vector<std::size_t>> sides;
    for (std::size_t seat = 0; seat < seat_count(match); ++seat) {
        const Player player = match.player_at(static_cast<Seat>(seat));
        const std::size_t partner = index_of(match.seat_of(state.partner_of(player)));
        if (partner >= seat && (match.position().phase < Phase::play || !state.side_of(player).empty())) {
            sides.push_back(partner == seat ? std::vector{seat} : std::vector{seat, partner});
        }
    }
    return sides;
}

std::optional<Move> Game::resignation(const Match& match) {
    return match.position().phase == Phase::play ? std::optional<Move>(Resign{}) : std::nullopt;
}

Setup Game::rematch_of(const Match& match) {
    return swamp::rematch_of(match);
}

Setup Game::seen_from(Setup setup, const core::Viewpoint& viewpoint) {
    setup.viewpoint = viewpoint;
    return setup;
}

std::vector<Move> Game::plan(const Match& match, Effort effort, const std::atomic<bool>& cancelled) {
    // At a full table, people wait no longer for their next turn than at a table of four.
    constexpr std::ptrdiff_t most_thinkers = 3;
    if (match.level_of(match.state().to_move)) {
        const auto thinks = [](std::optional<Strength> level) { return level >= Strength::hard; };
        effort.time =
            effort.time * most_thinkers / std::max(most_thinkers, std::ranges::count_if(match.setup().seats, thinks));
    }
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
                .seats = {},
                .format = read_format(json)};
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
    write_format(setup.format, json);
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
    const Format& format = setup.format;
    std::vector<std::string> words{fmt::format("{}", fmt::join(keys_of(setup.seats), ","))};
    if (format.board != BoardSize::small) {
        words.push_back(fmt::format("{}{}", board_word, key_of(format.board)));
    }
    if (format.is_feast()) {
        words.emplace_back(key_of(format.ending));
    }
    if (format.start == Start::fair) {
        words.emplace_back(key_of(format.start));
    }
    if (format.teams) {
        words.emplace_back(teams_word);
    }
    if (setup.first) {
        words.push_back(fmt::format("{}{}", first_word, index_of(*setup.first) + 1));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

Setup Game::parse_setup(std::string_view text) {
    Setup setup;
    std::string seats;
    std::istringstream words{std::string(text)};
    // What follows a key, with or without a space between.
    const auto value_after = [&words](std::string_view key, const std::string& word) {
        std::string value = word.substr(word.find(key) + key.size());
        if (value.empty()) {
            words >> value;
        }
        return value;
    };
    for (std::string word; words >> word;) {
        if (const std::size_t start = word.find(first_word); start != std::string::npos) {
            seats += word.substr(0, start) + ' ';
            setup.first =
                seat_numbered(core::parse_number(value_after(first_word, word), core::quoted_key(first_word)));
        } else if (word.starts_with(board_word)) {
            setup.format.board =
                core::choose(core::quoted_key(board_word), value_after(board_word, word), all_board_sizes);
        } else if (word == key_of(Finish::feast)) {
            setup.format.ending = Finish::feast;
        } else if (word == key_of(Start::fair)) {
            setup.format.start = Start::fair;
        } else if (word == teams_word) {
            setup.format.teams = true;
        } else {
            seats += word + ' ';
        }
    }
    setup.seats = parse_seats(seats);
    return setup;
}

std::string Game::move_text(const Match& match, const Move& move) {
    return swamp::move_text(match.board(), move);
}

Move Game::parse_move(const Match& match, std::string_view text) {
    return swamp::parse_move(match.board(), text);
}

} // namespace swamp
