#include "nim/notation.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/spaced_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace nim {
namespace {

bool is_separator(char byte) {
    return is_gap(byte) || byte == '-';
}

std::string plain_quotation(std::string_view spaced) {
    return core::in_quotes(core::plain_text(spaced));
}

std::string_view without_brackets(std::string_view text) {
    const std::string_view whole = text;
    take_while(text, is_space);
    constexpr std::string_view opening = "[({'";
    constexpr std::string_view closing = "])}'";
    const std::size_t kind = text.empty() ? std::string_view::npos : opening.find(text.front());
    if (kind == std::string_view::npos) {
        return whole;
    }
    while (is_gap(text.back())) {
        text.remove_suffix(1);
    }
    if (text.size() < 2 || text.back() != closing[kind]) {
        throw core::InputError(tr("{text} does not end with {bracket}")
                                   .with("text", verbatim(plain_quotation(whole)))
                                   .with("bracket", verbatim(closing.substr(kind, 1))));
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

Count parse_pile(std::string_view digits) {
    static const Phrase pile = tr("what a fault is in", "pile");
    return core::parse_number(digits, pile);
}

void check_gap(std::string_view gap, std::string_view next, bool is_first) {
    if (ends_in_minus(gap, is_first)) {
        parse_pile(fmt::format("-{}", next));
    }
    if (std::count_if(gap.begin(), gap.end(), is_comma) > (is_first ? 0 : 1)) {
        throw core::InputError(tr("a pile is missing before {text}; write 0 for an empty one")
                                   .with("text", verbatim(core::in_quotes(next))));
    }
}

/// A number as it was written, and what stands between it and the one before.
struct Numeral {
    std::string_view gap;
    std::string_view digits;
};

using Numerals = std::vector<Numeral>;

/// Their values go to `piles`. Throws core::InputError on what is wrong whatever the rest of the line says.
Numerals read_numerals(std::string_view rest, Counts& piles) {
    Numerals numerals;
    numerals.reserve(max_organs);
    piles.reserve(max_organs);
    while (true) {
        const std::string_view gap = take_while(rest, is_separator);
        const std::string_view digits = take_while(rest, [](char byte) { return !is_separator(byte); });
        if (digits.empty() && numerals.empty() && !is_blank(gap)) {
            throw core::InputError(
                tr("pile {text} is not a number").with("text", verbatim(plain_quotation(core::trimmed(gap)))));
        }
        if (digits.empty()) {
            return numerals;
        }
        check_gap(gap, digits, numerals.empty());
        piles.push_back(parse_pile(digits));
        numerals.push_back({.gap = gap, .digits = digits});
    }
}

/// What a line shows of its writer's habits, by which a doubtful comma or space is judged.
struct Style {
    bool mixes_separators = false;
    bool has_cells = false; ///< Semicolons, tabs or quotes part the numbers, as a spreadsheet does.
    bool has_tabs = false;
    bool same_widths = true;
};

Style style_of(const Numerals& numerals) {
    Style style;
    for (std::size_t index = 1; index < numerals.size(); ++index) {
        for (const char byte : numerals[index].gap) {
            style.mixes_separators |= byte != numerals[1].gap.front();
            style.has_cells |= byte == ';' || byte == '\t' || byte == '"';
            style.has_tabs |= byte == '\t';
        }
        style.same_widths &= numerals[index].digits.size() == numerals.front().digits.size();
    }
    return style;
}

bool looks_grouped(std::string_view previous, const Numeral& next) {
    const bool is_mark =
        next.gap.size() == 1 && (next.gap[0] == ',' || next.gap[0] == ' ' || next.gap[0] == digit_space);
    return is_mark && next.digits.size() == 3 && previous.size() <= 3 && previous.front() != '0';
}

/// Whether zeros at the front of `digits` may be there to line the piles up, as in "007 100 000" and "100 050".
bool may_be_padding(std::string_view digits, const Numerals& numerals, const Style& style) {
    const std::string_view first = numerals.front().digits;
    return (first.size() > 1 && first.front() == '0') || (style.same_widths && digits != "000");
}

/// "1,500 2,500" and "1 000" must not pass for small piles without a word.
void check_thousands(const Numerals& numerals, const Style& style) {
    for (std::size_t index = 1; index < numerals.size(); ++index) {
        const std::string_view previous = numerals[index - 1].digits;
        const Numeral& next = numerals[index];
        const bool has_odd_zeros = next.digits.front() == '0' && !may_be_padding(next.digits, numerals, style);
        if ((style.mixes_separators || has_odd_zeros) && looks_grouped(previous, next)) {
            const auto parted_by = [&](std::string_view gap) {
                return verbatim(fmt::format("{}{}{}", previous, gap, next.digits));
            };
            throw core::InputError(tr("\"{text}\" could be one pile or two; write {one} or {two}")
                                       .with("text", parted_by(core::plain_text(next.gap)))
                                       .with("one", parted_by(""))
                                       .with("two", parted_by(";")));
        }
    }
}

/// A comma that joins just two numbers is a decimal mark in much of the world: "2,5;3", "2,5 3,5".
void check_decimals(const Numerals& numerals, const Style& style) {
    const auto follows_comma = [&numerals](std::size_t index) {
        return index < numerals.size() && numerals[index].gap == ",";
    };
    std::vector<std::string> pairs;
    for (std::size_t index = 1; index < numerals.size(); ++index) {
        if (follows_comma(index) && !follows_comma(index - 1) && !follows_comma(index + 1)) {
            pairs.push_back(fmt::format("{},{}", numerals[index - 1].digits, numerals[index].digits));
        }
    }
    if (pairs.size() >= (style.has_cells ? 1 : 2)) {
        throw core::InputError(
            tr("{text} could be a decimal or two piles; write whole numbers with one kind of separator")
                .with("text", verbatim(core::in_quotes(pairs.front()))));
    }
}

/// Only a warning, as people also use tabs to line piles up.
std::optional<std::string> find_empty_cell(const Numerals& numerals, const Style& style) {
    for (std::size_t index = 0; style.has_tabs && index < numerals.size(); ++index) {
        const std::string_view gap = numerals[index].gap;
        if (std::count(gap.begin(), gap.end(), '\t') > (index == 0 ? 0 : 1) &&
            std::none_of(gap.begin(), gap.end(), is_comma)) {
            return fmt::format("an empty cell before {} is skipped; write 0 for an empty pile",
                               core::in_quotes(numerals[index].digits));
        }
    }
    return std::nullopt;
}

} // namespace

std::string spaced_text(std::string_view text) {
    constexpr std::array<std::string_view, 5> kept{"\t", "\u00A0", "\u2007", "\u2009", "\u202F"};
    if (std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(text);
    }
    std::string spaced;
    std::size_t done = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto is_here = [rest = text.substr(at)](std::string_view space) { return rest.starts_with(space); };
        if (const auto space = std::find_if(kept.begin(), kept.end(), is_here); space != kept.end()) {
            spaced += core::plain_text(text.substr(done, at - done));
            spaced += *space == "\t" ? '\t' : digit_space;
            done = at + space->size();
        }
    }
    return spaced + core::plain_text(text.substr(done));
}

TypedPiles read_spaced_piles(std::string_view spaced, std::string_view text) {
    TypedPiles typed;
    const Numerals numerals = read_numerals(without_brackets(spaced), typed.piles);
    const Style style = style_of(numerals);
    check_thousands(numerals, style);
    // A wide comma is never a decimal mark.
    if (style.mixes_separators && text.find(',') != std::string_view::npos) {
        check_decimals(numerals, style);
    }
    typed.warning = find_empty_cell(numerals, style);
    return typed;
}

bool is_blank(std::string_view text) {
    if (!text.empty() && is_digit(text.front())) {
        return false;
    }
    const std::string plain = core::plain_text(text);
    return std::all_of(plain.begin(), plain.end(), is_gap);
}

TypedPiles read_piles(std::string_view text) {
    return read_spaced_piles(spaced_text(text), text);
}

} // namespace nim
