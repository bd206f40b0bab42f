#include "nim/puzzles.hpp"

#include "nim/boards.hpp"

#include <array>

namespace nim {
namespace {

constexpr std::uint64_t boards_per_safe_one = 5;
constexpr int first_twist_streak = 12;
constexpr int monday_streak = 6;
constexpr int streak_per_weekday = 2;

struct Stage {
    int from_streak = 0;
    Variant variant;
    BoardShape shape;
};

constexpr std::array<Stage, 8> plain_stages{{
    {0, {}, {2, 2, 1, 5}},
    {2, {}, {2, 3, 1, 4}},
    {4, {}, {3, 3, 1, 7}},
    {7, {}, {3, 4, 1, 9}},
    {10, {}, {3, 4, 2, 15}},
    {14, {}, {4, 5, 3, 15}},
    {18, {}, {5, 5, 5, 23}},
    {24, {}, {5, 7, 8, 31}},
}};

constexpr std::array<Stage, 8> twists{{
    // Small piles, since misère differs only in the ending.
    {first_twist_streak, {.misere = true}, {3, 5, 1, 3}},
    {first_twist_streak, {.max_take = 3}, {2, 3, 4, 15}},
    {16, {.max_take = 5}, {3, 4, 6, 23}},
    {16, {.kind = RuleKind::staircase}, {3, 5, 1, 6}},
    {16, {.kind = RuleKind::wythoff}, {2, 2, 3, 20}},
    {20, {.kind = RuleKind::kayles}, {2, 3, 2, 9}},
    {24, {.misere = true, .max_take = 3}, {3, 4, 4, 15}},
    {24, {.misere = true}, {4, 6, 1, 15}},
}};

Stage stage_for(int streak, core::Random& random) {
    if (streak >= first_twist_streak && random.below(2) == 0) {
        std::vector<Stage> open(twists.begin(), twists.end());
        std::erase_if(open, [streak](const Stage& twist) { return twist.from_streak > streak; });
        return random.pick(open);
    }
    Stage reached = plain_stages.front();
    for (const Stage& stage : plain_stages) {
        if (stage.from_streak <= streak) {
            reached = stage;
        }
    }
    return reached;
}

} // namespace

Setup streak_puzzle(int streak, core::Random& random) {
    const Stage stage = stage_for(streak, random);
    const bool safe = random.below(boards_per_safe_one) == 0;
    const std::shared_ptr<const Rule> rule = make_rule(stage.variant);
    while (true) {
        const Counts piles = draw_board(stage.shape, stage.variant, random);
        if (rule->is_safe(position_of(piles)) == safe) {
            return {.piles = piles, .variant = stage.variant};
        }
    }
}

Setup daily_puzzle(std::chrono::year_month_day date) {
    const std::chrono::sys_days day{date};
    core::Random random(static_cast<std::uint64_t>(day.time_since_epoch().count()));
    // Like a newspaper's crossword, it grows harder through the week.
    const int days_since_monday = static_cast<int>(std::chrono::weekday{day}.iso_encoding()) - 1;
    return streak_puzzle(monday_streak + streak_per_weekday * days_since_monday, random);
}

bool solves(const Rule& rule, const Position& position, const std::optional<Move>& answer) {
    if (!answer) {
        return rule.is_safe(position);
    }
    return rule.is_legal(position, *answer) && rule.is_safe(rule.after(position, *answer));
}

} // namespace nim
