#include "nim_game/words/classroom.hpp"

#include "core/error.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/online/words.hpp"

#include <algorithm>

namespace nim_game {

const school::ReadyLesson* ready_lesson_of(const Content& content, const school::Assignment& assignment) {
    const auto found = std::ranges::find(content.ready_lessons, assignment.title, &school::ReadyLesson::name);
    return found == content.ready_lessons.end() ? nullptr : &*found;
}

Phrase title_of(const Content& content, const school::Assignment& assignment) {
    if (ready_lesson_of(content, assignment) != nullptr) {
        return core::authored(assignment.title);
    }
    return assignment.title.empty() ? tr("one with no title", "Assignment") : verbatim(assignment.title);
}

Phrase title_in(const Content& content, std::string_view line) {
    try {
        return title_of(content, school::parse_assignment(line));
    } catch (const core::InputError&) {
        return title_of(content, {});
    }
}

Phrase name_of(const Content& content, const school::Task& task) {
    if (task.kind == school::TaskKind::lab) {
        return tr("Lab: {name}").with("name", idea_name(content, task.lab));
    }
    if (task.kind == school::TaskKind::level) {
        const nim::Level& level = content.campaign.levels[content.level_index(task.level).value()];
        return tr("Level: {name}").with("name", core::authored(level.name));
    }
    const Phrase rule = task.setup.variant == nim::Variant{} ? Phrase() : nim::make_rule(task.setup.variant)->name();
    // Translators: here and in its like, {board} is such as 3-5-7, perhaps with the name of a rule.
    return (task.kind == school::TaskKind::board ? tr("Game: {board}") : tr("Puzzle: {board}"))
        .with("board", core::joined({pattern_words(task.setup.piles), rule}, ", "));
}

Phrase numbered_name(const Content& content, const school::Assignment& assignment, std::size_t task) {
    return tr("task", "{number}. {name}")
        .with("number", task + 1)
        .with("name", name_of(content, assignment.tasks[task]));
}

Phrase idea_name(const Content& content, nim::Skill idea) {
    return core::authored(content.lesson(idea).name);
}

Phrase name_of(school::Aids aids) {
    switch (aids) {
    case school::Aids::all: return tr("aids", "Hints, undo, X-ray");
    case school::Aids::bags: return tr("aids", "Only the X-ray's bags");
    case school::Aids::none: break;
    }
    return tr("aids", "None");
}

Phrase standing_words(const school::Mark& mark, school::TaskKind kind) {
    switch (mark.stage) {
    case school::Stage::unaided: return tr("a task", "Done alone");
    case school::Stage::helped:
        return kind == school::TaskKind::puzzle ? tr("a task", "Done at a later try") : tr("a task", "Done with help");
    case school::Stage::assisted:
    case school::Stage::begun: return mark.is_stuck() ? tr("a task", "Stuck") : tr("a task", "Begun");
    case school::Stage::untouched: break;
    }
    return tr("a task", "Not begun");
}

Phrase progress_words(const school::Marks& marks) {
    return tr("tasks", "{number} of {total} done")
        .with("number", school::count_done(marks))
        .with("total", marks.size());
}

Phrase game_words(const school::Pairing& game) {
    Phrase words = tr("a pupil's game", "Playing {name}");
    if (game.result != school::GameResult::playing) {
        words = game.result == school::GameResult::won ? tr("a pupil's game", "Beat {name}")
                                                       : tr("a pupil's game", "Lost to {name}");
    }
    return std::move(words).with("name", verbatim(game.partner));
}

Phrase hurdle_words(const Content& content, const std::optional<school::Hurdle>& hurdle) {
    if (!hurdle) {
        return tr("Nobody is stuck.");
    }
    // Translators: here and in its like, {idea} is the name of a page of the notebook, such as Twins.
    return (hurdle->is_past
                ? trn("Nobody is stuck now. The hardest idea was {idea}, for {count} pupil.",
                      "Nobody is stuck now. The hardest idea was {idea}, for {count} pupils.", hurdle->pupils)
                : trn("Most stuck on: {idea} ({count} pupil). See task {number}.",
                      "Most stuck on: {idea} ({count} pupils). See task {number}.", hurdle->pupils))
        .with("idea", idea_name(content, hurdle->idea))
        .with("number", hurdle->task + 1);
}

Phrase words_of(school::Failure failure, std::string_view server) {
    using Usual = online::Entry::Failure;
    switch (failure) {
    case school::Failure::unreachable: return ui::words_of(Usual::unreachable, server);
    case school::Failure::busy: return ui::words_of(Usual::busy, server);
    case school::Failure::not_a_server: return ui::words_of(Usual::not_a_server, server);
    case school::Failure::no_class:
        return tr("{server} has no class with that code. It may be mistyped, or the class may have ended.")
            .with("server", verbatim(online::short_address(server)));
    case school::Failure::wrong_token: return tr("That link is not the teacher's key to this class.");
    case school::Failure::name_taken: return tr("Someone in the class has that nickname. Choose another.");
    case school::Failure::full:
        return trn("The class is full: it has {count} pupil.", "The class is full: it has {count} pupils.",
                   school::max_pupils);
    case school::Failure::refused: break;
    }
    return ui::words_of(Usual::refused, server);
}

Phrase unopened_words(const core::InputError& error) {
    return tr("That assignment cannot be opened: {cause}.").with("cause", error.cause());
}

} // namespace nim_game
