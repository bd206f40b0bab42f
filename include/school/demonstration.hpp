#pragma once

#include "nim/match.hpp"
#include "nim/skills.hpp"

#include <array>

namespace school {

/// What a teacher uncovers of a board, in this order.
enum class Reveal {
    board,
    bags, ///< Or whatever the rule has in their place: sets, doses, safe squares.
    partners,
    binary,
    verdict,
    moves
};

inline constexpr std::array all_reveals{Reveal::board,  Reveal::bags,    Reveal::partners,
                                        Reveal::binary, Reveal::verdict, Reveal::moves};

std::string_view key_of(Reveal reveal);

/// How plain drops are explained. Other rules have one way each.
enum class Method { twins, bags };

inline constexpr std::array all_methods{Method::twins, Method::bags};

std::string_view key_of(Method method);

/// A board in front of a class: uncovered a step at a time, changed at will, and played against Dr. NIM.
class Demonstration {
public:
    /// Throws core::InputError if the setup cannot be played.
    Demonstration(const nim::Setup& setup, Method method);

    /// It keeps its address.
    const nim::Match& match() const { return match_; }
    Method method() const { return method_; }
    bool has_methods() const;
    /// Whose way of seeing the board is uncovered.
    nim::Skill skill() const;

    /// Those that mean something on this board.
    std::vector<Reveal> steps() const;
    Reveal reveal() const { return reveal_; }
    /// No two alike, and each a step of its own. Where twins explain some, those that they cannot are left out.
    const std::vector<nim::Move>& wins() const { return wins_; }
    std::size_t win_index() const { return win_; }
    /// None unless one is on show.
    std::optional<nim::Move> shown_win() const;

    bool can_step(int direction) const;
    void step(int direction);
    void show(Reveal reveal);

    /// Uncovers as much as before, and ends any game. Throws core::InputError if it cannot be played.
    void set_board(nim::Setup setup);
    /// Uncovers as much as before.
    void set_method(Method method);

    bool is_playing() const { return is_playing_; }
    bool awaits_doctor() const { return is_playing_ && !match_.winner() && match_.to_move() == nim::Side::opponent; }
    bool awaits_class() const { return is_playing_ && !match_.winner() && match_.to_move() == nim::Side::player; }
    void begin_game(nim::Side starter);
    void play(const nim::Move& move);
    /// His move is made only when it is asked for, so that the class can guess it.
    void let_doctor_move();
    /// One move, whoever made it. False if there is none.
    bool undo();

private:
    void settle();
    /// A verdict is not left up for a board that the class has yet to think about.
    void cover_answer();

    nim::Match match_;
    Method method_;
    Reveal reveal_ = Reveal::board;
    std::vector<nim::Move> wins_;
    std::size_t win_ = 0;
    bool is_playing_ = false;
};

} // namespace school
