// What an answer earns in the rated puzzles and in a daily set, and what follows it.

#include "core/calendar.hpp"
#include "nim_game/puzzles/rated.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/words/puzzles.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

ScenePtr daily_sitting(App& app, Date date, std::size_t index, bool is_on_time) {
    const bool is_last = index + 1 == nim::daily_length;
    const Placard placard{"calendar",
                          tr("Daily {number} of {total}").with("number", index + 1).with("total", nim::daily_length),
                          verbatim(core::date_key(date))};
    return puzzle_scene(app, {.puzzle = nim::daily_puzzle(date, index),
                              .placard = [placard] { return Placard(placard); },
                              .on_answer =
                                  [=, &app](bool right) {
                                      app.progress.change([=](Progress& progress) {
                                          mark_daily(progress, date, index, right, is_on_time);
                                      });
                                  },
                              .keeps_answer = true,
                              .has_win = true,
                              .next_label = is_last ? tr("Your result") : tr("Next puzzle"),
                              .next =
                                  [=, &app] {
                                      return is_last ? calendar_scene(app, date)
                                                     : daily_sitting(app, date, index + 1, is_on_time);
                                  }});
}

} // namespace

ScenePtr rated_puzzle_scene(App& app) {
    nim::Puzzle puzzle = waiting_puzzle(app);
    const int difficulty = puzzle.difficulty;
    const auto placard = [&app, difficulty, before = app.progress.get().puzzles.rating.value] {
        const int rating = app.progress.get().puzzles.rating.value;
        const Phrase change = rating == before ? Phrase() : verbatim(fmt::format("({:+})", rating - before));
        return Placard{
            "gauge",
            core::joined({tr("You: {rating}").with("rating", rating_words(app.progress.get().puzzles.rating)), change}),
            tr("This puzzle: {rating}").with("rating", difficulty)};
    };
    const auto rate = [&app, difficulty, seed = app.progress.get().puzzle_seed](bool right) {
        app.progress.change([=](Progress& progress) { mark_rated(progress, seed, difficulty, right); });
    };
    return puzzle_scene(app, {.puzzle = std::move(puzzle),
                              .placard = placard,
                              .on_answer = rate,
                              .next_label = tr("Next puzzle"),
                              .next = [&app] { return rated_puzzle_scene(app); }});
}

ScenePtr daily_scene(App& app, Date date) {
    return daily_sitting(app, date, next_daily(app.progress.get(), date).value_or(0), date == app.today());
}

} // namespace nim_game
