#include "nim_game/exam/sitting.hpp"

#include "core/calendar.hpp"
#include "table/ids.hpp"
#include "table/record_codec.hpp"

#include <algorithm>

namespace nim_game {
namespace {

bool is_open(const std::optional<Sitting>& sitting) {
    return sitting && standing_of(*sitting) == nim::ExamStanding::open;
}

/// Changes the progress only if, as it is on disk, this is still the game in progress.
void change_while_playing(App& app, const std::string& id, const core::Ledger<Progress>::Edit& edit) {
    app.progress.change([id, edit](Progress& progress) {
        if (is_open(progress.exam) && progress.exam->game == id) {
            edit(progress);
        }
    });
}

void deal(App& app, const Sitting& sitting) {
    if (!app.table.peek(sitting.game)) {
        nim::Setup setup = board_of(sitting);
        setup.starter = sitting.to_deal.value();
        Record game{{nim::Match(setup), {}}, {Mode::exam}};
        game.saved_at = core::time_now();
        app.table.library().save(sitting.game, table::record_json(game), table::Shelf::unplayed, true);
    }
    change_while_playing(app, sitting.game, [](Progress& progress) { progress.exam->to_deal.reset(); });
}

bool is_one_unaided_try(const Record& game) {
    return !game.helped && game.earlier.empty() && game.later.empty();
}

/// None while it is still being played.
std::optional<ExamMark> mark_of(const std::string& id, const std::optional<Record>& game) {
    if (!game || !is_one_unaided_try(*game)) {
        return ExamMark{.game = id};
    }
    if (const std::optional<nim::Side> winner = game->match.winner()) {
        return ExamMark{.game = id, .won = winner == nim::Side::player, .slip = nim::slip_in(game->match)};
    }
    return std::nullopt;
}

} // namespace

std::size_t wins_in(const Sitting& sitting) {
    return static_cast<std::size_t>(std::ranges::count_if(sitting.marks, &ExamMark::won));
}

nim::ExamStanding standing_of(const Sitting& sitting) {
    return nim::exam_standing(wins_in(sitting), sitting.marks.size() - wins_in(sitting));
}

nim::Setup board_of(const Sitting& sitting) {
    return nim::exam_boards(sitting.seed).at(sitting.marks.size());
}

void begin_sitting(App& app) {
    app.progress.change([fresh = app.random.next()](Progress& progress) {
        if (!is_open(progress.exam)) {
            // The last seed goes into the next, so that launching with the same --seed brings no boards back.
            progress.exam = Sitting{.seed = core::Random(progress.exam ? progress.exam->seed : 0).next() ^ fresh};
        }
    });
}

bool begin_board(App& app, const Sitting& shown, nim::Side starter) {
    const std::string id = table::fresh_id();
    app.progress.change([shown, id, starter](Progress& progress) {
        if (progress.exam == shown && shown.game.empty()) {
            progress.exam->game = id;
            progress.exam->to_deal = starter;
        }
    });
    settle_exam(app);
    return counts_for_exam(app, id) && app.table.open(id);
}

void settle_exam(App& app) {
    const std::optional<Sitting> sitting = app.progress.get().exam;
    if (!is_open(sitting) || sitting->game.empty()) {
        return;
    }
    if (sitting->to_deal) {
        deal(app, *sitting);
    }
    const std::optional<ExamMark> mark = mark_of(sitting->game, app.table.peek(sitting->game));
    if (!mark) {
        return;
    }
    change_while_playing(app, mark->game, [mark = *mark, date = core::date_key(app.today())](Progress& progress) {
        progress.exam->marks.push_back(mark);
        progress.exam->game.clear();
        if (standing_of(*progress.exam) == nim::ExamStanding::passed && !progress.diploma) {
            progress.diploma = true;
            progress.diploma_date = date;
        }
    });
}

void refresh_exam(App& app) {
    app.progress.refresh();
    settle_exam(app);
}

bool counts_for_exam(const App& app, const std::string& id) {
    const std::optional<Sitting>& sitting = app.progress.get().exam;
    return sitting && (sitting->game == id || std::ranges::count(sitting->marks, id, &ExamMark::game) > 0);
}

bool is_second_try(const App& app, const std::string& id, const Record& game) {
    const std::optional<Sitting>& sitting = app.progress.get().exam;
    return game.origin.mode == Mode::exam && is_open(sitting) && !counts_for_exam(app, id) &&
           game.match.setup().piles == board_of(*sitting).piles;
}

Record out_of_exam(Record game) {
    if (game.origin.mode == Mode::exam) {
        game.origin = {Mode::custom};
    }
    return game;
}

} // namespace nim_game
