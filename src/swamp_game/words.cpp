#include "swamp_game/words.hpp"

#include "swamp/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace swamp_game {
namespace {

using swamp::Kind;
using swamp::Verb;

struct Wording {
    Kind kind;
    Verb verb;
    std::string_view help;
    std::string_view obstacle;
};

constexpr std::array<Wording, 12> wordings{{
    {Kind::fly, Verb::move, "One step to an empty area.", "This fly is boxed in."},
    {Kind::fly, Verb::evolve, "Step onto a lily pad and become a frog.", "No empty lily pad is next to this fly."},
    {Kind::fly, Verb::double_up, "From dirt, add a fly on the dirt next door.",
     "It must stand on dirt, with empty dirt next to it."},
    {Kind::fly, Verb::no_action, "Stay where it is.", ""},
    {Kind::frog, Verb::move, "Jump two steps. Eats a fly that it lands on.", "This frog has nowhere to land."},
    {Kind::frog, Verb::evolve, "Jump into water and become a snake.", "No free water is two steps away."},
    {Kind::frog, Verb::devolve, "One step, which may eat. Becomes a fly.", "This frog has nowhere to step."},
    {Kind::frog, Verb::eat, "Stay, and eat every enemy fly next door.", ""},
    {Kind::snake, Verb::move, "Exactly three steps. Eats a fly or a frog.", "No path of three steps is clear."},
    {Kind::snake, Verb::devolve, "Up to two steps, which may eat. Becomes a frog.", ""},
    {Kind::snake, Verb::displace, "Push enemy flies aside. Becomes a frog.", "No enemy fly is within its reach."},
    {Kind::snake, Verb::exchange, "Reach an enemy snake. Both leave the board.", "No enemy snake is within its reach."},
}};

const Wording& wording_of(Kind kind, Verb verb) {
    return *std::ranges::find_if(wordings,
                                 [=](const Wording& entry) { return entry.kind == kind && entry.verb == verb; });
}

std::string_view past_of(Verb verb) {
    constexpr std::array<std::string_view, 8> words{"moved",    "evolved", "doubled",   "waited",
                                                    "devolved", "ate",     "displaced", "exchanged"};
    return words.at(static_cast<std::size_t>(verb));
}

int captures_by(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    return match.position_at(move + 1).state.captures.at(index_of(before.to_move)) -
           before.captures.at(index_of(before.to_move));
}

std::string tally_of(const swamp::Match& match, std::size_t first, std::size_t end, std::size_t most_deeds) {
    std::array<int, swamp::all_verbs.size()> counts{};
    int captures = 0;
    for (std::size_t move = first; move < end; ++move) {
        captures += captures_by(match, move);
        if (const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move])) {
            ++counts.at(static_cast<std::size_t>(action->verb));
        }
    }
    std::vector<std::string> deeds;
    if (captures > 0) {
        deeds.push_back(fmt::format("captured\u00a0{}", captures));
    }
    for (const Verb verb : {Verb::displace, Verb::evolve, Verb::double_up, Verb::devolve, Verb::move}) {
        if (const int count = counts.at(static_cast<std::size_t>(verb)); count > 0 && deeds.size() < most_deeds) {
            deeds.push_back(fmt::format("{}\u00a0{}", past_of(verb), count));
        }
    }
    std::string text = deeds.empty() ? "waited" : fmt::to_string(fmt::join(deeds, ", "));
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

} // namespace

std::string_view name_of(swamp::Seat seat) {
    constexpr std::array<std::string_view, swamp::max_players> names{"Red", "Blue", "Yellow", "Purple"};
    return names.at(index_of(seat));
}

std::string_view name_of(Kind kind) {
    constexpr std::array<std::string_view, 3> names{"Fly", "Frog", "Snake"};
    return names.at(index_of(kind));
}

std::string_view name_of(Verb verb) {
    constexpr std::array<std::string_view, 8> names{"Move",    "Evolve", "Double",   "Wait",
                                                    "Devolve", "Eat",    "Displace", "Exchange"};
    return names.at(static_cast<std::size_t>(verb));
}

std::string_view name_of(std::optional<swamp::Strength> level) {
    constexpr std::array<std::string_view, 3> names{"Easy", "Medium", "Hard"};
    return level ? names.at(static_cast<std::size_t>(*level)) : "Person";
}

std::string_view name_of(const swamp::Match& match, swamp::Player player) {
    return name_of(match.seat_of(player));
}

std::optional<swamp::Seat> only_person(const swamp::Setup& setup) {
    const auto is_person = [](const std::optional<swamp::Strength>& level) { return !level; };
    if (std::ranges::count_if(setup.seats, is_person) != 1) {
        return std::nullopt;
    }
    return static_cast<swamp::Seat>(std::ranges::find_if(setup.seats, is_person) - setup.seats.begin());
}

