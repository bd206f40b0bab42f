#pragma once

#include "swamp/lessons.hpp"

#include <functional>
#include <unordered_map>

namespace test {

/// What can come of the rest of the learner's turn.
struct Outlook {
    std::optional<int> fewest_actions; ///< Before ending the turn; none if the goal is out of reach.
    double chance = 0;                 ///< That a random ready animal making a random action each time meets the goal.
    /// The same for obvious play: any action that gains most at once, and ending the turn when none gains.
    double obvious_chance = 0;
};

/// Every way to play the turn of a `win` or a `save`.
class Answers {
public:
    using Filter = std::function<bool(const swamp::Action&)>;

    /// `lesson` must outlive this. Only the actions that `allows` are tried.
    explicit Answers(const swamp::Lesson& lesson, Filter allows = {});

    /// False if there were too many positions, and then the rest means nothing.
    bool is_complete() const;
    const Outlook& outlook() const { return outlook_; }
    /// The most that `find_raid` needs for any answer.
    std::size_t most_plans() const { return most_plans_; }
    /// A shortest one, with the meals of waiting frogs spelt out. There is one.
    std::vector<swamp::Move> solution();

private:
    struct Hash {
        std::size_t operator()(const swamp::State& state) const;
    };

    Outlook explore(const swamp::State& state);
    std::vector<swamp::Action> choices(const swamp::State& state, swamp::Area from) const;
    swamp::State after(swamp::State state, const swamp::Action& action) const;
    bool is_met_by_ending(swamp::State state);
    /// How well things look at a glance: more animals, fewer enemies, or fewer animals under direct threat.
    int glance(const swamp::State& state) const;

    const swamp::Lesson& lesson_;
    Filter allows_;
    std::unordered_map<swamp::State, Outlook, Hash> known_;
    std::size_t most_plans_ = 0;
    Outlook outlook_;
};

/// The areas and their neighbours.
swamp::AreaSet around(const swamp::Board& board, swamp::AreaSet areas);
/// False only if the first player cannot win so in the rest of this turn.
bool may_win(const swamp::Board& board, const swamp::State& state, swamp::Ending ending);

} // namespace test
