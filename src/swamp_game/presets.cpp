#include "swamp_game/presets.hpp"

#include <algorithm>

namespace swamp_game {
namespace {

using swamp::BoardSize;

void resize_table(swamp::Setup& setup, std::size_t seats) {
    setup.seats.resize(seats, swamp::Strength::easy);
    if (setup.first && index_of(*setup.first) >= seats) {
        setup.first.reset();
    }
}

} // namespace

std::string_view key_of(Preset preset) {
    constexpr std::array<std::string_view, all_presets.size()> keys{"classic", "feast", "teams", "large", "huge"};
    return keys.at(static_cast<std::size_t>(preset));
}

swamp::Format format_of(Preset preset) {
    if (preset == Preset::classic) {
        return {};
    }
    swamp::Format format{.ending = swamp::Finish::feast, .start = swamp::Start::fair, .teams = preset == Preset::teams};
    if (preset == Preset::large || preset == Preset::huge) {
        format.board = preset == Preset::large ? BoardSize::large : BoardSize::huge;
    }
    return format;
}

std::optional<Preset> preset_of(const swamp::Format& format) {
    const auto found = std::ranges::find(all_presets, format, [](Preset preset) { return format_of(preset); });
    return found == all_presets.end() ? std::nullopt : std::optional(*found);
}

void choose_preset(swamp::Setup& setup, Preset preset) {
    setup.format = format_of(preset);
    if (setup.format.board != BoardSize::small) {
        resize_table(setup, swamp::most_players_on(setup.format.board));
    }
    seat_for_format(setup);
}

void seat_for_format(swamp::Setup& setup) {
    resize_table(setup, setup.format.teams ? swamp::players_in_teams
                                           : std::min(setup.seats.size(), swamp::most_players_on(setup.format.board)));
}

void choose_seat_count(swamp::Setup& setup, std::size_t seats) {
    if (setup.format == swamp::Format() && setup.seats.size() == swamp::min_players && seats > swamp::min_players) {
        setup.format = format_of(Preset::feast);
    }
    setup.format.board = std::max(setup.format.board, swamp::smallest_board_for(seats));
    setup.format.teams = setup.format.teams && seats == swamp::players_in_teams;
    resize_table(setup, seats);
}

} // namespace swamp_game