std::string count_of(int count, Kind kind) {
    constexpr std::array<std::string_view, 3> plurals{"flies", "frogs", "snakes"};
    return fmt::format("{} {}", count, count == 1 ? swamp::key_of(kind) : plurals.at(index_of(kind)));
}

std::string captures_of(const swamp::State& state, swamp::Player player) {
    const int count = state.captures.at(index_of(player));
    return fmt::format("{} capture{}", count, count == 1 ? "" : "s");
}

std::string_view help_for(Kind kind, Verb verb) {
    return wording_of(kind, verb).help;
}

std::string_view obstacle_to(Kind kind, Verb verb) {
    return wording_of(kind, verb).obstacle;
}

std::string label_of(const swamp::Board& board, const swamp::State& state, const swamp::Action& action) {
    const std::string name(name_of(action.verb));
    if (action.verb == Verb::displace || action.verb == Verb::exchange) {
        return name;
    }
    const int victims = swamp::victims_of(board, state, action).size();
    if (action.verb == Verb::eat) {
        return victims == 0 ? "Wait" : "Eat " + count_of(victims, Kind::fly);
    }
    return victims == 0 ? name : name + " and eat";
}

std::string advice_for(const swamp::Match& match, const swamp::Move& move) {
    if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
        return fmt::format("Try this {}: {}{}", swamp::key_of(match.state().at(action->from).value().kind),
                           label_of(match.board(), match.state(), *action),
                           action->steps == 0 ? "." : ", along the arrow.");
    }
    if (std::holds_alternative<swamp::EndTurn>(move)) {
        return "The rest are well placed. End the turn.";
    }
    return std::holds_alternative<swamp::TakeHome>(move) ? "Try the blue home." : "Try a fly on the blue area.";
}

std::string account_of(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    const std::string_view who = name_of(match, before.to_move);
    const int captures = captures_by(match, move);
    const std::string catches = captures == 0 ? "" : fmt::format(" and captured {}", captures);
    const swamp::Move& made = match.moves()[move];
    if (const swamp::Action* action = std::get_if<swamp::Action>(&made)) {
        const Verb verb = action->verb == Verb::eat ? Verb::no_action : action->verb;
        return fmt::format("{}'s {} {}{}.", who, swamp::key_of(before.at(action->from).value().kind), past_of(verb),
                           catches);
    }
    if (std::holds_alternative<swamp::EndTurn>(made)) {
        return fmt::format("{} let the rest wait{}.", who, catches);
    }
    return fmt::format("{} {}.", who, std::holds_alternative<swamp::TakeHome>(made) ? "chose a home" : "placed a fly");
}

std::string last_turn_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_deeds) {
    const auto is_theirs = [&](std::size_t move) {
        const swamp::Position& before = match.position_at(move);
        return before.phase == swamp::Phase::play && before.state.to_move == player;
    };
    std::size_t end = shown;
    while (end > 0 && !is_theirs(end - 1)) {
        --end;
    }
    std::size_t first = end;
    while (first > 0 && is_theirs(first - 1) &&
           match.position_at(first - 1).state.round == match.position_at(end - 1).state.round) {
        --first;
    }
    return first == end ? "" : tally_of(match, first, end, most_deeds);
}

std::string status_of(const swamp::Match& match, const swamp::Position& position) {
    const swamp::State& state = position.state;
    if (position.phase == swamp::Phase::over) {
        const std::vector<swamp::Player> winners = state.winners();
        return winners.size() == 1 ? fmt::format("{} wins", name_of(match, winners.front())) : "draw";
    }
    const std::string when = position.phase == swamp::Phase::play ? fmt::format("round {}", state.round) : "setup";
    return fmt::format("{}, {} to move", when, name_of(match, state.to_move));
}

std::string reason_for_end(const swamp::Match& match) {
    const swamp::State& state = match.state();
    const std::vector<swamp::Player> winners = state.winners();
    const std::string_view winner = name_of(match, winners.front());
    const int areas = state.of(winners.front()).size();
    if (state.ending == swamp::Ending::areas) {
        return fmt::format("{} ended round {} on {} areas.", winner, state.round, areas);
    }
    if (state.ending == swamp::Ending::elimination) {
        return winners.size() == 1 ? fmt::format("Only {} has animals left.", winner)
                                   : "The last two snakes left the board together.";
    }
    const std::string stop = state.ending == swamp::Ending::stalemate
                                 ? fmt::format("No animal came or went for {} rounds.", swamp::stalemate_rounds)
                                 : fmt::format("All {} rounds have been played.", swamp::last_round);
    if (winners.size() > 1) {
        return stop + " Animals and captures are level.";
    }
    const bool level = std::ranges::count(state.owned, areas, &swamp::AreaSet::size) > 1;
    return fmt::format("{} {} has the most {}.", stop, winner, level ? "captures, with animals level" : "animals");
}

} // namespace swamp_game
