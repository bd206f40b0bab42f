#pragma once

#include "swamp/match.hpp"

// How New game keeps a setup's seats and its format in step.

namespace swamp_game {

/// A format that has a name.
enum class Preset : std::uint8_t { classic, feast, teams, large, huge };

inline constexpr std::array all_presets{Preset::classic, Preset::feast, Preset::teams, Preset::large, Preset::huge};

/// Its name among pictures and controls.
std::string_view key_of(Preset preset);
swamp::Format format_of(Preset preset);
std::optional<Preset> preset_of(const swamp::Format& format);

/// Takes the preset's format, and as many seats as it is meant for.
void choose_preset(swamp::Setup& setup, Preset preset);
/// Adds or drops as few seats as the format demands.
void seat_for_format(swamp::Setup& setup);
/// Changes as little of the format as so many seats demand. As Classic gets a third seat, it gives way to Feast.
void choose_seat_count(swamp::Setup& setup, std::size_t seats);

} // namespace swamp_game
