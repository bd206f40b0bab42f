// Mines assets/swamp/text/puzzles.json, as docs/swamp-puzzles.md describes.

#include "swamp/army_text.hpp"
#include "swamp/difficulty.hpp"
#include "swamp/move_text.hpp"
#include "swamp/names.hpp"
#include "swamp/raid.hpp"
#include "swamp/real_games.hpp"
#include "swamp/seats.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

namespace {

using namespace swamp;
using namespace test;

constexpr std::array<std::array<Strength, 2>, 6> pairings{{{Strength::easy, Strength::easy},
                                                           {Strength::easy, Strength::medium},
                                                           {Strength::medium, Strength::medium},
                                                           {Strength::medium, Strength::easy},
                                                           {Strength::easy, Strength::hard},
                                                           {Strength::hard, Strength::medium}}};

/// A goal, and what is asked of its puzzles.
struct Theme {
    Aim aim;
    Ending ending;
    int in_each_grade;
    int most_ready;
    std::uint64_t last_seed; ///< A common goal needs fewer games.
    std::string_view json;
};

constexpr std::array themes{Theme{Aim::win, Ending::elimination, 4, 8, UINT64_MAX, R"({"win": "elimination"})"},
                            Theme{Aim::win, Ending::areas, 4, 8, 900, R"({"win": "areas"})"},
                            Theme{Aim::save, Ending::none, 8, 4, UINT64_MAX, R"({"save": "all"})"}};
constexpr int most_ready_in_first_grade = 3;

struct Candidate {
    Lesson puzzle;
    Difficulty difficulty;
    const Theme* theme;
    /// What the solution's actions are, such as "frog move, capturing".
    std::multiset<std::string> motifs;
};

/// A quick test that spares most positions the search. No puzzle has a second goal within reach to muddle it.
bool is_promising(const Theme& theme, const Board& board, const State& state) {
    if (state.ready().size() > theme.most_ready) {
        return false;
    }
    for (const Ending ending : {Ending::elimination, Ending::areas}) {
        if (may_win(board, state, ending) != (ending == theme.ending)) {
            return false;
        }
    }
    if (theme.aim == Aim::win) {
        return true;
    }
    State passed = state;
    end_turn(passed);
    const AreaSet enemies = passed.of(passed.to_move);
    const bool may_be_outgrown = enemies.size() + (enemies & passed.of(Kind::fly)).size() >= passed.areas_to_win();
    return !may_be_outgrown && !find_raid(board, passed).actions.empty();
}

/// The first grade has little to choose from, and length alone does not earn one of the upper two.
bool suits_its_grade(const State& state, const Difficulty& difficulty) {
    if (difficulty.grade() == 1) {
        return state.ready().size() <= most_ready_in_first_grade;
    }
    return difficulty.grade() == 2 || !difficulty.is_obvious() || difficulty.needs_displace;
}

std::multiset<std::string> motifs_of(const Lesson& puzzle) {
    std::multiset<std::string> motifs;
    State state = puzzle.state;
    for (const Move& move : puzzle.solution) {
        if (const auto* action = std::get_if<Action>(&move)) {
            motifs.insert(fmt::format("{} {}{}", key_of(state.kind_at(action->from)), key_of(action->verb),
                                      victims_of(puzzle.board, state, *action).empty() ? "" : ", capturing"));
            apply(puzzle.board, state, *action);
        }
    }
    return motifs;
}

void mine(std::uint64_t seed, std::vector<Candidate>& candidates) {
    const auto [first, second] = pairings[static_cast<std::size_t>(seed % pairings.size())];
    const Match game = real_game({.seed = seed, .seats = {first, second}});
    for (std::size_t count = 0; count < game.moves().size(); ++count) {
        const State state = as_puzzle(game.position_at(count).state);
        for (const Theme& theme : themes) {
            if (seed > theme.last_seed || game.position_at(count).phase != Phase::play ||
                !is_promising(theme, game.board(), state)) {
                continue;
            }
            Lesson puzzle{.id = fmt::format("{}-{}-{}-{}", key_of(first), key_of(second), seed, count),
                          .board = game.board(),
                          .state = state,
                          .goal = {.aim = theme.aim, .ending = theme.ending},
                          .source = Source{game.setup(), count}};
            const std::optional<Difficulty> difficulty = difficulty_of(puzzle);
            if (difficulty && suits_its_grade(state, *difficulty)) {
                puzzle.solution = difficulty->solution;
                puzzle.grade = difficulty->grade();
                candidates.push_back({puzzle, *difficulty, &theme, motifs_of(puzzle)});
            }
        }
    }
}

/// Lower is better: a solution unlike those chosen so far, few animals to take in, and in the last grade, points.
int cost_of(const Candidate& candidate, const std::vector<Candidate>& chosen) {
    int repeats = 0;
    int shared = 0;
    for (const Candidate& other : chosen) {
        if (other.theme == candidate.theme) {
            repeats += int{other.motifs == candidate.motifs};
            for (const std::string& motif : candidate.motifs) {
                shared += int{other.motifs.contains(motif)};
            }
        }
    }
    const State& state = candidate.puzzle.state;
    // An animal that is the only one ready leaves little to find.
    const int plainness = state.ready().size() == 1 ? 16 : 0;
    const int challenge = candidate.puzzle.grade == hardest_grade ? 6 * candidate.difficulty.points() : 0;
    return 40 * repeats + 4 * shared / candidate.difficulty.actions + state.occupied().size() + plainness - challenge;
}

/// Takes one candidate, and drops the others from its game.
void choose(const Theme& theme, int grade, std::vector<Candidate>& candidates, std::vector<Candidate>& chosen) {
    const Candidate* best = nullptr;
    int least_cost = INT32_MAX;
    for (const Candidate& candidate : candidates) {
        if (candidate.theme == &theme && candidate.puzzle.grade == grade && cost_of(candidate, chosen) < least_cost) {
            best = &candidate;
            least_cost = cost_of(candidate, chosen);
        }
    }
    if (best == nullptr) {
        throw std::runtime_error(fmt::format("too few games for grade {} of {}", grade, theme.json));
    }
    chosen.push_back(*best);
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return candidate.puzzle.source->setup == chosen.back().puzzle.source->setup;
    });
}

