#pragma once

#include "core/error.hpp"
#include "nim_game/content.hpp"
#include "school/query.hpp"
#include "school/roll.hpp"

namespace nim_game {

/// Null unless it has the title of one.
const school::ReadyLesson* ready_lesson_of(const Content& content, const school::Assignment& assignment);
Phrase title_of(const Content& content, const school::Assignment& assignment);
/// The same from its line, which may be unreadable.
Phrase title_in(const Content& content, std::string_view line);

/// "Lab: Twins", "Puzzle: 4-9". The assignment is fitted.
Phrase name_of(const Content& content, const school::Task& task);
/// "3. Lab: Twins".
Phrase numbered_name(const Content& content, const school::Assignment& assignment, std::size_t task);
Phrase idea_name(const Content& content, nim::Skill idea);

Phrase name_of(school::Aids aids);
/// "Done alone".
Phrase standing_words(const school::Mark& mark, school::TaskKind kind = school::TaskKind::level);
/// "3 of 10 done".
Phrase progress_words(const school::Marks& marks);
/// "Playing Bo", "Beat Bo".
Phrase game_words(const school::Pairing& game);
Phrase hurdle_words(const Content& content, const std::optional<school::Hurdle>& hurdle);

Phrase words_of(school::Failure failure, std::string_view server);

/// Why an assignment cannot be opened.
Phrase unopened_words(const core::InputError& error);

} // namespace nim_game
