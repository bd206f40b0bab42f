#pragma once

#include "cli/flags.hpp"
#include "core/launch.hpp"

/// The flags that every game has.
namespace cli {

inline constexpr const char* game_group = "The game";

/// Adds the flags that choose a game, --seed, and the window's.
void add_game_flags(Flags& flags, core::Launch& launch, const char* seed_help);
/// Adds a command, which opens no window, and so refuses the flags that need one as well as `refused`.
void add_windowless_command(Flags& flags, const char* name, FlagNames refused);
/// The same for one that makes something for players to read, and so takes --lang.
void add_translated_command(Flags& flags, const char* name, FlagNames refused);

} // namespace cli
