#include "swamp/move_text.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"

#include <fmt/format.h>

namespace swamp {
namespace {

constexpr std::string_view end_turn_word = "end_turn";
constexpr std::string_view resign_word = "resign";
constexpr char push_mark = '>';

Area parse_area(const Board& board, std::string_view name) {
    const std::optional<Area> area = board.area_named(name);
    if (!area) {
        throw core::InputError(tr("unknown area {text}").with("text", verbatim(core::in_quotes(name))));
    }
    return *area;
}

Action parse_action(const Board& board, std::string_view from, std::string_view rest) {
    Action action{.from = parse_area(board, from),
                  .verb = core::choose(tr("what a fault is in", "action"), core::take_word(rest), all_verbs)};
    for (std::string_view step = core::take_word(rest); !step.empty(); step = core::take_word(rest)) {
        if (action.steps == max_steps) {
            throw core::InputError(
                trn("a path has at most {count} step", "a path has at most {count} steps", max_steps));
        }
        const std::size_t mark = step.find(push_mark);
        action.path[action.steps] = parse_area(board, step.substr(0, mark));
        if (mark != std::string_view::npos) {
            action.pushes[action.steps] = parse_area(board, step.substr(mark + 1));
        }
        ++action.steps;
    }
    return action;
}

std::string action_text(const Board& board, const Action& action) {
    std::string text = board.name_of(action.from) + ' ';
    text += key_of(action.verb);
    for (std::size_t step = 0; step < action.steps; ++step) {
        text += ' ' + board.name_of(action.path[step]);
        if (const std::optional<Area> place = action.pushes[step]) {
            text += push_mark + board.name_of(*place);
        }
    }
    return text;
}

} // namespace

std::string home_text(const Board& board, Home home) {
    const std::array<Cell, 3> cells = board.cells_of(home);
    return fmt::format("{1}{0}{2}{0}{3}", board.size() == BoardSize::small ? "" : "-", letters_of(cells[0]),
                       letters_of(cells[1]), letters_of(cells[2]));
}

Home parse_home(const Board& board, std::string_view text) {
    for (std::size_t index = 0; index < board.home_count(); ++index) {
        if (core::lower_case(home_text(board, static_cast<Home>(index))) == core::lower_case(text)) {
            return static_cast<Home>(index);
        }
    }
    throw core::InputError(
        tr("unknown home {text}: expected three outer cells, clockwise").with("text", verbatim(core::in_quotes(text))));
}

std::string move_text(const Board& board, const Move& move) {
    if (const Action* action = std::get_if<Action>(&move)) {
        return action_text(board, *action);
    }
    if (const TakeHome* taken = std::get_if<TakeHome>(&move)) {
        return "home " + home_text(board, taken->home);
    }
    if (const PlaceFly* placed = std::get_if<PlaceFly>(&move)) {
        return "fly " + board.name_of(placed->area);
    }
    return std::string(std::holds_alternative<Resign>(move) ? resign_word : end_turn_word);
}

Move parse_move(const Board& board, std::string_view text) {
    const std::string lower = core::lower_case(core::plain_text(text));
    std::string_view rest = lower;
    const std::string_view first = core::take_word(rest);
    if (first == "home") {
        return TakeHome{parse_home(board, rest)};
    }
    if (first == "fly") {
        return PlaceFly{parse_area(board, rest)};
    }
    if (first == end_turn_word && rest.empty()) {
        return EndTurn{};
    }
    if (first == resign_word && rest.empty()) {
        return Resign{};
    }
    return parse_action(board, first, rest);
}

} // namespace swamp
