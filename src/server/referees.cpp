#include "server/referees.hpp"

#include <nlohmann/json.hpp>

namespace server {

Referee& Referees::of(const HostedGame& game) {
    constexpr std::size_t moves_in_a_board = 30;
    const auto known = by_code_.find(game.code);
    Entry entry = known == by_code_.end() ? Entry() : take_out(known->second);
    if (!entry.referee || entry.take_backs != game.sheet.take_backs ||
        entry.referee->move_count() > game.moves.size()) {
        entry = {game.code, game.sheet.take_backs, 0, make_referee(game.kind, core::Json::parse(game.setup))};
    }
    for (std::size_t ply = entry.referee->move_count(); ply < game.moves.size(); ++ply) {
        entry.referee->play(core::Json::parse(game.moves[ply].json));
    }
    entry.weight = moves_in_a_board + game.moves.size();
    while (!entries_.empty() && weight_ + entry.weight > most_weight_) {
        take_out(std::prev(entries_.end()));
    }
    weight_ += entry.weight;
    entries_.push_front(std::move(entry));
    by_code_[game.code] = entries_.begin();
    return *entries_.front().referee;
}

void Referees::clear() {
    by_code_.clear();
    entries_.clear();
    weight_ = 0;
}

Referees::Entry Referees::take_out(std::list<Entry>::iterator place) {
    Entry entry = std::move(*place);
    entries_.erase(place);
    by_code_.erase(entry.code);
    weight_ -= entry.weight;
    return entry;
}

} // namespace server
