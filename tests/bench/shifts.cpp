// Prints the table of docs/night-shift.md.

#include "../nim/shift_players.hpp"

#include <fmt/format.h>

namespace {

constexpr int runs = 1000;
constexpr int slips = 5;

void print_row(const char* name, const test::ShiftPlayer& player, int grade) {
    const test::ShiftTally tally = test::simulate_shifts(player, grade, runs);
    const auto share = [](int count) { return 100.0 * count / runs; };
    fmt::print("| {} | {} | {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.1f} | {:.0f} |\n", name,
               player.uses_tools ? "yes" : "no", grade, share(tally.floors_passed[0]), share(tally.floors_passed[1]),
               share(tally.wins), 1.0 * tally.saved / runs, 1.0 * tally.moves / runs);
}

} // namespace

int main() {
    using test::Knowledge;
    fmt::print("| Knows | Tools | Grade | Past floor 1 | Past floor 2 | Wins | Patients saved | Moves |\n"
               "|---|---|---|---|---|---|---|---|\n");
    for (const bool uses_tools : {false, true}) {
        print_row("the nim-sum", {Knowledge::nim_sum, slips, uses_tools}, 1);
        print_row("one chart a board", {Knowledge::one_chart, slips, uses_tools}, 1);
        print_row("the same, and keeps them", {Knowledge::kept_charts, slips, uses_tools}, 1);
        print_row("everything", {Knowledge::everything, slips, uses_tools}, 1);
    }
    print_row("everything, and takes critical patients", {Knowledge::everything, slips, true, true}, 1);
    for (int grade = 2; grade <= nim::top_grade; ++grade) {
        print_row("one chart a board, and keeps them", {Knowledge::kept_charts, slips, true}, grade);
    }
    print_row("everything", {Knowledge::everything, slips, true}, nim::top_grade);
}
