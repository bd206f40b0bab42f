#include "nim/opponents.hpp"

#include "nim/patterns.hpp"

#include <algorithm>

namespace nim {
namespace {

/// With so few drops left, nobody overlooks what they know.
constexpr Count endgame_drops = 6;

/// The hardest pattern that the opponent sees on this turn.
Pattern sight(Opponent opponent, const Position& position, core::Random& random) {
    const bool overlooks = total_drops(position) > endgame_drops && random.below(2) == 0;
    switch (opponent) {
    case Opponent::nurse: return overlooks ? Pattern::last_pile : Pattern::twins;
    case Opponent::resident: return overlooks ? Pattern::twins : Pattern::one_two_three;
    case Opponent::surgeon: return overlooks ? Pattern::one_two_three : Pattern::small_triple;
    default: return Pattern::last_pile;
    }
}

/// How a move looks to someone who knows the patterns up to `known`, worst first.
enum class Outlook { loses_at_once, hands_over_last_pile, hands_over_pattern, unclear, leaves_pattern, wins_last_pile };

Outlook outlook(const Rule& rule, const Position& left, Pattern known) {
    if (rule.is_safe(left)) {
        const Pattern pattern = pattern_of(rule, left);
        if (pattern > known) {
            return Outlook::unclear;
        }
        return pattern == Pattern::last_pile ? Outlook::wins_last_pile : Outlook::leaves_pattern;
    }
    if (rule.is_over(left)) {
        return Outlook::loses_at_once;
    }
    const Pattern reply = easiest_win(rule, left);
    if (reply > known) {
        return Outlook::unclear;
    }
    return reply == Pattern::last_pile ? Outlook::hands_over_last_pile : Outlook::hands_over_pattern;
}

std::vector<Move> best_looking_moves(const Rule& rule, const Position& position, Pattern known) {
    std::vector<Move> best;
    Outlook best_outlook = Outlook::loses_at_once;
    for (const Move& move : rule.legal_moves(position)) {
        const Outlook seen = outlook(rule, rule.after(position, move), known);
        if (seen > best_outlook) {
            best_outlook = seen;
            best.clear();
        }
        if (seen == best_outlook) {
            best.push_back(move);
        }
    }
    return best;
}

/// The pile is drawn first, so that big piles are not favoured.
Move pick_move(std::vector<Move> moves, core::Random& random) {
    std::vector<std::size_t> piles;
    for (const Move& move : moves) {
        if (std::ranges::find(piles, move.pile) == piles.end()) {
            piles.push_back(move.pile);
        }
    }
    const std::size_t pile = random.pick(piles);
    std::erase_if(moves, [pile](const Move& move) { return move.pile != pile; });
    return random.pick(moves);
}

/// Drawn from the game so far and not kept in it, so that undo and a loaded game meet the same replies.
core::Random reply_random(std::uint64_t seed, const std::vector<Move>& moves) {
    core::Random random(seed);
    for (const Move& move : moves) {
        for (const Count part : {Count{move.pile}, move.take, move.after, Count{move.both ? 1U : 0U}}) {
            random.mix(part);
        }
    }
    return random;
}

} // namespace

Move choose_move(const Setup& setup, const Rule& rule, const Position& position, core::Random& random) {
    if (setup.opponent != Opponent::nim && setup.opponent != Opponent::human && !setup.perfect) {
        const Pattern known = sight(setup.opponent, position, random);
        return pick_move(best_looking_moves(rule, position, known), random);
    }
    if (setup.varied && rule.is_safe(position)) {
        return pick_move(best_looking_moves(rule, position, Pattern::twins), random);
    }
    return rule.doctor_move(position).value_or(Move{});
}

Move reply(const Match& match) {
    core::Random random = reply_random(match.setup().seed, match.moves());
    return choose_move(match.setup(), match.rule(), match.position(), random);
}

} // namespace nim
