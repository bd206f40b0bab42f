// Prints the table of docs/opponents.md.

#include "../nim/simulation.hpp"
#include "nim/names.hpp"

#include <fmt/format.h>

namespace {

constexpr int boards = 5000;

void print_rows(const char* rule, const nim::Variant& variant) {
    for (std::size_t rank = 1; rank < test::ladder.size(); ++rank) {
        const auto stronger = test::ladder.at(rank);
        const auto weaker = test::ladder.at(rank - 1);
        const auto result = test::duel(stronger, weaker, variant, boards);
        fmt::print("| {} | {} | {} | {:.0f}% | {:.0f}% | {:.0f}% |\n", rule, nim::key_of(stronger), nim::key_of(weaker),
                   100 * result.stronger_share(), 100.0 * result.stronger_kept / boards,
                   100.0 * result.weaker_kept / boards);
    }
}

} // namespace

int main() {
    fmt::print("| Rule | Stronger | Weaker | Stronger wins overall | Stronger converts | Weaker converts |\n"
               "|---|---|---|---|---|---|\n");
    print_rows("plain", {});
    print_rows("misere", {.misere = true});
    print_rows("at most 7", {.max_take = 7});
    print_rows("at most 3", {.max_take = 3});
}
