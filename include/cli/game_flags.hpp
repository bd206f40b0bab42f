#pragma once

#include "cli/flags.hpp"
#include "core/launch.hpp"

/// The flags that every game has.
namespace cli {

inline constexpr const char* game_group = "The game";
inline constexpr const char* window_group = "The window";

inline constexpr Flag seed_flag{"--seed", "N", game_group, "Make the same random choices every time"};
inline constexpr Flag continue_flag{"--continue", nullptr, game_group, "Go straight to the saved game"};
inline constexpr Flag size_flag{"--size", "WxH", window_group, "From 800x450 to 7680x4320"};
inline constexpr Flag fullscreen_flag{"--fullscreen", nullptr, window_group, "Fill the screen"};
inline constexpr Flag mute_flag{"--mute", nullptr, window_group, "Start without sound"};

/// Throws core::InputError.
core::Launch read_launch(const Flags& flags);
/// Throws core::InputError if a flag was given that needs a window, which no command opens.
void refuse_window_flags(const Flags& flags);

} // namespace cli
