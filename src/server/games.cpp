#include "server/games.hpp"

#include "server/refusal.hpp"

#include <nlohmann/json.hpp>

namespace server {

Games::Games(Archive& archive, core::Jobs& jobs, const Limits& limits, Time now)
    : archive_(&archive), jobs_(&jobs), limits_(limits), referees_(limits.remembered_moves),
      presence_(now, limits.until_away) {}

std::optional<HostedGame> Games::find(const std::string& code) {
    std::optional<HostedGame> game = archive_->load(code);
    if (game) {
        queue_if_due(*game);
    }
    return game;
}

void Games::require_room(std::size_t games) {
    if (archive_->count() + games > limits_.games) {
        throw Refusal(503, "the server has no room for another game");
    }
}

std::string Games::unused_code() {
    require_room(1);
    std::string code = fresh_code();
    while (archive_->load(code)) {
        code = fresh_code();
    }
    return code;
}

void Games::add(HostedGame game, Time now) {
    if (game.has_been_joined()) {
        Sitting(game, referees_.of(game)).settle();
    }
    for (std::size_t seat = 0; seat < game.locks.size() && game.has_been_joined(); ++seat) {
        presence_.see(game.code, seat, now);
    }
    save(game, 0, now);
}

void Games::erase(const std::string& code) {
    archive_->erase(code);
    changed_.insert(code);
}

void Games::change(HostedGame& game, Time now, const std::function<void(Sitting&)>& deed) {
    Sitting sitting(game, referees_.of(game));
    deed(sitting);
    if (sitting.has_changed()) {
        sitting.settle();
        save(game, sitting.kept_moves(), now);
    }
}

void Games::see(const std::string& code, std::size_t seat, Time now) {
    if (presence_.see(code, seat, now)) {
        changed_.insert(code);
    }
}

std::string Games::show(HostedGame game, Time now) const {
    for (std::size_t seat = 0; seat < game.sheet.seats.size(); ++seat) {
        online::Chair& chair = game.sheet.seats[seat];
        chair.away = !chair.name.empty() && is_away(game.code, seat, now);
    }
    return public_json(game);
}

void Games::advance_computers(Time now) {
    if (thinking_) {
        // If this throws, the turn is dropped, and begun again when someone next looks at the game.
        Thinking thought = *std::exchange(thinking_, std::nullopt);
        const std::optional<core::Json> turn = thought.plan->take();
        if (!turn) {
            thinking_ = std::move(thought);
            return;
        }
        std::optional<HostedGame> game = find(thought.code);
        if (game && game->awaits_server() && game->moves.size() == thought.ply &&
            game->sheet.take_backs == thought.take_backs) {
            change(*game, now, [&turn](Sitting& sitting) { sitting.play_for_computer(*turn); });
        }
    }
    while (!thinking_ && !queue_.empty()) {
        const std::string code = std::move(queue_.front());
        queue_.pop_front();
        queued_.erase(code);
        if (const std::optional<HostedGame> game = archive_->load(code); game && game->awaits_server()) {
            thinking_ = {code, game->moves.size(), game->sheet.take_backs,
                         referees_.of(*game).think(*jobs_, limits_.thinking)};
        }
    }
}

bool Games::tidy(Time now) {
    const bool has_more = archive_->erase_expired(now);
    if (!has_more) {
        presence_.tidy(now);
    }
    return has_more;
}

void Games::forget() {
    referees_.clear();
    thinking_.reset();
    changed_.clear();
}

void Games::save(const HostedGame& game, std::size_t kept_moves, Time now) {
    std::chrono::days kept = game.to_move ? limits_.keep_unfinished : limits_.keep_finished;
    if (!game.has_been_joined()) {
        kept = limits_.keep_empty;
    }
    archive_->save(game, kept_moves, now + kept);
    changed_.insert(game.code);
    queue_if_due(game);
}

void Games::queue_if_due(const HostedGame& game) {
    if (game.awaits_server() && queued_.insert(game.code).second) {
        queue_.push_back(game.code);
    }
}

} // namespace server
