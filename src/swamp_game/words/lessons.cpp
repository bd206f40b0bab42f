#include "swamp_game/words/lessons.hpp"

#include "swamp_game/words/names.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

LessonWords words_of_puzzle(const swamp::Lesson& puzzle) {
    const Phrase grade = tr("Grade: {grade}.").with("grade", name_of_grade(puzzle.grade));
    if (puzzle.goal.aim == swamp::Aim::save) {
        const bool can_exchange = !puzzle.state.ready(swamp::Kind::snake).empty();
        return {.title = tr("Save them all"),
                .text = core::joined({grade, tr("Blue moves next, with every animal."),
                                      can_exchange ? tr("You may not give up a snake by Exchange.") : Phrase()}),
                .task = tr("End your turn so that Blue can capture nothing."),
                .praise = tr("All safe! Blue goes hungry.")};
    }
    const bool counts = swamp::is_won_on_areas(puzzle);
    return {.title = tr("Win this turn"),
            .text = core::joined({grade, tr("Animals that are asleep have acted already.")}),
            .task = counts ? trn("End this turn with {count} animal.", "End this turn with {count} animals.",
                                 swamp::areas_to_win_on(swamp::BoardSize::small))
                           : tr("Capture all of Blue's animals in this turn."),
            .praise = tr("That wins the game!"),
            .counts_areas = counts};
}

Phrase correction_of_action(const swamp::Lesson& lesson, const swamp::Match& match) {
    const swamp::Action* made = std::get_if<swamp::Action>(&match.moves().back());
    if (made == nullptr) {
        return tr("Not quite: that ended the turn.");
    }
    if (lesson.solution.size() > 1) {
        return tr("Not quite: now it cannot be done.");
    }
    if (made->verb == lesson.goal.verb) {
        return tr("Not quite: the right action, but not there.");
    }
    // Translators: both are names of actions, such as Evolve.
    return tr("Not quite: that was {made}. Choose {wanted} on the card first.")
        .with("made", name_of(made->verb))
        .with("wanted", name_of(lesson.goal.verb));
}

} // namespace

LessonWords words_of(const swamp::Lesson& lesson) {
    if (lesson.grade > 0) {
        return words_of_puzzle(lesson);
    }
    return {.title = core::authored(lesson.title),
            .text = core::authored(lesson.text),
            .task = core::authored(lesson.task),
            .praise = core::authored(lesson.praise),
            .counts_areas = lesson.goal.ending == swamp::Ending::areas};
}

Phrase name_of_grade(int grade) {
    static const std::array<Phrase, swamp::hardest_grade> names{tr("puzzles", "Gentle"), tr("puzzles", "Tricky"),
                                                                tr("puzzles", "Tough"), tr("puzzles", "Fiendish")};
    return names.at(static_cast<std::size_t>(grade - 1));
}

Phrase place_in(Course course, std::size_t index, std::size_t count) {
    const std::array places{tr("Lesson {number}/{total}"), tr("Strategy {number}/{total}"),
                            tr("Puzzle {number}/{total}")};
    return Phrase(places.at(static_cast<std::size_t>(course))).with("number", index + 1).with("total", count);
}

std::string status_in(Course course, std::size_t index, std::size_t count) {
    constexpr std::array<std::string_view, 3> names{"lesson", "strategy", "puzzle"};
    return fmt::format("{} {} of {}", names.at(static_cast<std::size_t>(course)), index + 1, count);
}

Phrase correction_for(const swamp::Lesson& lesson, const swamp::Match& match) {
    switch (lesson.goal.aim) {
    case swamp::Aim::action: return correction_of_action(lesson, match);
    case swamp::Aim::home: return tr("Not quite: there is a better home.");
    case swamp::Aim::win: return tr("Not quite: that does not win in this turn.");
    case swamp::Aim::save: break;
    }
    return swamp::refutation(lesson, match).empty() ? tr("Not quite: that gives up an animal.")
                                                    : tr("Not quite: see what Blue can do!");
}

} // namespace swamp_game
