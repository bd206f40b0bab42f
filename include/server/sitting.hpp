#pragma once

#include "server/referee.hpp"

namespace server {

/// What may be done in one game, and by whom. A deed that is repeated changes nothing, and one that is refused throws
/// `Refusal`, after which the game is not to be stored.
class Sitting {
public:
    struct Seated {
        std::size_t seat = 0;
        std::string token;
    };

    /// Both must outlive this, and be in step.
    Sitting(HostedGame& game, Referee& referee)
        : game_(&game), referee_(&referee), revision_(game.sheet.revision + 1), kept_moves_(game.moves.size()) {}

    bool has_changed() const { return game_->sheet.revision == revision_; }
    /// How many of the moves are as they were.
    std::size_t kept_moves() const { return kept_moves_; }

    Seated sit(const std::string& name, const std::string& picture, const std::string& claim);
    /// A list of moves, all or none, of which the first comes after `ply` others.
    void move(std::size_t seat, std::size_t ply, const core::Json& moves);
    void resign(std::size_t seat);
    /// Back to after `to` moves, or else to before the seat's last turn.
    void ask_take_back(std::size_t seat, std::optional<std::size_t> to);
    void answer_take_back(std::size_t seat, bool agrees);
    void react(std::size_t seat, online::Reaction reaction);
    void hand_to_computer(std::size_t asker, std::size_t seat, bool is_away);
    void come_back(std::size_t seat);
    void rename(std::size_t seat, const std::string& name);
    /// The next game, with the same people and tokens.
    HostedGame start_rematch(std::string code);
    /// The turn that a computer has planned.
    void play_for_computer(const core::Json& moves);
    /// Plays whatever needs no thought, and works out how the game stands.
    void settle();

private:
    void touch() { game_->sheet.revision = revision_; }
    void require_playing(std::size_t seat) const;
    void require_unfinished() const;
    void append(const core::Json& move);
    std::size_t start_of_last_turn(std::size_t seat) const;
    void resolve_take_back();

    HostedGame* game_;
    Referee* referee_;
    std::uint64_t revision_; ///< Of the game, if this changes it.
    std::size_t kept_moves_;
};

/// A game that nobody has joined yet.
HostedGame new_game(std::string code, const std::string& kind, const core::Json& setup, bool aids);

} // namespace server
