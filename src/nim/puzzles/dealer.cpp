#include "nim/puzzles/dealer.hpp"

#include "nim/puzzles/rating.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace nim {
namespace {

/// What a puzzle is to be like.
struct Order {
    Theme theme = Theme::nim;
    Question question = Question::move;
    bool safe = false;
    int difficulty = 0;
};

/// Makes room in the last organ, or beside a last tree in a plain one.
bool open_last_organ(Setup& setup) {
    std::vector<Condition> conditions = conditions_of(setup.variant, setup.piles.size());
    if (!conditions.empty() && (conditions.size() == 1 || conditions.back().ailment == Ailment::capillaries)) {
        conditions.emplace_back();
        setup.piles.push_back(1);
        setup.variant = variant_with(conditions);
    }
    setup.piles.back() = std::max<Count>(7, std::bit_ceil(std::ranges::max(setup.piles) + 1) - 1);
    return setup.variant.kind != RuleKind::staircase || total_drops(position_of(setup.piles)) <= max_drops;
}

/// A guess should seldom be right.
bool asks_something(const Puzzle& puzzle, const Order& order) {
    constexpr std::size_t tries_per_answer = 3;
    constexpr std::size_t most_wins = 4;
    const Match board = board_of(puzzle);
    const Rule& rule = board.rule();
    if (rule.is_over(board.position()) || rule.is_safe(board.position()) != order.safe) {
        return false;
    }
    if (order.question == Question::complete) {
        const std::size_t answers = completions(puzzle).size();
        return answers > 0 && answers * tries_per_answer <= puzzle.setup.piles.back();
    }
    const std::size_t wins = distinct_wins(rule, board.position()).size();
    return rule.winning_moves(board.position()).size() * tries_per_answer <=
               rule.legal_moves(board.position()).size() &&
           (order.question != Question::all || (wins >= 2 && wins <= most_wins));
}

/// Whether the board is poisoned, but has the answer that it would have anyway.
bool is_poison_idle(const Puzzle& puzzle) {
    if (!puzzle.setup.variant.misere) {
        return false;
    }
    Puzzle clean = puzzle;
    clean.setup.variant.misere = false;
    if (puzzle.question == Question::complete) {
        return completions(clean) == completions(puzzle);
    }
    const Position position = position_of(puzzle.setup.piles);
    return make_rule(clean.setup.variant)->winning_moves(position) ==
           make_rule(puzzle.setup.variant)->winning_moves(position);
}

/// The nearest in difficulty of a few dozen that fit.
Puzzle deal(Order order, core::Random& random) {
    constexpr int candidates = 30;
    constexpr int near_enough = 30;
    constexpr int idle_poison_miss = 300;
    if (order.theme == Theme::doses && order.question == Question::complete) {
        order.question = Question::all;
    }
    std::optional<Puzzle> best;
    const auto miss = [&order](const Puzzle& puzzle) {
        return std::abs(puzzle.difficulty - order.difficulty) + (is_poison_idle(puzzle) ? idle_poison_miss : 0);
    };
    for (int found = 0; found < candidates && (!best || miss(*best) > near_enough);) {
        Puzzle puzzle{order.question, draw_themed_board(order.theme, random.below(theme_sizes), random)};
        if ((order.question != Question::complete || open_last_organ(puzzle.setup)) && asks_something(puzzle, order)) {
            ++found;
            puzzle.difficulty = difficulty_of(puzzle);
            best = best && miss(*best) <= miss(puzzle) ? best : puzzle;
        }
    }
    return best.value();
}

bool draw_safety(Question question, core::Random& random) {
    constexpr std::uint64_t moves_per_safe_board = 6;
    if (question == Question::starter) {
        return random.below(2) == 0;
    }
    return question == Question::move && random.below(moves_per_safe_board) == 0;
}

} // namespace

Puzzle rated_puzzle(Theme theme, Rating rating, std::uint64_t seed) {
    constexpr std::array questions{Question::move,    Question::complete, Question::move, Question::all,
                                   Question::starter, Question::move,     Question::all};
    const int difficulty = rating.value;
    constexpr int easiest_for_all = 1100;
    core::Random random(seed);
    const Question next = questions.at(static_cast<std::size_t>(rating.answers) % questions.size());
    const Question question = next == Question::all && difficulty < easiest_for_all ? Question::move : next;
    const bool safe = draw_safety(question, random);
    return deal({theme == Theme::any ? random.pick(themes_for(difficulty)) : theme, question, safe, difficulty},
                random);
}

Puzzle daily_puzzle(std::chrono::year_month_day date, std::size_t index) {
    constexpr std::array<Question, daily_length> questions{Question::move, Question::complete, Question::all};
    constexpr std::array<int, daily_length> on_monday{700, 950, 1250};
    constexpr std::array<int, daily_length> rise_per_day{90, 110, 140};
    const std::chrono::sys_days day{date};
    const int days_since_monday = static_cast<int>(std::chrono::weekday{day}.iso_encoding()) - 1;
    const int difficulty = on_monday.at(index) + rise_per_day.at(index) * days_since_monday;
    core::Random random(static_cast<std::uint64_t>(day.time_since_epoch().count()) * daily_length + index);
    return deal({random.pick(themes_for(difficulty)), questions.at(index), false, difficulty}, random);
}

Puzzle rush_puzzle(int solved, core::Random& random) {
    constexpr int hardest = 1700;
    const int difficulty = std::min(450 + 45 * solved, hardest);
    std::vector<Theme> themes = themes_for(difficulty);
    std::erase_if(themes, [](Theme theme) { return theme > Theme::cap && theme != Theme::trees; });
    themes.push_back(Theme::nim);
    const bool safe = draw_safety(Question::move, random);
    return deal({random.pick(themes), Question::move, safe, difficulty}, random);
}

} // namespace nim
