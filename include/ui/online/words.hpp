#pragma once

#include "online/entry.hpp"
#include "table/distant_table.hpp"

// What both games say of distant play. Nothing that a server writes is shown, but for nicknames.

namespace ui {

Phrase words_of(online::Reaction reaction);
std::string art_of(online::Reaction reaction);
/// The nickname, or what stands in for one.
Phrase name_of(const online::Chair& chair);
std::string art_of(const online::Chair& chair);

/// Empty for what the player need not be told.
Phrase words_of(const online::Happening& happening, const online::Membership& member);
/// Empty while all is well.
Phrase words_of(online::Health health);
Phrase words_of(online::Entry::Failure failure, std::string_view server);
Phrase no_network_words();
/// Of an invitation that is for another of `table::programs`.
Phrase other_game_words(std::string_view program);

/// Whom the game waits for, as a sentence. Empty if that is this screen, or nobody.
Phrase waiting_words(const online::Membership& member, const table::Standing& standing);
/// "Your turn!", "Waiting for Ann", "Ann resigned". Empty for a game that has ended by the rules.
Phrase standing_words(const online::Membership& member, const table::Standing& standing);
/// "vs Ann", "Ann, Bo".
Phrase company_words(const online::Membership& member);
/// "Ann resigned. You win!"
Phrase concession_words(const online::Membership& member, const table::Outcome& outcome);

} // namespace ui
