#include "crowd.hpp"

#include <fmt/format.h>

namespace load {
namespace {

constexpr std::uint32_t tables_an_address = 20;
constexpr std::chrono::seconds poll_time{15};
constexpr std::chrono::seconds answer_time{10};

Clock::duration duration_of(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

std::string head_of(std::string_view method, const StoredGame& game, std::string_view rest, std::size_t seat) {
    return fmt::format("{} /api/v1/games/{}{} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n", method,
                       game.code, rest, game.recording->tokens.at(seat));
}

} // namespace

Crowd::Table::Table(StoredGame stored, Exchange& exchange, std::uint32_t address, std::size_t& spare_files)
    : game(std::move(stored)),
      players{Player{{exchange, address, spare_files}, {exchange, address, spare_files}, game.ply},
              Player{{exchange, address, spare_files}, {exchange, address, spare_files}, game.ply}} {}

Crowd::Crowd(Exchange& exchange, std::span<const StoredGame> games, std::uint8_t network, std::size_t files)
    : spare_files_(files), random_(network) {
    const std::uint32_t first_address = 127U << 24U | std::uint32_t{network} << 16U | 1U;
    const Clock::time_point start = Clock::now();
    for (std::uint32_t index = 0; index < games.size(); ++index) {
        Table& table =
            tables_.emplace_back(games[index], exchange, first_address + index / tables_an_address, spare_files_);
        agenda_.emplace(start + Clock::duration(time_to_arrive) * index / std::ssize(games), [this, &table] {
            look(table, 0);
            look(table, 1);
        });
    }
    next_move_ = start + time_to_arrive;
}

void Crowd::count_in(std::shared_ptr<Tally> tally) {
    tally_ = std::move(tally);
    tally_->players += 2 * tables_.size();
}

void Crowd::act() {
    constexpr std::size_t tables_to_check = 50;
    const Clock::time_point now = Clock::now();
    std::exponential_distribution<double> gap(static_cast<double>(tables_.size()) / between_moves.count());
    for (; next_move_ <= now; next_move_ += duration_of(gap(random_))) {
        start_move(tables_[moves_started_++ % tables_.size()], next_move_);
    }
    while (!agenda_.empty() && agenda_.begin()->first <= now) {
        agenda_.extract(agenda_.begin()).mapped()();
    }
    for (std::size_t count = 0; count < tables_to_check; ++count) {
        for (Player& player : tables_[tables_checked_++ % tables_.size()].players) {
            player.looks.give_up_if_late(now);
            player.moves.give_up_if_late(now);
        }
    }
}

void Crowd::look(Table& table, std::size_t seat) {
    Player& player = table.players.at(seat);
    const std::string query = fmt::format("?after={}&wait={}", player.moves_seen, poll_time.count());
    const auto take_game = [this, &table, &player, seat](std::string_view body) {
        player.moves_seen = table.game.recording->moves_shown_in(body);
        if (table.delivery && table.delivery->receiver == seat && player.moves_seen > table.delivery->ply) {
            const std::chrono::duration<double, std::milli> delay = Clock::now() - table.delivery->due;
            table.delivery->tally->delays_ms.push_back(delay.count());
            table.delivery.reset();
        }
        look(table, seat);
    };
    ask(player.looks, head_of("GET", table.game, query, seat) + "\r\n", poll_time + answer_time, take_game,
        [this, &table, seat] { look(table, seat); });
}

/// A table whose last move is still under way misses this one, which counts as never delivered.
void Crowd::start_move(Table& table, Clock::time_point due) {
    ++tally_->moves_due;
    if (!table.is_moving && !table.delivery) {
        table.is_moving = true;
        table.delivery = {due, table.game.ply, 1 - table.game.recording->game.moves.at(table.game.ply).seat, tally_};
        send_move(table);
    }
}

void Crowd::send_move(Table& table) {
    const server::PlayedMove& move = table.game.recording->game.moves.at(table.game.ply);
    const std::string body = fmt::format(R"({{"ply":{},"move":{}}})", table.game.ply, move.json);
    const std::string head = head_of("POST", table.game, "/moves", move.seat);
    const auto take_receipt = [&table](std::string_view /*body*/) {
        table.is_moving = false;
        ++table.game.ply;
    };
    ask(table.players.at(move.seat).moves, fmt::format("{}Content-Length: {}\r\n\r\n{}", head, body.size(), body),
        answer_time, take_receipt, [this, &table] { send_move(table); });
}

void Crowd::ask(Line& line, std::string request, Clock::duration patience,
                std::function<void(std::string_view)> take_body, std::function<void()> try_again) {
    // As Retry-After asks, and not all at once.
    const auto put_off = [this, again = std::move(try_again)] {
        agenda_.emplace(Clock::now() + some_time(2, 4), again);
    };
    const auto take_answer = [this, put_off, take = std::move(take_body)](const Answer& answer) {
        tally_->count(answer);
        answer.status == 200 ? take(answer.body) : put_off();
    };
    if (line.ask(std::move(request), patience, take_answer)) {
        ++tally_->requests;
    } else {
        ++tally_->unsent;
        put_off();
    }
}

Clock::duration Crowd::some_time(double least_seconds, double most_seconds) {
    return duration_of(std::uniform_real_distribution(least_seconds, most_seconds)(random_));
}

} // namespace load
