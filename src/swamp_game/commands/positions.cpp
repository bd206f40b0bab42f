#include "swamp_game/commands/positions.hpp"

#include "cli/answers.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"
#include "swamp_game/commands/folded_json.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <tuple>
#include <utility>

namespace swamp_game {
namespace {

using core::Json;

const Phrase the_position = verbatim("the position");

struct Question {
    swamp::Board board;
    swamp::State state;
    /// The "winners" and "ending" of a line that says that its game is over, as the last answer of `think` does.
    Json outcome;

    bool is_over() const { return !outcome.empty(); }
};

Json read_outcome(const Json& position, const swamp::State& state) {
    Json outcome = Json::object();
    if (const Json* winners = core::find_field(position, "winners", the_position)) {
        for (const Json& winner : core::read_list(*winners, verbatim("\"winners\""))) {
            outcome["winners"].push_back(
                core::read_number(winner, verbatim("each of \"winners\""), 0, state.players - 1));
        }
    }
    if (const Json* ending = core::find_field(position, "ending", the_position); ending && !outcome.empty()) {
        outcome["ending"] = key_of(core::read_choice(*ending, verbatim("ending"), swamp::all_endings));
    }
    return outcome;
}

// To wait for the rest of an open line would hang a bot that has sent a broken one.
Json parse_line(std::string_view line, FoldedJson& folded) {
    try {
        return core::parse_json_line(line);
    } catch (const core::InputError&) {
        if (folded.starts_with(line)) {
            throw core::InputError(
                verbatim("the JSON does not end on this line; write one position a line, as jq -c does"));
        }
        throw;
    }
}

Question read_question(const Json& json) {
    const swamp::Situation situation = swamp::read_position(json);
    return {.board = situation.board, .state = situation.state, .outcome = read_outcome(json, situation.state)};
}

/// Writes lists of animals. The results of one position repeat nearly all of them, so each is turned into JSON once.
class AnimalWriter {
public:
    explicit AnimalWriter(const swamp::Board& board) : board_(&board) {}

    void put(const swamp::State& state, core::Output& output) {
        std::string_view separator;
        output.put("[");
        for (const swamp::Area area : state.occupied()) {
            output.put(std::exchange(separator, ","));
            output.put(text_of(area, state.at(area).value()));
        }
        output.put("]");
    }

private:
    const std::string& text_of(swamp::Area area, swamp::Animal animal) {
        std::string& text = texts_[{area, animal.owner, animal.kind, animal.spent}];
        if (text.empty()) {
            swamp::State alone;
            alone.put(area, animal);
            text = swamp::animals_json(*board_, alone).front().dump();
        }
        return text;
    }

    const swamp::Board* board_;
    std::map<std::tuple<swamp::Area, swamp::Player, swamp::Kind, bool>, std::string> texts_;
};

void put_moves(const Question& question, core::Output& output) {
    AnimalWriter animals(question.board);
    std::string_view separator;
    output.put("[");
    for (const swamp::Area from : question.is_over() ? swamp::AreaSet() : question.state.ready()) {
        for (const swamp::Action& action : swamp::distinct_actions(question.board, question.state, from)) {
            swamp::State after = question.state;
            swamp::apply(question.board, after, action);
            std::string open_object = swamp::action_json(question.board, action).dump();
            open_object.pop_back();
            output.put(std::exchange(separator, ","));
            output.put(open_object);
            output.put(R"(,"animals":)");
            animals.put(after, output);
            output.put("}");
        }
    }
    output.put("]");
}

Json turn_of(const Question& question, const ThinkOptions& options) {
    swamp::State state = question.state;
    Json actions = Json::array();
    if (!question.is_over()) {
        for (const swamp::Action& action :
             swamp::think(question.board, question.state, options.level, options.effort, options.seed)) {
            actions.push_back(swamp::action_json(question.board, action));
            swamp::apply(question.board, state, action);
        }
        swamp::end_turn(state);
    }
    Json answer = swamp::position_json(question.board, state);
    answer["actions"] = std::move(actions);
    if (state.is_over()) {
        answer["ending"] = key_of(state.ending);
    }
    answer.update(question.outcome);
    return answer;
}

bool answer_questions(const cli::Console& console, const std::function<void(const Question&, core::Output&)>& answer) {
    core::Output output(console.out);
    FoldedJson folded;
    return cli::answer_lines(console, output, [&](std::string_view line) -> cli::Warning {
        if (!folded.continues_with(line) && !core::trimmed(core::plain_text(line)).empty()) {
            answer(read_question(parse_line(line, folded)), output);
            output.put("\n");
            // The next line may be here already, and take a second to answer.
            output.flush();
        }
        return std::nullopt;
    });
}

} // namespace

bool answer_moves(const cli::Console& console) {
    return answer_questions(console, put_moves);
}

bool answer_turns(const ThinkOptions& options, const cli::Console& console) {
    return answer_questions(console, [&options](const Question& question, core::Output& output) {
        output.put(turn_of(question, options).dump());
    });
}

} // namespace swamp_game
