#include "difficulty.hpp"

#include "swamp/reach.hpp"

#include <algorithm>

using namespace swamp;

namespace test {
namespace {

constexpr int longest_solution = 6;
constexpr std::size_t most_plans_to_judge = 500;
constexpr double likely = 0.75;
constexpr double rare = 0.005;
constexpr std::array least_points_of_grades{0, 3, 5, 7};

bool is_possible_at_start(const Lesson& puzzle, const Action& choice) {
    if (choice.verb == Verb::displace) {
        return std::ranges::count(distinct_actions(puzzle.board, puzzle.state, choice.from), choice) > 0;
    }
    return destinations(puzzle.board, puzzle.state, choice.from, choice.verb).contains(choice.to());
}

} // namespace

bool Difficulty::is_obvious() const {
    return outlook.obvious_chance >= likely;
}

int Difficulty::points() const {
    return actions + (is_obvious() ? 0 : 2) + int{outlook.obvious_chance == 0} + int{outlook.chance < rare} +
           int{needs_order} + 2 * int{needs_displace};
}

int Difficulty::grade() const {
    return static_cast<int>(
        std::ranges::count_if(least_points_of_grades, [&](int least) { return points() >= least; }));
}

std::optional<Difficulty> difficulty_of(const Lesson& puzzle) {
    Answers answers(puzzle);
    if (!answers.is_complete() || answers.most_plans() > most_plans_to_judge ||
        answers.outlook().fewest_actions.value_or(0) == 0) {
        return std::nullopt;
    }
    Difficulty difficulty{.solution = answers.solution(), .outlook = answers.outlook()};
    std::vector<Action> actions;
    for (const Move& move : difficulty.solution) {
        if (const auto* chosen = std::get_if<Action>(&move)) {
            actions.push_back(*chosen);
        }
    }
    difficulty.actions = static_cast<int>(actions.size());
    if (difficulty.actions > longest_solution) {
        return std::nullopt;
    }
    const auto makes_do_with = [&](const Answers::Filter& allows) {
        return std::ranges::all_of(actions, allows) || Answers(puzzle, allows).outlook().fewest_actions.has_value();
    };
    difficulty.needs_order = !makes_do_with([&](const Action& choice) { return is_possible_at_start(puzzle, choice); });
    difficulty.needs_displace = !makes_do_with([](const Action& choice) { return choice.verb != Verb::displace; });
    return difficulty;
}

} // namespace test
