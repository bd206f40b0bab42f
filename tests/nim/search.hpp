#pragma once

#include "nim/rule.hpp"

#include <string>
#include <unordered_map>

namespace test {

/// One bit for each drop, one number for each organ: nothing like the engine's piles, on purpose. A cell's walls, or
/// the last dose, are in the upper half.
using Board = std::vector<std::uint64_t>;

Board board_of(const nim::Position& position);

/// A game-tree search that knows the rules of play and no theory.
class Search {
public:
    explicit Search(const nim::Variant& variant) : variant_(variant) {}

    const nim::Variant& variant() const { return variant_; }
    std::vector<Board> successors(const Board& board) const;
    /// Whether the player to move loses.
    bool is_safe(const Board& board);
    bool is_safe(const nim::Position& position) { return is_safe(board_of(position)); }
    /// The Nim value of a pile alone, by its definition: the least that no move leaves.
    nim::Count worth(const nim::Pile& pile);
    /// Equal for boards that differ only in where their runs lie.
    std::string key(const Board& board) const;

private:
    nim::Condition condition_at(std::size_t organ) const;
    /// What one move can leave of an organ, under a rule that joins no organs.
    std::vector<std::uint64_t> remains(std::size_t organ, std::uint64_t bits) const;
    nim::Count worth_of_board(const Board& board);

    nim::Variant variant_;
    std::unordered_map<std::string, bool> safe_;
    std::unordered_map<std::string, nim::Count> worth_;
};

/// From its text, as `--rule` takes it.
nim::Variant rule(const std::string& text);

/// Every rule, misère and caps alone and together, and every condition in a mixture.
std::vector<nim::Variant> all_variants();

/// Every board of `organs` piles, or as many as the rule needs, of 0 to `most` drops.
std::vector<nim::Position> all_boards(const nim::Rule& rule, std::size_t organs, nim::Count most);

/// For failure messages.
std::string describe(const nim::Rule& rule, const nim::Position& position);

} // namespace test
