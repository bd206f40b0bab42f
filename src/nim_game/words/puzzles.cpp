#include "nim_game/words/puzzles.hpp"

#include "core/calendar.hpp"
#include "nim_game/words/organs.hpp"

namespace nim_game {

Phrase name_of(nim::Theme theme) {
    const std::array<Phrase, nim::all_themes.size()> names{tr("theme", "Everything"),
                                                           tr("Plain Nim"),
                                                           tr("Poisoned Drop"),
                                                           name_of(nim::Ailment::capped),
                                                           tr("Circulation"),
                                                           tr("Bypass"),
                                                           tr("theme", "Clots"),
                                                           name_of(nim::Ailment::subtract),
                                                           name_of(nim::Ailment::grundy),
                                                           tr("Rising Dose"),
                                                           name_of(nim::Ailment::capillaries),
                                                           tr("theme", "Mixed conditions")};
    return names.at(static_cast<std::size_t>(theme));
}

Phrase rating_words(nim::Rating rating) {
    // Translators: a rating that is still a first guess.
    return rating.is_settled() ? numeral(rating.value) : tr("{rating}?").with("rating", rating.value);
}

Phrase question_banner(nim::Question question) {
    const std::array banners{tr("FIND THE WIN"), tr("FIND EVERY WIN"), tr("WHO STARTS?"), tr("MAKE IT SAFE")};
    return banners.at(static_cast<std::size_t>(question));
}

Phrase solution_words(const nim::Puzzle& puzzle) {
    if (puzzle.question == nim::Question::complete) {
        const nim::Count drops = nim::completions(puzzle).front();
        return trn("With {count} drop in the last organ, the board is safe to leave.",
                   "With {count} drops in the last organ, the board is safe to leave.", drops);
    }
    const nim::Match board = nim::board_of(puzzle);
    const std::vector<nim::Move> wins = nim::distinct_wins(board.rule(), board.position());
    if (wins.empty()) {
        return tr("This board was safe to leave. No move wins it, so the answer was to go second.");
    }
    return core::joined(
        {tr("A winning move was: {move}.").with("move", move_gist(board.rule(), board.position(), wins.front())),
         split_words(board.rule(), board.position(), wins.front())});
}

Phrase month_words(std::chrono::year_month month) {
    const std::array names{tr("January"),      tr("February"), tr("March"),    tr("April"),
                           tr("month", "May"), tr("June"),     tr("July"),     tr("August"),
                           tr("September"),    tr("October"),  tr("November"), tr("December")};
    return tr("{month} {year}")
        .with("month", names.at(static_cast<unsigned>(month.month()) - 1))
        .with("year", static_cast<int>(month.year()));
}

Phrase weekday_words(std::size_t day) {
    const std::array names{tr("Monday", "Mo"), tr("Tuesday", "Tu"),  tr("Wednesday", "We"), tr("Thursday", "Th"),
                           tr("Friday", "Fr"), tr("Saturday", "Sa"), tr("Sunday", "Su")};
    return names.at(day);
}

Phrase standing_words(DayStanding standing) {
    const std::array words{tr("daily set", "Not begun"), tr("daily set", "Begun"), tr("daily set", "Solved later"),
                           tr("daily set", "Solved")};
    return words.at(static_cast<std::size_t>(standing));
}

Phrase streak_words(int days) {
    return trn("{count} day in a row", "{count} days in a row", days);
}

Phrase daily_summary(const Progress& progress, Date date, Date today) {
    constexpr int most_misses_shown = 9;
    std::vector<Phrase> lines{tr("Dr. NIM daily {date}").with("date", verbatim(core::date_key(date)))};
    for (const DailyMark& mark : marks_on(progress, date)) {
        std::string marks;
        for (int miss = 0; miss < std::min(mark.misses, most_misses_shown); ++miss) {
            marks += "❌";
        }
        lines.push_back(verbatim(marks + (mark.solved ? "✅" : "⬜")));
    }
    if (date == today && standing_on(progress, date) == DayStanding::solved) {
        lines.push_back(streak_words(day_streak(progress, today)));
    }
    return core::joined(std::move(lines), "\n");
}

} // namespace nim_game
