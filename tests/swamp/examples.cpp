#include "examples.hpp"

#include "swamp/names.hpp"

#include <algorithm>
#include <sstream>

using namespace swamp;

namespace test {
namespace {

constexpr std::string_view kind_letters = "fgs";

} // namespace

const Board& pond() {
    static const Board board(Tiles{{{14, 2},
                                    {7, 5},
                                    {12, 3},
                                    {9, 5},
                                    {1, 1},
                                    {18, 3},
                                    {17, 5},
                                    {5, 3},
                                    {8, 5},
                                    {19, 3},
                                    {10, 0},
                                    {16, 5},
                                    {6, 1},
                                    {15, 4},
                                    {3, 0},
                                    {11, 4},
                                    {4, 1},
                                    {2, 2},
                                    {13, 4}}});
    return board;
}

Area area(const std::string& name) {
    return pond().area_named(name).value();
}

std::string names(AreaSet areas) {
    std::string text;
    for (const Area each : areas) {
        text += (text.empty() ? "" : " ") + pond().name_of(each);
    }
    return text;
}

State state_of(const std::string& animals, int players, const Board& board) {
    State state{.players = static_cast<std::uint8_t>(players)};
    std::istringstream words(animals);
    for (std::string word; words >> word;) {
        state.put(board.area_named(word.substr(0, 2)).value(), {.owner = static_cast<Player>(word.at(3) - '0'),
                                                                .kind = all_kinds.at(kind_letters.find(word.at(4))),
                                                                .spent = word.back() == '*'});
    }
    return state;
}

std::string picture(const State& state) {
    std::string text;
    for (const Area each : state.occupied()) {
        const Animal animal = state.at(each).value();
        text += (text.empty() ? "" : " ") + pond().name_of(each) + ":" + std::to_string(index_of(animal.owner)) +
                kind_letters[index_of(animal.kind)] + (animal.spent ? "*" : "");
    }
    return text;
}

Action action(const std::string& text) {
    std::istringstream words(text);
    std::string from;
    std::string verb;
    words >> from >> verb;
    const auto named = std::ranges::find_if(all_verbs, [&](Verb each) { return key_of(each) == verb; });
    Action result{.from = area(from), .verb = all_verbs.at(named - all_verbs.begin())};
    for (std::string step; words >> step; ++result.steps) {
        result.path.at(result.steps) = area(step.substr(0, 2));
        if (step.size() > 2) {
            result.pushes.at(result.steps) = area(step.substr(3));
        }
    }
    return result;
}

Setup setup_of(std::uint64_t seed, std::size_t players, const Format& format) {
    return {.seed = seed, .seats = std::vector<std::optional<Strength>>(players), .format = format};
}

State random_state(core::Random& random, const Board& board, bool teams) {
    const std::size_t players = teams ? players_in_teams : random.between(2, most_players_on(board.size()));
    State state{.players = static_cast<std::uint8_t>(players), .format = {.board = board.size(), .teams = teams}};
    state.to_move = static_cast<Player>(random.below(state.players));
    const auto percent_full = random.between(5, 95);
    for (const Area each : board.areas()) {
        if (random.below(100) < percent_full) {
            const auto kind = random.below(3) == 0 ? static_cast<Kind>(random.between(1, 2)) : Kind::fly;
            state.put(each, {static_cast<Player>(random.below(state.players)), kind, random.below(4) == 0});
        }
    }
    return state;
}

} // namespace test
