#include "nim_game/puzzles/rated.hpp"

#include "nim/puzzles/rating.hpp"

#include <algorithm>

namespace nim_game {

nim::Puzzle waiting_puzzle(App& app) {
    app.progress.change([fresh = std::max<std::uint64_t>(1, app.random.next())](Progress& progress) {
        progress.puzzle_seed = progress.puzzle_seed == 0 ? fresh : progress.puzzle_seed;
    });
    const Progress& progress = app.progress.get();
    return nim::rated_puzzle(progress.puzzles.theme, progress.puzzles.rating, progress.puzzle_seed);
}

void mark_rated(Progress& progress, std::uint64_t seed, int difficulty, bool right) {
    // Only the first answer counts, which may have come from another copy of the program.
    if (progress.puzzle_seed == seed) {
        progress.puzzle_seed = 0;
        progress.puzzles.rating = nim::after_answer(progress.puzzles.rating, difficulty, right);
        progress.streak = right ? progress.streak + 1 : 0;
        progress.best_streak = std::max(progress.best_streak, progress.streak);
        progress.puzzles_solved += right ? 1 : 0;
    }
}

} // namespace nim_game
