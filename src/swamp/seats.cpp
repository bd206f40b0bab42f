#include "swamp/seats.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace swamp {
namespace {

/// A person, then the levels.
constexpr auto all_seats = [] {
    std::array<std::optional<Strength>, all_levels.size() + 1> seats{};
    std::ranges::copy(all_levels, seats.begin() + 1);
    return seats;
}();
constexpr std::string_view separators = " ,;:/+-[](){}\"'";

/// Removes the first `count` bytes of `text`, or all that it has, and returns them.
std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

bool is_versus(std::string_view word) {
    const std::string lower = core::lower_case(word);
    return lower == "v" || lower == "vs" || lower == "vs.";
}

} // namespace

std::string_view seat_key(std::optional<Strength> seat) {
    return seat ? key_of(*seat) : "human";
}

std::optional<Strength> seat_named(std::string_view name) {
    std::array<std::string_view, all_seats.size()> keys;
    std::transform(all_seats.begin(), all_seats.end(), keys.begin(), seat_key);
    return all_seats[core::choose_key(tr("what a fault is in", "seat"), name, keys)];
}

Seats parse_seats(std::string_view text) {
    const std::string plain = core::plain_text(text);
    std::string_view rest = plain;
    Seats seats;
    while (rest.find_first_not_of(separators) != std::string_view::npos) {
        const std::string_view gap = take(rest, rest.find_first_not_of(separators));
        const std::string_view word = take(rest, rest.find_first_of(separators));
        const auto is_comma = [](char byte) { return byte == ',' || byte == ';'; };
        if (std::count_if(gap.begin(), gap.end(), is_comma) > (seats.empty() ? 0 : 1)) {
            throw core::InputError(tr("a seat is missing before {text}").with("text", verbatim(core::in_quotes(word))));
        }
        if (!is_versus(word)) {
            seats.push_back(seat_named(word));
        }
    }
    if (seats.size() < min_players || seats.size() > max_players) {
        // Translators: "easy,hard" is typed so in every language.
        throw core::InputError(trn("a game has {least} to {count} seat, such as easy,hard; {text} has {number}",
                                   "a game has {least} to {count} seats, such as easy,hard; {text} has {number}",
                                   max_players)
                                   .with("least", min_players)
                                   .with("text", verbatim(core::in_quotes(core::trimmed(plain))))
                                   .with("number", seats.size()));
    }
    return seats;
}

} // namespace swamp
