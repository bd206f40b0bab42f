#include "nim_game/words.hpp"

#include "nim/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace nim_game {
namespace {

std::string capitalised(std::string_view word) {
    std::string result(word);
    result.front() = static_cast<char>(result.front() - 'a' + 'A');
    return result;
}

} // namespace

OrganLook organ_look(const nim::Rule& rule, std::size_t organ) {
    constexpr std::array<std::string_view, nim::max_organs> organs{"brain",   "lungs", "liver", "stomach",
                                                                   "kidneys", "guts",  "spleen"};
    const nim::Grip grip = rule.grip(organ);
    if (grip.pumps) {
        return {fmt::format("Chamber {}", organ + 1), "chamber"};
    }
    if (grip.anywhere) {
        return {rule.grip(0).anywhere ? fmt::format("Vein {}", organ + 1) : "Vein", "vein"};
    }
    return {capitalised(organs.at(organ)), std::string(organs.at(organ))};
}

std::string opponent_name(nim::Opponent opponent) {
    if (opponent == nim::Opponent::nim) {
        return "Dr. NIM";
    }
    return opponent == nim::Opponent::human ? "Player 2" : capitalised(nim::key_of(opponent));
}

std::string side_name(const nim::Setup& setup, nim::Side side) {
    if (side == nim::Side::opponent) {
        return opponent_name(setup.opponent);
    }
    return setup.opponent == nim::Opponent::human ? "Player 1" : "You";
}

std::string move_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    if (move.both) {
        return fmt::format("{} from both", move.take);
    }
    const nim::Pile& pile = position[move.pile];
    const std::string name = organ_look(rule, pile.organ).name;
    const std::string organ = name.find(' ') == std::string::npos ? "the " + name : name;
    if (const nim::Count before = pile.drops - move.take - move.after; move.after > 0 && before > 0) {
        return fmt::format("{} from {}, splitting it into {} and {}", move.take, organ, before, move.after);
    }
    return fmt::format("{} from {}", move.take, organ);
}

std::string counts_words(const nim::Position& position) {
    return fmt::to_string(fmt::join(nim::counts_of(position), " "));
}

std::string game_title(const Content& content, const Record& game) {
    if (const std::optional<std::size_t> level = content.level_index(game.origin.level)) {
        return level_title(content, content.campaign.levels[*level], game.origin.mode);
    }
    const nim::Match& match = game.match;
    const nim::Setup classic;
    const bool is_classic = match.setup().piles == classic.piles && match.setup().variant == classic.variant;
    return is_classic ? "Classic" : match.rule().name();
}

std::string level_title(const Content& content, const nim::Level& level, Mode mode) {
    return fmt::format("{}. {}{}", content.level_index(level.id).value_or(0) + 1, level.name,
                       mode == Mode::practice ? ": bonus" : "");
}

} // namespace nim_game
