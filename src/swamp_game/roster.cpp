#include "swamp_game/roster.hpp"

#include "core/letters.hpp"
#include "core/person.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/names.hpp"
#include "table/players.hpp"

namespace swamp_game {
namespace {

constexpr std::size_t most_short_letters = 12;

Sitter sitter_of(const swamp::Setup& setup, swamp::Seat seat, const swamp::Game::Person& person) {
    if (const std::optional<swamp::Strength> level = setup.seats.at(index_of(seat))) {
        return {.name = name_of(*level), .naming = Sitter::Naming::other, .portrait = portrait_art(level)};
    }
    const bool has_picture = std::ranges::count(core::player_pictures, person.picture) > 0;
    const std::string portrait = has_picture ? core::picture_art(person.picture) : portrait_art(std::nullopt);
    if (!person.name.empty()) {
        // A file may have been edited to hold more than a name can.
        const std::vector<std::size_t> bounds = core::letter_bounds(person.name);
        const std::size_t end =
            std::min(bounds.at(std::min(bounds.size() - 1, core::max_name_letters)), core::max_name_bytes);
        return {.name = verbatim(core::one_line(person.name.substr(0, end))),
                .naming = Sitter::Naming::own_name,
                .portrait = portrait};
    }
    // At a distance only a computer has a picture and no name.
    if (setup.viewpoint.is_distant && has_picture) {
        return {.name = tr("seat", "Computer"), .naming = Sitter::Naming::other, .portrait = portrait};
    }
    if (swamp::only_person(setup) == seat) {
        return {.name = tr("player", "You"), .naming = Sitter::Naming::other, .portrait = portrait};
    }
    return {.name = name_of(seat), .naming = Sitter::Naming::colour, .portrait = portrait};
}

} // namespace

Roster::Roster(const swamp::Setup& setup, const swamp::Game::Origin& origin) {
    for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
        const swamp::Seat place = static_cast<swamp::Seat>(seat);
        Sitter sitter =
            sitter_of(setup, place, seat < origin.people.size() ? origin.people[seat] : swamp::Game::Person());
        const bool is_shared = setup.seats[seat] && std::ranges::count(setup.seats, setup.seats[seat]) > 1;
        const bool is_long = core::letter_count(sitter.name.english()) > most_short_letters;
        sitter.short_name = is_shared || is_long ? name_of(place) : sitter.name;
        sitters_.push_back(std::move(sitter));
    }
}

} // namespace swamp_game
