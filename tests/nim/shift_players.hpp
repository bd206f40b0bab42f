#pragma once

#include "nim/charts.hpp"
#include "nim/shift/shift.hpp"

#include <algorithm>
#include <vector>

namespace test {

enum class Knowledge {
    nim_sum,     ///< Plain Nim and the cap. It takes any other organ to be worth its drops.
    one_chart,   ///< It also works out one condition on each board, and keeps none.
    kept_charts, ///< The same, but it keeps them for the rest of the shift.
    everything
};

/// A simulated player of the Night Shift. It guesses only where a board has a condition that it does not know.
struct ShiftPlayer {
    Knowledge knowledge = Knowledge::everything;
    int slips_per_hundred = 0; ///< Decisions that it makes at random.
    bool uses_tools = false;
    bool is_bold = false; ///< It admits the critical patient, and not the one with fewer unknown conditions.
};

/// Plays one shift to its end.
class ShiftRun {
public:
    ShiftRun(const ShiftPlayer& player, std::uint64_t seed, int grade)
        : player_(player), shift_({.seed = seed, .grade = grade}), random_(~seed) {
        while (!shift_.is_decided()) {
            treat();
        }
    }

    const nim::Shift& shift() const { return shift_; }

private:
    using Kind = nim::Deed::Kind;

    /// All trees are one condition, and so is Rising Dose.
    static std::vector<nim::Condition> conditions_in(const nim::Setup& setup) {
        std::vector<nim::Condition> conditions = nim::conditions_of(setup.variant, setup.piles.size());
        conditions.resize(setup.piles.size(), {nim::Ailment::octal});
        for (nim::Condition& condition : conditions) {
            condition.numbers.resize(condition.ailment == nim::Ailment::capillaries ? 0 : condition.numbers.size());
        }
        return conditions;
    }

    bool knows(const nim::Condition& condition) const {
        return player_.knowledge == Knowledge::everything || condition.ailment <= nim::Ailment::capped ||
               std::ranges::count(known_, condition) + std::ranges::count(reported_, condition) > 0;
    }

    /// The organs whose worths it cannot tell.
    std::vector<std::size_t> unknown_in(const nim::Setup& setup) const {
        std::vector<std::size_t> organs;
        const std::vector<nim::Condition> conditions = conditions_in(setup);
        for (std::size_t organ = 0; organ < conditions.size(); ++organ) {
            if (!knows(conditions[organ])) {
                organs.push_back(organ);
            }
        }
        return organs;
    }

    /// Those of them that still have a move.
    std::vector<std::size_t> unknown_now() const {
        if (player_.knowledge == Knowledge::everything) {
            return {};
        }
        const nim::Match& match = shift_.match();
        std::vector<std::size_t> organs = unknown_in(match.setup());
        std::erase_if(organs, [&](std::size_t organ) {
            return std::ranges::none_of(match.position(), [&](const nim::Pile& pile) {
                return pile.organ == organ && match.rule().grip(organ).can_move(pile);
            });
        });
        return organs;
    }

    bool looks_safe(const nim::Position& position) const {
        const nim::Rule& rule = shift_.match().rule();
        const std::vector<std::size_t> unknown = unknown_now();
        if (unknown.empty() || shift_.is_in_use(nim::Tool::plate) || rule.is_over(position)) {
            return rule.is_safe(position);
        }
        nim::Count sum = 0;
        for (const nim::Pile& pile : position) {
            const bool is_guessed = std::ranges::count(unknown, pile.organ) > 0 && rule.grip(pile.organ).can_move(pile);
            sum ^= is_guessed ? pile.drops : rule.value(pile).value_or(0);
        }
        return sum == 0;
    }

    bool slips() { return random_.below(100) < static_cast<std::uint64_t>(player_.slips_per_hundred); }

    bool use(nim::Tool tool, std::size_t organ = 0) {
        const nim::Deed deed{.kind = Kind::use, .index = organ, .tool = tool};
        const bool is_used = player_.uses_tools && shift_.allows(deed);
        if (is_used) {
            shift_.perform(deed);
        }
        return is_used;
    }

