#pragma once

#include "core/phrase.hpp"
#include "swamp_game/presets.hpp"

namespace swamp_game {

Phrase name_of(Preset preset);
/// What it is good for, in one line.
Phrase description_of(Preset preset);
/// Its preset's, or "Custom".
Phrase name_of(const swamp::Format& format);
Phrase name_of(swamp::BoardSize size);
Phrase name_of(swamp::Finish ending);
Phrase name_of(swamp::Start start);
/// "Board 7", and the format unless that is Classic.
Phrase title_of(const swamp::Setup& setup);

/// "First to 25 captures wins".
Phrase aim_of(const swamp::Format& format, std::size_t players);
/// How a game is won and how it starts, in a few sentences.
Phrase summary_of(const swamp::Format& format, std::size_t players);
/// What the player to move should know of the format in the first round; empty in Classic.
Phrase introduction_to(const swamp::Match& match);

} // namespace swamp_game
