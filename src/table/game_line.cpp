#include "table/game_line.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "table/programs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <sstream>

namespace table {
namespace {

constexpr std::string_view seed_word = "seed";

/// The first colon, but for any between a word and its numbers: "subtract:1,3,4".
std::size_t end_of_head(std::string_view text) {
    const auto lies_in = [text](std::size_t index, char first, char last) {
        return index < text.size() && text[index] >= first && text[index] <= last;
    };
    std::size_t colon = text.find(':');
    while (colon != std::string_view::npos && lies_in(colon - 1, 'a', 'z') && lies_in(colon + 1, '0', '9')) {
        colon = text.find(':', colon + 1);
    }
    return std::min(colon, text.size());
}

void read_head(std::string_view program, const std::string& head, GameLine& line) {
    std::istringstream words(head);
    for (std::string word; words >> word;) {
        if (word.starts_with(seed_word)) {
            std::string number = word.substr(seed_word.size());
            if (number.empty()) {
                words >> number;
            }
            line.seed = core::parse_number(number, tr("what a fault is in", "the seed"));
        } else if (std::ranges::count(programs, word) == 0) {
            line.setup += word + ' ';
        } else if (word != program) {
            throw core::InputError(tr("it is a game for {other}, and this is {program}")
                                       .with("other", verbatim(word))
                                       .with("program", verbatim(program)));
        }
    }
}

} // namespace

std::string join_game_line(std::string_view program, const GameLine& line) {
    return fmt::format("{} {} {}{}{}{}", program, line.setup, seed_word, line.seed, line.moves.empty() ? "" : ": ",
                       fmt::join(line.moves, ", "));
}

GameLine split_game_line(std::string_view program, std::string_view text) {
    if (text.size() > max_game_line_bytes) {
        throw core::InputError(trn("a game's line has at most {count} byte", "a game's line has at most {count} bytes",
                                   max_game_line_bytes));
    }
    const std::string plain = core::lower_case(core::plain_text(core::out_of_link(text, "game")));
    const std::string whole(core::without_wrapping(plain));
    const std::size_t head = end_of_head(whole);
    GameLine line;
    read_head(program, whole.substr(0, head), line);
    std::istringstream parts(whole.substr(std::min(head + 1, whole.size())));
    for (std::string part; std::getline(parts, part, ',');) {
        line.moves.emplace_back(core::trimmed(part));
    }
    return line;
}

} // namespace table
