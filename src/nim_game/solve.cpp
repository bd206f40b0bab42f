#include "nim_game/solve.hpp"

#include "cli/answers.hpp"
#include "core/error.hpp"
#include "nim/notation.hpp"
#include "nim_game/solve_answer.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// Taking from the front of a pile leaves the same counts as taking as many from its end.
bool takes_from_front(const nim::Position& position, const nim::Move& move) {
    return move.after > 0 && move.after + move.take == position[move.pile].drops;
}

void check_size(const Answer& answer) {
    if (std::uint64_t{answer.winning.size()} * answer.position.size() > max_answer_piles) {
        throw core::InputError(
            verbatim(fmt::format("the answer is too large: at least {} winning moves times {} piles is more than {}",
                                 answer.winning.size(), answer.position.size(), max_answer_piles)));
    }
}

Answer answer_for(const nim::Rule& rule, const nim::Counts& piles) {
    if (piles.size() > max_solve_piles) {
        throw core::InputError(
            verbatim(fmt::format("{} piles are too many: the limit is {}", piles.size(), max_solve_piles)));
    }
    rule.check(piles);
    Answer answer{.position = nim::position_of(piles)};
    answer.safe = rule.is_safe(answer.position);
    answer.nim_sum = rule.nim_sum(answer.position);
    // Twice what an answer may have, since a move from the front of a pile is then left out.
    const std::uint64_t enough = 2 * max_answer_piles / std::max<std::size_t>(piles.size(), 1) + 2;
    answer.winning = rule.first_winning_moves(answer.position, static_cast<std::size_t>(enough));
    answer.doctor = answer.winning.empty() ? rule.doctor_move(answer.position) : answer.winning.front();
    std::erase_if(answer.winning, [&answer](const nim::Move& move) { return takes_from_front(answer.position, move); });
    check_size(answer);
    return answer;
}

class Solver {
public:
    Solver(const SolveOptions& options, std::ostream& out)
        : rule_(nim::make_rule(options.variant)), json_(options.json), output_(out) {}

    /// Writes nothing if it throws core::InputError.
    void answer(const nim::Counts& piles) {
        const Answer answer = answer_for(*rule_, piles);
        if (json_) {
            put_json(*rule_, answer, output_);
        } else {
            output_.put(has_answered_ ? "\n" : "");
            put_text(*rule_, answer, output_);
        }
        has_answered_ = true;
    }

    core::Output& output() { return output_; }

private:
    std::shared_ptr<const nim::Rule> rule_;
    bool json_;
    core::Output output_;
    bool has_answered_ = false;
};

} // namespace

void solve_position(std::string_view piles, const SolveOptions& options, const cli::Console& console) {
    Solver solver(options, console.out);
    const nim::TypedPiles typed = nim::read_piles(piles);
    solver.answer(typed.piles);
    solver.output().flush();
    if (typed.warning) {
        console.warn(*typed.warning);
    }
}

bool solve_lines(const SolveOptions& options, const cli::Console& console) {
    Solver solver(options, console.out);
    return cli::answer_lines(console, solver.output(), [&solver](std::string_view line) -> cli::Warning {
        if (nim::is_blank(line)) {
            return std::nullopt;
        }
        const nim::TypedPiles typed = nim::read_piles(line);
        solver.answer(typed.piles);
        return typed.warning;
    });
}

} // namespace nim_game
