#include "swamp/opening.hpp"

#include "core/error.hpp"
#include "core/random.hpp"

#include <algorithm>

namespace swamp {
namespace {

int richness_of(const Board& board, Home home) {
    constexpr int lily_worth = 3;
    const AreaSet areas = board.areas_of(home);
    return (areas & board.areas_of(Terrain::dirt)).size() + lily_worth * (areas & board.areas_of(Terrain::lily)).size();
}

/// Of the ways to spread the homes round the rim, the first in which the richest and the poorest differ least.
std::vector<Home> most_even_homes(const Board& board, std::size_t players) {
    const auto richness = [&board](Home home) { return richness_of(board, home); };
    const auto gap_in = [&](const std::vector<Home>& homes) {
        const auto [poorest, richest] = std::ranges::minmax(homes, {}, richness);
        return richness(richest) - richness(poorest);
    };
    std::vector<std::vector<Home>> ways;
    for (std::size_t first = 0; first < board.home_count(); ++first) {
        ways.push_back(board.homes_from(static_cast<Home>(first), players));
    }
    return *std::ranges::min_element(ways, {}, gap_in);
}

/// Any order is as likely as another, but for teams, which must take turns.
template <typename Item>
void draw_order(std::vector<Item>& items, const Format& format, core::Random lot) {
    if (format.teams) {
        std::ranges::rotate(items, items.begin() + static_cast<std::ptrdiff_t>(lot.below(items.size())));
    } else {
        lot.shuffle(items);
    }
}

} // namespace

std::vector<Seat> order_of_play(const Setup& setup) {
    if (setup.first && index_of(*setup.first) >= setup.seats.size()) {
        throw core::InputError(
            tr("seat {number} is empty, and cannot move first").with("number", index_of(*setup.first) + 1));
    }
    std::vector<Seat> order;
    while (order.size() < setup.seats.size()) {
        order.push_back(static_cast<Seat>(order.size()));
    }
    // Other numbers than those that shuffled the tiles.
    draw_order(order, setup.format, core::Random(~setup.seed));
    std::ranges::rotate(order, std::ranges::find(order, setup.first.value_or(order.front())));
    return order;
}

Position opening_of(const Setup& setup, const Board& board) {
    const std::size_t players = setup.seats.size();
    // Play runs against the order of setting up, so the last player begins.
    Position position{.state = {.players = static_cast<std::uint8_t>(players),
                                .to_move = static_cast<Player>(players - 1),
                                .format = setup.format}};
    if (setup.format.start == Start::fair) {
        std::vector<Home> homes = most_even_homes(board, players);
        draw_order(homes, setup.format, core::Random(core::Random(~setup.seed).next()));
        std::ranges::copy(homes, position.homes.begin());
        position.phase = Phase::flies;
    }
    return position;
}

} // namespace swamp
