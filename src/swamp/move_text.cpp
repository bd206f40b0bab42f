#include "swamp/move_text.hpp"

#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace swamp {
namespace {

constexpr std::string_view end_turn_word = "end_turn";
constexpr std::string_view resign_word = "resign";
constexpr char push_mark = '>';

/// Removes the first word of `text` and returns it; empty if there is none.
std::string_view take_word(std::string_view& text) {
    text = core::trimmed(text);
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(word.size());
    return word;
}

Area parse_area(const Board& board, std::string_view name) {
    const std::optional<Area> area = board.area_named(name);
    if (!area) {
        throw core::InputError(tr("unknown area {text}").with("text", verbatim(core::in_quotes(name))));
    }
    return *area;
}

Action parse_action(const Board& board, std::string_view from, std::string_view rest) {
    Action action{.from = parse_area(board, from),
                  .verb = core::choose(tr("what a fault is in", "action"), take_word(rest), all_verbs)};
    for (std::string_view step = take_word(rest); !step.empty(); step = take_word(rest)) {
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

std::string move_text(const Board& board, const Move& move) {
    if (const Action* action = std::get_if<Action>(&move)) {
        return action_text(board, *action);
    }
    if (std::holds_alternative<EndTurn>(move)) {
        return std::string(end_turn_word);
    }
    if (std::holds_alternative<Resign>(move)) {
        return std::string(resign_word);
    }
    // A move of the setup is one key and its value.
    const core::Json json = move_json(board, move);
    return fmt::format("{} {}", json.begin().key(), json.front().get<std::string>());
}

Move parse_move(const Board& board, std::string_view text) {
    const std::string lower = core::lower_case(core::plain_text(text));
    std::string_view rest = lower;
    const std::string_view first = take_word(rest);
    if (first == "home" || first == "fly") {
        return read_move(board, {{first, core::trimmed(rest)}});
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