    void prepare() {
        const std::vector<nim::Condition> conditions = conditions_in(shift_.patient().setup);
        if (player_.knowledge != Knowledge::nim_sum && !unknown_now().empty()) {
            known_.push_back(conditions[unknown_now().front()]);
        }
        for (const std::size_t organ : unknown_now()) {
            if (!knows(conditions[organ]) && use(nim::Tool::report, organ)) {
                reported_.push_back(conditions[organ]);
            }
        }
        if (unknown_now().size() == 1) {
            use(nim::Tool::tourniquet, unknown_now().front());
        }
    }

    /// On a board that it knows to be lost, it changes the board.
    void rescue() {
        for (const nim::Tool tool : {nim::Tool::transfusion, nim::Tool::tourniquet}) {
            for (std::size_t organ = 0; organ < shift_.match().setup().piles.size(); ++organ) {
                if (unknown_now().empty() && looks_safe(shift_.match().position())) {
                    use(tool, organ);
                }
            }
        }
    }

    void move() {
        rescue();
        if (!unknown_now().empty() && !use(nim::Tool::plate)) {
            use(nim::Tool::opinion);
        }
        const nim::Match& match = shift_.match();
        std::vector<nim::Move> moves = match.rule().legal_moves(match.position());
        if (const std::optional<std::size_t> organ = shift_.organ_in_opinion()) {
            std::erase_if(moves, [&](const nim::Move& each) { return match.position()[each.pile].organ != organ; });
        }
        std::vector<nim::Move> good = moves;
        std::erase_if(good,
                      [&](const nim::Move& each) { return !looks_safe(match.rule().after(match.position(), each)); });
        shift_.perform({.kind = Kind::move, .move = random_.pick(slips() || good.empty() ? moves : good)});
    }

    void treat() {
        if (player_.knowledge == Knowledge::one_chart || !nim::terms_of(shift_.log().grade).has_notebook) {
            known_.clear();
        }
        const auto& [routine, critical] = shift_.offers();
        const bool dares = player_.is_bold || unknown_in(critical.setup).size() < unknown_in(routine.setup).size();
        shift_.perform({.kind = Kind::admit, .index = dares ? 1U : 0U});
        prepare();
        const nim::Match& match = shift_.match();
        const bool has_listened = !unknown_now().empty() && use(nim::Tool::stethoscope);
        const bool is_safe = has_listened ? match.rule().is_safe(match.position()) : looks_safe(match.position());
        shift_.perform({.kind = (slips() ? random_.below(2) == 0 : is_safe) ? Kind::second : Kind::first});
        while (shift_.stage() == nim::Shift::Stage::playing) {
            shift_.allows({.kind = Kind::finish}) ? shift_.perform({.kind = Kind::finish}) : move();
        }
        if (!shift_.is_decided()) {
            shift_.perform({.kind = Kind::go_on});
        }
    }

    ShiftPlayer player_;
    nim::Shift shift_;
    core::Random random_;
    std::vector<nim::Condition> known_;
    std::vector<nim::Condition> reported_;
};

/// How many shifts, from seed 0 up, have gone each way.
struct ShiftTally {
    int runs = 0;
    int wins = 0;
    int saved = 0; ///< Patients.
    int moves = 0; ///< The player's own.
    std::array<int, nim::shift_length / nim::patients_per_floor> floors_passed{};
};

inline ShiftTally simulate_shifts(const ShiftPlayer& player, int grade, int runs) {
    ShiftTally tally{.runs = runs};
    for (int seed = 0; seed < runs; ++seed) {
        const nim::Shift shift = ShiftRun(player, static_cast<std::uint64_t>(seed), grade).shift();
        tally.wins += shift.is_won() ? 1 : 0;
        tally.saved += static_cast<int>(std::ranges::count(shift.visits(), true, &nim::Shift::Visit::is_won));
        tally.moves += static_cast<int>(std::ranges::count(shift.log().deeds, nim::Deed::Kind::move, &nim::Deed::kind));
        for (std::size_t floor = 0; floor < shift.floor() + (shift.is_won() ? 1 : 0); ++floor) {
            ++tally.floors_passed.at(floor);
        }
    }
    return tally;
}

} // namespace test
