#include "swamp_game/batches.hpp"

namespace swamp_game {

void Batches::submit(Table& table, const std::vector<swamp::Move>& moves, bool extends) {
    const std::size_t first = table.match().moves().size();
    std::erase_if(batches_, [&](const Batch& batch) { return game_ != table.id() || batch.end > first; });
    table.submit(moves);
    game_ = table.id();
    if (!extends || batches_.empty()) {
        batches_.push_back({.first = first});
    }
    batches_.back().end = first + moves.size();
}

std::optional<std::size_t> Batches::undo_point(const Table& table) const {
    const std::optional<std::size_t> last = table.record().undo_point();
    const auto batch = std::ranges::find(batches_, last ? *last + 1 : 0, &Batch::end);
    return game_ == table.id() && batch != batches_.end() ? batch->first : last;
}

bool Batches::undo(Table& table) {
    if (const std::optional<std::size_t> kept = undo_point(table)) {
        return table.rewind(*kept);
    }
    // This goes back to an earlier attempt, whose moves are others.
    clear();
    return table.undo();
}

bool Batches::redo(Table& table) const {
    const auto batch = std::ranges::find(batches_, table.match().moves().size(), &Batch::first);
    const std::size_t end = game_ == table.id() && batch != batches_.end() ? batch->end : 0;
    const bool has_redone = table.redo();
    while (table.match().moves().size() < end && !table.record().undone.empty()) {
        table.redo();
    }
    return has_redone;
}

} // namespace swamp_game
