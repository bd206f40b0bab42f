#pragma once

#include "core/history.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace nim {

/// A game: its setup and its moves.
class Match {
public:
    /// Throws core::InputError if the setup is not valid.
    explicit Match(Setup setup);
    /// From a position that a game of the setup could have come to. Only the setup and the moves are ever saved, so
    /// such a match is not for a table.
    Match(Setup setup, Position opening);

    const Setup& setup() const;
    const Rule& rule() const;
    const std::vector<Move>& moves() const;
    const Position& position() const;
    /// The position after the first `move_count` moves.
    const Position& position_at(std::size_t move_count) const;
    /// Who is to move after the first `move_count` moves, and so who makes `moves()[move_count]`.
    Side mover_at(std::size_t move_count) const;
    Side to_move() const;
    std::optional<Side> winner() const;
    bool is_computer(Side side) const;

    /// The one way in for every move. Throws core::InputError on an illegal one, which changes nothing.
    void play(const Move& move);
    /// Keeps only the first `move_count` moves.
    void rewind(std::size_t move_count);

private:
    struct Turn {
        Position position;
        Side to_move = Side::player;
    };

    Setup setup_;
    std::shared_ptr<const Rule> rule_;
    core::History<Turn, Move> history_;
};

} // namespace nim
