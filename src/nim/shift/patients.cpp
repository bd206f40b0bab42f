#include "nim/shift/patients.hpp"

#include "nim/ideas.hpp"
#include "nim/patterns.hpp"
#include "nim/prescriptions.hpp"

#include <algorithm>

namespace nim {
namespace {

/// A kind of board.
struct Case {
    std::size_t organs = 0;
    std::size_t afflicted = 0;  ///< Organs with a condition that the nim-sum alone does not solve.
    std::size_t conditions = 0; ///< Different ones among those.
    Count fewest_drops = 0;
    Count most_drops = 0;
};

/// Routine, then critical.
constexpr std::array<std::array<Case, 2>, shift_length> cases{{
    {{{3, 0, 0, 2, 7}, {2, 1, 1, 3, 7}}},
    {{{2, 1, 1, 3, 7}, {3, 1, 1, 3, 8}}},
    {{{3, 1, 1, 3, 7}, {3, 2, 1, 4, 8}}},
    {{{3, 1, 1, 4, 10}, {3, 2, 2, 4, 9}}},
    {{{3, 2, 1, 4, 10}, {3, 2, 2, 5, 11}}},
    {{{3, 2, 2, 4, 10}, {3, 3, 3, 5, 11}}},
    {{{4, 2, 1, 4, 11}, {4, 3, 2, 5, 11}}},
    {{{4, 2, 2, 5, 12}, {4, 3, 3, 5, 12}}},
    {{{4, 3, 3, 5, 12}, {4, 4, 4, 6, 13}}},
}};
constexpr std::size_t rising_dose_step = 4;
constexpr Count biggest_shift_tree = 12;

core::Random stream_of(std::uint64_t seed, std::initializer_list<std::uint64_t> path) {
    core::Random random(seed);
    for (const std::uint64_t part : path) {
        random.mix(part);
    }
    return random;
}

/// The conditions that are going round. There are few in one night, so that a chart pays more than once.
std::vector<Condition> outbreak(std::uint64_t seed, int grade, std::size_t floor) {
    core::Random random = stream_of(seed, {static_cast<std::uint64_t>(grade)});
    std::vector<Condition> conditions{draw_prescription(2, 5, random),
                                      {.ailment = Ailment::capillaries},
                                      {.ailment = random.below(2) == 0 ? Ailment::dawson : Ailment::kayles}};
    if (floor >= 1) {
        conditions.insert(conditions.end(), {draw_prescription(3, 6, random), {.ailment = Ailment::grundy}});
    }
    if (floor >= 2) {
        const Ailment other_clot = conditions[2].ailment == Ailment::dawson ? Ailment::kayles : Ailment::dawson;
        conditions.insert(conditions.end(), {{.ailment = other_clot}, {.ailment = Ailment::capillaries}});
    }
    return conditions;
}

/// The first of the pool is sure to be among them if it `leads`.
std::vector<Condition> draw_conditions(const Case& kind, std::vector<Condition> pool, bool leads,
                                       core::Random& random) {
    std::vector<Condition> conditions;
    while (conditions.size() < kind.conditions) {
        conditions.push_back(leads && conditions.empty() ? pool.front() : random.pick(pool));
        std::erase(pool, conditions.back());
    }
    while (conditions.size() < kind.afflicted) {
        conditions.push_back(Condition(conditions.front()));
    }
    while (conditions.size() < kind.organs) {
        const bool is_capped = kind.afflicted > 0 && kind.organs > 2 && random.below(4) == 0;
        conditions.push_back(is_capped ? Condition{Ailment::capped, {random.between(2, 4)}} : Condition{});
    }
    random.shuffle(conditions);
    return conditions;
}

/// Neither luck nor plain Nim's method should get the first decision right, and every organ should be in play. Nor
/// should a win be just the cutting down of a plain organ.
bool is_worth_playing(const Setup& setup, bool safe) {
    constexpr std::size_t moves_per_win = 4;
    const std::shared_ptr<const Rule> rule = make_rule(setup.variant);
    const Position position = position_of(setup.piles);
    const auto can_move = [&](const Pile& pile) { return rule->grip(pile.organ).can_move(pile); };
    const auto is_plain = [&](const Move& move) { return rule->lens_on(position[move.pile]).bags_drops(); };
    if (rule->is_safe(position) != safe || !std::ranges::all_of(position, can_move) ||
        unpaired(setup.piles).size() != setup.piles.size()) {
        return false;
    }
    const std::vector<Move> wins = rule->winning_moves(position);
    return wins.size() * moves_per_win <= rule->legal_moves(position).size() &&
           (setup.variant.kind == RuleKind::plain ||
            (std::ranges::none_of(wins, is_plain) && idea_named("new-method")(*rule, position)));
}

Count draw_drops(const Case& kind, Count extra_drops, const Condition& condition, core::Random& random) {
    // Worths are small, and a plain organ that outweighed them would give the answer away.
    constexpr Count biggest_plain = 6;
    const Count most = kind.most_drops + extra_drops;
    if (condition.ailment == Ailment::plain) {
        return kind.afflicted == 0 ? random.between(kind.fewest_drops, most) : random.between(1, biggest_plain);
    }
    return random.between(kind.fewest_drops + 1,
                          condition.ailment == Ailment::capillaries ? std::min(most, biggest_shift_tree) : most);
}

/// With the first condition of the pool, unless no good board is found that has it.
Setup draw_case(const Case& kind, Count extra_drops, const std::vector<Condition>& pool, core::Random& random) {
    constexpr int attempts_per_draw = 40;
    constexpr int led_draws = 4;
    const bool safe = random.below(3) == 0;
    for (int draw = 0;; ++draw) {
        const std::vector<Condition> conditions = draw_conditions(kind, pool, draw < led_draws, random);
        for (int attempt = 0; attempt < attempts_per_draw; ++attempt) {
            Setup setup{.piles = {}};
            for (const Condition& condition : conditions) {
                setup.piles.push_back(draw_drops(kind, extra_drops, condition, random));
            }
            setup.variant = with_trees(variant_with(conditions), setup.piles, random);
            if (is_worth_playing(setup, safe)) {
                return setup;
            }
        }
    }
}

Reward draw_reward(bool is_critical, std::size_t step, const GradeTerms& terms, core::Random& random) {
    constexpr int points_per_floor = 10;
    Reward reward{.points = points_per_floor * static_cast<int>(step / patients_per_floor + 1) * (is_critical ? 2 : 1)};
    if (step + 1 == shift_length) {
        return reward;
    }
    if (is_critical && step == 2 * patients_per_floor - 1) {
        reward.life = true;
    } else if (is_critical) {
        reward.tool = random.pick(std::vector{Tool::plate, Tool::transfusion, Tool::tourniquet});
    } else if (terms.routine_pays) {
        reward.tool = random.pick(std::vector{Tool::stethoscope, Tool::opinion, Tool::report});
    }
    return reward;
}

Opponent host_at(std::size_t step) {
    constexpr std::array hosts{Opponent::nurse, Opponent::resident, Opponent::surgeon};
    return step + 1 == shift_length ? Opponent::nim : hosts.at(step / patients_per_floor);
}

} // namespace

std::string_view key_of(Tool tool) {
    constexpr std::array<std::string_view, all_tools.size()> keys{"stethoscope", "opinion",     "plate",
                                                                  "report",      "transfusion", "tourniquet"};
    return keys.at(static_cast<std::size_t>(tool));
}

GradeTerms terms_of(int grade) {
    return {.lives = grade >= 4 ? 2 : 3,
            .extra_drops = grade >= 2 ? 4U : 0U,
            .routine_pays = grade < 3,
            .has_notebook = grade < top_grade};
}

std::array<Patient, 2> patients_at(std::uint64_t seed, int grade, std::size_t step, std::size_t attempt) {
    const GradeTerms terms = terms_of(grade);
    std::vector<Condition> pool = outbreak(seed, grade, step / patients_per_floor);
    // The conditions take turns to lead, so that neither the two offers nor two steps running are alike.
    const std::size_t turn = static_cast<std::size_t>(seed % pool.size()) + 2 * (step + attempt);
    std::ranges::rotate(pool, pool.begin() + static_cast<std::ptrdiff_t>(turn % pool.size()));
    core::Random random = stream_of(seed, {static_cast<std::uint64_t>(grade), step, attempt});
    std::array<Patient, 2> patients;
    for (std::size_t which = 0; which < patients.size(); ++which) {
        Patient& patient = patients.at(which);
        patient.is_critical = which == 1;
        if (step == rising_dose_step && !patient.is_critical && random.below(2) == 0) {
            patient.setup = {.piles = {random.between(14, 24 + terms.extra_drops)},
                             .variant = {.kind = RuleKind::fibonacci}};
        } else {
            patient.setup = draw_case(cases.at(step).at(which), terms.extra_drops, pool, random);
        }
        std::ranges::rotate(pool, pool.begin() + 1);
        patient.setup.opponent = host_at(step);
        patient.setup.perfect = patient.setup.opponent != Opponent::nim;
        patient.setup.varied = true;
        patient.setup.seed = random.next();
        patient.reward = draw_reward(patient.is_critical, step, terms, random);
    }
    return patients;
}

std::uint64_t weekly_seed(std::chrono::year_month_day date) {
    using std::chrono::sys_days;
    // A week belongs to the year of its Thursday.
    const int days_to_thursday = 4 - static_cast<int>(std::chrono::weekday(sys_days(date)).iso_encoding());
    const sys_days thursday = sys_days(date) + std::chrono::days(days_to_thursday);
    const std::chrono::year year = std::chrono::year_month_day(thursday).year();
    const std::chrono::days into_year = thursday - sys_days(year / std::chrono::January / 1);
    return static_cast<std::uint64_t>(static_cast<int>(year) * 100 + into_year.count() / 7 + 1);
}

} // namespace nim
