#include "nim/setup_line.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/names.hpp"
#include "nim/spaced_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace nim {
namespace {

constexpr std::size_t max_setup_line_bytes = 1024;

bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// What the words of a setup line have said so far.
struct Words {
    std::optional<Variant> rule;
    std::optional<Count> max_take;
    std::optional<Opponent> opponent;
    std::optional<Side> starter;
    bool misere = false;
    bool varied = false;
    bool perfect = false;
};

template <typename Value>
void settle(std::optional<Value>& slot, Value value, std::string_view word) {
    if (slot && *slot != value) {
        throw core::InputError(tr("{text} contradicts an earlier word").with("text", verbatim(core::in_quotes(word))));
    }
    slot = value;
}

void read_word(std::string_view word, Words& words) {
    if (word == "misere" || word == "misère") {
        words.misere = true;
    } else if (word == "varied") {
        words.varied = true;
    } else if (word == "perfect") {
        words.perfect = true;
    } else if (word == "first" || word == "second") {
        settle(words.starter, word == "first" ? Side::player : Side::opponent, word);
    } else if (word.starts_with("max") && word.size() > 3 && is_digit(word[3]) &&
               word.find('/') == std::string_view::npos) {
        settle(words.max_take, core::parse_number(word.substr(3), tr("what a fault is in", "the cap")), word);
    } else if (const std::optional<Opponent> opponent = opponent_named(word)) {
        settle(words.opponent, *opponent, word);
    } else if (const std::optional<Variant> rule = rule_named(word)) {
        settle(words.rule, *rule, word);
        if (rule->max_take) {
            settle(words.max_take, *rule->max_take, word);
        }
    } else {
        throw core::InputError(
            tr("{text} is not a word of a setup line").with("text", verbatim(core::in_quotes(word))));
    }
}

/// Removes the first word. No word starts with a digit, so one after a gap goes on with a list: "subtract:1, 3, 4".
std::string take_setup_word(std::string_view& text) {
    std::string word;
    do {
        word += word.empty() || word.ends_with(':') ? "" : ",";
        word += take_while(text, [](char byte) { return !is_gap(byte); });
        take_while(text, is_gap);
    } while (!text.empty() && is_digit(text.front()) && word.find(':') != std::string::npos);
    return word;
}

Words read_words(std::string_view text) {
    Words words;
    while (!text.empty()) {
        read_word(take_setup_word(text), words);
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

std::string setup_line(const Setup& setup) {
    std::vector<std::string> words{fmt::format("{}", fmt::join(setup.piles, "-"))};
    if (setup.variant.kind != RuleKind::plain) {
        words.push_back(rule_text(setup.variant));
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
    if (setup.perfect) {
        words.emplace_back("perfect");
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
        throw core::InputError(trn("a setup line has at most {count} byte", "a setup line has at most {count} bytes",
                                   max_setup_line_bytes));
    }
    const std::string line = core::lower_case(spaced_text(text));
    const std::size_t split = start_of_words(line);
    Setup setup{.piles = read_spaced_piles(std::string_view(line).substr(0, split), text).piles};
    if (setup.piles.empty()) {
        throw core::InputError(tr("a setup line starts with its piles, such as 3-5-7"));
    }
    const Words words = read_words(std::string_view(line).substr(split));
    setup.variant = with_usual_trees(words.rule.value_or(Variant{}), setup.piles);
    setup.variant.misere = words.misere;
    setup.variant.max_take = words.max_take;
    setup.opponent = words.opponent.value_or(Opponent::nim);
    setup.starter = words.starter.value_or(Side::player);
    setup.varied = words.varied;
    setup.perfect = words.perfect;
    validate(setup);
    return setup;
}

} // namespace nim