std::vector<Candidate> collection_of(std::vector<Candidate> candidates) {
    std::vector<Candidate> chosen;
    // The hardest are the scarcest, so they have first call on a game.
    for (int grade = hardest_grade; grade >= 1; --grade) {
        for (const Theme& theme : themes) {
            for (int count = 0; count < theme.in_each_grade; ++count) {
                choose(theme, grade, candidates, chosen);
            }
        }
    }
    std::ranges::stable_sort(chosen, {}, [](const Candidate& candidate) {
        return std::pair(candidate.difficulty.points(), -candidate.difficulty.outlook.chance);
    });
    return chosen;
}

std::string entry_of(const Candidate& candidate) {
    const Lesson& puzzle = candidate.puzzle;
    const Source& source = puzzle.source.value();
    std::vector<std::string> moves;
    for (const Move& move : puzzle.solution) {
        moves.push_back(move_text(puzzle.board, move));
    }
    return fmt::format(R"(    {{"id": "{}", "grade": {}, "goal": {}, "seed": {}, "levels": "{},{}", "move": {},
     "red": "{}",
     "blue": "{}",
     "solution": ["{}"]}})",
                       puzzle.id, puzzle.grade, candidate.theme->json, source.setup.seed,
                       seat_key(source.setup.seats[0]), seat_key(source.setup.seats[1]), source.move_count,
                       army_text(puzzle.board, puzzle.state, Player{0}),
                       army_text(puzzle.board, puzzle.state, Player{1}), fmt::join(moves, R"(", ")"));
}

void write(const std::string& path, const std::vector<Candidate>& chosen) {
    std::vector<std::string> entries(chosen.size());
    std::ranges::transform(chosen, entries.begin(), entry_of);
    std::ofstream file(path, std::ios::binary);
    if (!(file << fmt::format("{{\n  \"puzzles\": [\n{}\n  ]\n}}\n", fmt::join(entries, ",\n")) << std::flush)) {
        throw std::runtime_error("cannot write " + path);
    }
}

void print_yield(const std::vector<Candidate>& candidates) {
    for (const Theme& theme : themes) {
        std::map<int, int> by_grade;
        for (const Candidate& candidate : candidates) {
            by_grade[candidate.puzzle.grade] += int{candidate.theme == &theme};
        }
        fmt::print("Candidates by grade for {}: {}\n", theme.json, by_grade);
    }
}

void print_measures(const std::vector<Candidate>& chosen) {
    fmt::print("\n| Puzzle | Goal | Grade | Points | Ready | Actions | Random | Obvious | Order | Displace |\n"
               "|---|---|---|---|---|---|---|---|---|---|\n");
    for (const auto& [puzzle, difficulty, theme, motifs] : chosen) {
        fmt::print("| {} | {} | {} | {} | {} | {} | {:.2f}% | {:.0f}% | {} | {} |\n", puzzle.id, theme->json,
                   puzzle.grade, difficulty.points(), puzzle.state.ready().size(), difficulty.actions,
                   100 * difficulty.outlook.chance, 100 * difficulty.outlook.obvious_chance, difficulty.needs_order,
                   difficulty.needs_displace);
    }
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Mines Swamp's puzzles from games between its levels");
    std::string path;
    std::uint64_t games = 4000;
    app.add_option("file", path, "To write")->required();
    app.add_option("--games", games, "Their seeds count from 1")->check(CLI::Range(1, 1'000'000));
    CLI11_PARSE(app, argc, argv);

    try {
        std::vector<Candidate> candidates;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            mine(seed, candidates);
        }
        print_yield(candidates);
        const std::vector<Candidate> chosen = collection_of(std::move(candidates));
        write(path, chosen);
        print_measures(chosen);
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
