#pragma once

#include "swamp_game/table.hpp"

namespace swamp_game {

/// Makes a person's moves at a table so that those of one press are taken back, and made again, by one press.
class Batches {
public:
    /// With `extends` they go with the batch before.
    void submit(Table& table, const std::vector<swamp::Move>& moves, bool extends = false);
    /// How many moves came before a person's last batch; none if no person has moved.
    std::optional<std::size_t> undo_point(const Table& table) const;
    bool undo(Table& table);
    bool redo(Table& table) const;
    void clear() { batches_.clear(); }

private:
    struct Batch {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    std::string game_;
    std::vector<Batch> batches_;
};

} // namespace swamp_game
