#include "nim/binary.hpp"
#include "nim_game/solve_answer.hpp"
#include "nim_game/table.hpp"
#include "nim_game/words/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace nim_game {
namespace {

/// Past this many binary columns, their sizes as headings would make the table too wide to read.
constexpr std::size_t max_named_columns = 11;

using Row = std::vector<std::string>;

/// The piles' Nim values; none if the rule has no such thing.
nim::Counts values_of(const nim::Rule& rule, const nim::Position& position) {
    nim::Counts values;
    for (const nim::Pile& pile : position) {
        if (const std::optional<nim::Count> value = rule.value(pile)) {
            values.push_back(*value);
        }
    }
    return values;
}

/// Rows of right-aligned cells, filled a column at a time: a heading, a cell a pile, and two rows of totals.
class Table {
public:
    explicit Table(std::size_t piles) : rows_(piles + 3) {}

    void add_column(std::size_t gap, Row cells) {
        cells.resize(rows_.size());
        std::size_t width = 0;
        for (const std::string& cell : cells) {
            width = std::max(width, cell.size());
        }
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row] += fmt::format("{:>{}}", cells[row], gap + width);
        }
    }

    void put(bool with_totals, core::Output& output) const {
        const std::size_t totals = rows_.size() - 2;
        for (std::size_t row = 0; row < (with_totals ? rows_.size() : totals); ++row) {
            if (row == 1 || row == totals) {
                output.put(fmt::format("  {:-<{}}\n", "", rows_.front().size() - 2));
            }
            output.put(std::string_view(rows_[row]).substr(0, rows_[row].find_last_not_of(' ') + 1));
            output.put("\n");
        }
        output.put("\n");
    }

private:
    Row rows_;
};

Row pile_column(std::size_t piles) {
    Row cells{"Pile"};
    for (std::size_t pile = 1; pile <= piles; ++pile) {
        cells.push_back(fmt::to_string(pile));
    }
    cells.insert(cells.end(), {"Ones", "Odd"});
    return cells;
}

Row number_column(const char* heading, const nim::Counts& numbers) {
    Row cells{heading};
    for (const nim::Count number : numbers) {
        cells.push_back(fmt::to_string(number));
    }
    return cells;
}

bool has_named_columns(const nim::Counts& values) {
    return nim::binary_width(values) <= max_named_columns;
}

void add_binary_columns(const nim::Counts& values, Table& table) {
    const std::vector<std::size_t> ones = nim::column_counts(values);
    Row binary;
    for (const nim::Count value : values) {
        binary.push_back(nim::to_binary(value, ones.size()));
    }
    for (std::size_t column = 0; column < ones.size(); ++column) {
        const std::size_t power = ones.size() - 1 - column;
        Row cells{fmt::to_string(has_named_columns(values) ? nim::Count{1} << power : power)};
        for (const std::string& digits : binary) {
            cells.push_back(digits.substr(column, 1));
        }
        cells.insert(cells.end(), {fmt::to_string(ones[column]), ones[column] % 2 == 1 ? "^" : ""});
        table.add_column(column == 0 ? 3 : 1, std::move(cells));
    }
}

void put_table(const nim::Rule& rule, const nim::Position& position, core::Output& output) {
    const nim::Counts drops = nim::counts_of(position);
    const nim::Counts values = values_of(rule, position);
    Table table(position.size());
    table.add_column(2, pile_column(position.size()));
    table.add_column(2, number_column("Drops", drops));
    if (!values.empty() && values != drops) {
        table.add_column(2, number_column("Value", values));
        output.put("The binary digits are those of each pile's Nim value under this rule.\n");
    }
    if (!values.empty()) {
        add_binary_columns(values, table);
    }
    output.put(has_named_columns(values) ? "\n" : "Each binary column is headed by its power of two.\n\n");
    table.put(!values.empty(), output);
}

void put_reason(const Answer& answer, core::Output& output) {
    if (!answer.nim_sum) {
        return;
    }
    const int odd = std::popcount(*answer.nim_sum);
    if (odd == 0) {
        output.put("Every column is even (nim-sum 0).\n");
    } else {
        output.put(
            fmt::format("{} {} odd (nim-sum {}).\n", odd, odd == 1 ? "column is" : "columns are", *answer.nim_sum));
    }
    if (answer.safe != (odd == 0)) {
        output.put("But no pile is worth more than 1 and the last drop loses, which turns the verdict round.\n");
    }
}

void put_verdict(const Answer& answer, core::Output& output) {
    if (!answer.doctor && !nim::is_empty(answer.position)) {
        output.put("Safe: no move is left, so the player to move has lost.\n");
        return;
    }
    if (!answer.doctor) {
        output.put(answer.safe ? "Safe: no drops are left, so the player to move has lost.\n"
                               : "Unsafe: no drops are left, so the player to move has won.\n");
        return;
    }
    put_reason(answer, output);
    output.put(answer.safe ? "Safe: the player to move loses against best play.\n"
                           : "Unsafe: the player to move can win.\n");
}

std::string action_of(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
    if (move.both) {
        return fmt::format("take {} from both piles", move.take);
    }
    const nim::Grip grip = rule.grip(move.pile);
    if (grip.flows_to) {
        return fmt::format("pump {} from pile {} into pile {}", move.take, move.pile + 1, *grip.flows_to + 1);
    }
    if (grip.pumps) {
        return fmt::format("pump {} from pile {} off the board", move.take, move.pile + 1);
    }
    const nim::Count drops = position[move.pile].drops;
    const nim::Count left = drops - move.take;
    if (move.take == 0) {
        return fmt::format("split pile {} ({} to {} and {})", move.pile + 1, drops, left - move.after, move.after);
    }
    const bool splits = move.after > 0 && move.after < left;
    return fmt::format("take {} from pile {} ({} to {})", move.take, move.pile + 1, drops,
                       splits ? fmt::format("{} and {}", left - move.after, move.after) : fmt::to_string(left));
}

void put_move(const nim::Rule& rule, const nim::Position& position, const nim::Move& move, core::Output& output) {
    output.put(fmt::format("  {}, leaving {}\n", action_of(rule, position, move),
                           fmt::join(nim::counts_of(rule.after(position, move)), " ")));
}

} // namespace

void put_text(const nim::Rule& rule, const Answer& answer, core::Output& output) {
    // The screens say "up", which means nothing in a row of numbers.
    const std::string summary = rule.grip(0).pumps ? "Pump drops into the chamber before. The last pump wins."
                                                   : rule_summary(rule.variant()).english();
    output.put(fmt::format("{}. {}\n", rule.name().english(), summary));
    if (!answer.position.empty()) {
        put_table(rule, answer.position, output);
    }
    put_verdict(answer, output);
    if (!answer.doctor) {
        return;
    }
    output.put(answer.winning.empty() ? "\nThere is no winning move.\n" : "\nWinning moves:\n");
    for (const nim::Move& move : answer.winning) {
        put_move(rule, answer.position, move, output);
    }
    output.put("Dr. NIM's move:\n");
    put_move(rule, answer.position, *answer.doctor, output);
}

} // namespace nim_game
