#include "nim/notation.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace nim {
namespace {

constexpr std::size_t max_setup_line_bytes = 1024;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Spreadsheets put quotes round their cells.
bool is_space(char byte) {
    return byte == ' ' || byte == '"';
}

bool is_comma(char byte) {
    return byte == ',' || byte == ';';
}

bool is_gap(char byte) {
    return is_space(byte) || is_comma(byte);
}

bool is_separator(char byte) {
    return is_gap(byte) || byte == '-';
}

/// Removes the longest start of `text` whose every byte passes, and returns it.
template <typename Test>
std::string_view take_while(std::string_view& text, const Test& test) {
    const auto end = std::find_if_not(text.begin(), text.end(), test);
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view without_brackets(std::string_view text) {
    const std::string_view whole = text;
    take_while(text, is_space);
    constexpr std::string_view opening = "[({'";
    constexpr std::string_view closing = "])}'";
    const std::size_t kind = text.empty() ? std::string_view::npos : opening.find(text.front());
    if (kind == std::string_view::npos) {
        return text;
    }
    while (is_gap(text.back())) {
        text.remove_suffix(1);
    }
    if (text.size() < 2 || text.back() != closing[kind]) {
        throw core::InputError(fmt::format("{} does not end with {}", core::in_quotes(whole), closing[kind]));
    }
    return text.substr(1, text.size() - 2);
}

/// A hyphen parts two piles in "3-4" and "3 - 4", but is a minus sign in "3 -4", "3,-4" and "-4".
bool ends_in_minus(std::string_view gap, bool is_first) {
    const std::size_t hyphen = gap.rfind('-');
    if (hyphen == std::string_view::npos) {
        return false;
    }
    const bool follows_separator = gap.find_first_of(",;-") < hyphen;
    return is_first || follows_separator || (hyphen > 0 && hyphen + 1 == gap.size());
}

/// Checks what stands between two piles; `previous` is empty ahead of the first.
void check_gap(std::string_view previous, std::string_view gap, std::string_view next) {
    if (ends_in_minus(gap, previous.empty())) {
        core::parse_number(fmt::format("-{}", next), "pile");
    }
    if (std::count_if(gap.begin(), gap.end(), is_comma) > (previous.empty() ? 0 : 1)) {
        throw core::InputError(
            fmt::format("a pile is missing before {}; write 0 for an empty one", core::in_quotes(next)));
    }
}

/// Whether more than one kind of separator stands between the numbers, so that one kind may be grouping thousands.
bool mixes_separators(std::string_view line) {
    take_while(line, is_separator);
    while (!line.empty() && is_separator(line.back())) {
        line.remove_suffix(1);
    }
    const auto has = [line](char byte) { return line.find(byte) != std::string_view::npos; };
    return has(',') ? has(' ') || has(';') : has(' ') && has(';');
}

/// "1,500 2,500" and "1 500;2 500" must not pass for four piles without a word.
void check_grouping(std::string_view previous, std::string_view gap, std::string_view next, bool mixed) {
    const bool looks_grouped = next.size() == 3 && !previous.empty() && previous.size() <= 3 && previous[0] != '0';
    if (looks_grouped && ((mixed && (gap == "," || gap == " ")) || (gap == "," && next == "000"))) {
        throw core::InputError(
            fmt::format("\"{0}{1}{2}\" could be one pile or two; write {0}{2} or {0};{2}", previous, gap, next));
    }
}

/// What the words of a setup line have said so far.
struct Words {
    std::optional<RuleKind> kind;
    std::optional<Count> max_take;
    std::optional<Opponent> opponent;
    std::optional<Side> starter;
    bool misere = false;
    bool varied = false;
};

template <typename Value>
void settle(std::optional<Value>& slot, Value value, std::string_view word) {
    if (slot && *slot != value) {
        throw core::InputError(fmt::format("{} contradicts an earlier word", core::in_quotes(word)));
    }
    slot = value;
}

void read_word(std::string_view word, Words& words) {
    if (word == "misere" || word == "misère") {
        words.misere = true;
    } else if (word == "varied") {
        words.varied = true;
    } else if (word == "first" || word == "second") {
        settle(words.starter, word == "first" ? Side::player : Side::opponent, word);
    } else if (word.starts_with("max") && word.size() > 3 && is_digit(word[3])) {
        settle(words.max_take, core::parse_number(word.substr(3), "the cap"), word);
    } else if (const std::optional<Opponent> opponent = opponent_named(word)) {
        settle(words.opponent, *opponent, word);
    } else if (const std::optional<RuleKind> kind = rule_named(word)) {
        settle(words.kind, *kind, word);
    } else {
        throw core::InputError(fmt::format("{} is not a word of a setup line", core::in_quotes(word)));
    }
}

Words read_words(std::string_view text) {
    Words words;
    while (!text.empty()) {
        read_word(take_while(text, [](char byte) { return !is_gap(byte); }), words);
        take_while(text, is_gap);
    }
    return words;
}

/// Where the first word starts. A letter that is stuck to a number belongs to the number.
std::size_t start_of_words(std::string_view text) {
    const auto gap = std::adjacent_find(text.begin(), text.end(),
                                        [](char before, char byte) { return is_gap(before) && is_letter(byte); });
    return gap == text.end() ? text.size() : static_cast<std::size_t>(gap - text.begin()) + 1;
}

} // namespace

bool is_blank(std::string_view text) {
    const std::string plain = core::plain_text(text);
    return std::all_of(plain.begin(), plain.end(), is_gap);
}

Counts parse_piles(std::string_view text) {
    const std::string plain = core::plain_text(text);
    std::string_view rest = without_brackets(plain);
    const bool mixed = mixes_separators(rest);
    Counts piles;
    piles.reserve(max_organs);
    std::string_view previous;
    while (true) {
        const std::string_view gap = take_while(rest, is_separator);
        const std::string_view number = take_while(rest, [](char byte) { return !is_separator(byte); });
        if (number.empty() && piles.empty() && !is_blank(gap)) {
            throw core::InputError(fmt::format("pile {} is not a number", core::in_quotes(core::trimmed(gap))));
        }
        if (number.empty()) {
            return piles;
        }
        check_gap(previous, gap, number);
        piles.push_back(core::parse_number(number, "pile"));
        check_grouping(previous, gap, number, mixed);
        previous = number;
    }
}

std::string setup_line(const Setup& setup) {
    std::vector<std::string> words{fmt::format("{}", fmt::join(setup.piles, "-"))};
    if (setup.variant.kind != RuleKind::plain) {
        words.emplace_back(key_of(setup.variant.kind));
    }
    if (setup.variant.misere) {
        words.emplace_back("misere");
    }
    if (setup.variant.max_take) {
        words.push_back(fmt::format("max{}", *setup.variant.max_take));
    }
    if (setup.opponent != Opponent::nim) {
        words.emplace_back(key_of(setup.opponent));
    }
    if (setup.varied) {
        words.emplace_back("varied");
    }
    if (setup.starter == Side::opponent) {
        words.emplace_back("second");
    }
    return fmt::format("{}", fmt::join(words, " "));
}

Setup parse_setup_line(std::string_view text) {
    if (text.size() > max_setup_line_bytes) {
        throw core::InputError(fmt::format("a setup line has at most {} bytes", max_setup_line_bytes));
    }
    const std::string line = core::lower_case(core::plain_text(text));
    const std::size_t split = start_of_words(line);
    Setup setup{.piles = parse_piles(std::string_view(line).substr(0, split))};
    if (setup.piles.empty()) {
        throw core::InputError("a setup line starts with its piles, such as 3-5-7");
    }
    const Words words = read_words(std::string_view(line).substr(split));
    setup.variant = {.kind = words.kind.value_or(RuleKind::plain), .misere = words.misere, .max_take = words.max_take};
    setup.opponent = words.opponent.value_or(Opponent::nim);
    setup.starter = words.starter.value_or(Side::player);
    setup.varied = words.varied;
    validate(setup);
    return setup;
}

} // namespace nim
