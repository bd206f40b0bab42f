#include "nim_game/shift/keeping.hpp"

#include "core/error.hpp"

namespace nim_game {
namespace {

std::optional<SavedShift> saved_form(const nim::Shift& shift) {
    if (shift.stage() == nim::Shift::Stage::over) {
        return std::nullopt;
    }
    SavedShift saved{.seed = shift.log().seed, .grade = shift.log().grade};
    std::ranges::transform(shift.log().deeds, std::back_inserter(saved.deeds), nim::deed_text);
    return saved;
}

nim::Shift replayed(const SavedShift& saved) {
    if (saved.grade < 1 || saved.grade > nim::top_grade) {
        throw core::InputError(tr("there is no grade {number}").with("number", saved.grade));
    }
    nim::ShiftLog log{.seed = saved.seed, .grade = saved.grade};
    std::ranges::transform(saved.deeds, std::back_inserter(log.deeds), nim::parse_deed);
    return nim::Shift(log);
}

/// A file may spell its deeds in another case.
bool is_saved_as(const SavedShift& saved, const nim::Shift& shift) {
    const nim::ShiftLog& log = shift.log();
    try {
        return saved.seed == log.seed && saved.grade == log.grade &&
               std::ranges::equal(saved.deeds, log.deeds, {}, nim::parse_deed);
    } catch (const core::InputError&) {
        return false;
    }
}

void credit(ShiftRecord& record, const nim::Shift& before, const nim::Shift& after) {
    const std::size_t grade = static_cast<std::size_t>(after.log().grade - 1);
    record.best.at(grade) = std::max(record.best.at(grade), after.score());
    if (after.log().seed == record.week) {
        record.week_best.at(grade) = std::max(record.week_best.at(grade), after.score());
    }
    if (after.is_won() && !before.is_won()) {
        ++record.wins;
        record.grade_won = std::max(record.grade_won, after.log().grade);
    }
}

} // namespace

nim::Shift begin_shift(App& app, std::uint64_t seed, int grade) {
    nim::Shift shift({.seed = seed, .grade = grade});
    app.progress.change(
        [saved = saved_form(shift), is_weekly = seed == nim::weekly_seed(app.today()), seed](Progress& progress) {
            ShiftRecord& record = progress.shift;
            record.open = saved;
            record.is_latest = true;
            if (is_weekly && std::exchange(record.week, seed) != seed) {
                record.week_best = {};
            }
        });
    return shift;
}

std::optional<nim::Shift> saved_shift(App& app) {
    app.progress.refresh();
    const std::optional<SavedShift>& saved = app.progress.get().shift.open;
    if (!saved) {
        app.context.notices.tell(tr("There is no shift to continue."));
        return std::nullopt;
    }
    try {
        return replayed(*saved);
    } catch (const core::InputError& error) {
        app.context.notices.tell(tr("The saved shift cannot be continued: {cause}.").with("cause", error.cause()));
        return std::nullopt;
    }
}

bool commit(App& app, nim::Shift& shift, const nim::Deed& deed) {
    nim::Shift after = shift;
    after.perform(deed);
    app.progress.change([before = shift, after](Progress& progress) {
        ShiftRecord& record = progress.shift;
        if (record.open && is_saved_as(*record.open, before)) {
            record.open = saved_form(after);
            record.is_latest = true;
            credit(record, before, after);
        }
    });
    if (app.progress.get().shift.open != saved_form(after)) {
        app.context.notices.tell(tr("This shift has gone on in another window."));
        return false;
    }
    shift.perform(deed);
    return true;
}

bool continues_shift(App& app) {
    const ShiftRecord& record = app.progress.get().shift;
    return record.open && (record.is_latest || !app.table.can_resume());
}

void put_shift_aside(App& app) {
    if (app.progress.get().shift.is_latest) {
        app.progress.change([](Progress& progress) { progress.shift.is_latest = false; });
    }
}

int open_grade(const App& app) {
    return app.context.preferences.is_on(setting::all_levels)
               ? nim::top_grade
               : std::min(app.progress.get().shift.grade_won + 1, nim::top_grade);
}

} // namespace nim_game
