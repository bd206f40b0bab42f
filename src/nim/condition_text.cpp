#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim/condition.hpp"
#include "nim/tree.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace nim {
namespace {

constexpr std::array<std::string_view, 8> ailment_keys{"plain",  "max",   "subtract", "kayles",
                                                       "dawson", "octal", "grundy",   "capillaries"};
constexpr std::array<std::pair<std::string_view, Ailment>, 4> ailment_screen_names{
    {{"prescription", Ailment::subtract},
     {"clot", Ailment::kayles},
     {"double-clot", Ailment::dawson},
     {"cell-division", Ailment::grundy}}};

std::optional<Ailment> ailment_named(std::string_view name) {
    if (const auto key = std::ranges::find(ailment_keys, name); key != ailment_keys.end()) {
        return static_cast<Ailment>(key - ailment_keys.begin());
    }
    for (const auto& [screen_name, ailment] : ailment_screen_names) {
        if (name == screen_name) {
            return ailment;
        }
    }
    return std::nullopt;
}

Count read_amount(std::string_view text) {
    const Count amount =
        core::parse_number(core::trimmed(text), tr("what a fault is in", "the amount"), max_condition_pile);
    if (amount == 0) {
        throw core::InputError(tr("an amount must be at least 1"));
    }
    return amount;
}

Counts read_amounts(std::string_view text) {
    Counts amounts;
    for (const std::string_view amount : core::split(text, ',')) {
        if (core::trimmed(amount).empty()) {
            // Translators: here and in its like, the example is typed so in every language.
            throw core::InputError(tr("an amount is missing; list them as in subtract:1,3,4"));
        }
        if (amounts.size() == max_amounts) {
            throw core::InputError(
                trn("a list has at most {count} amount", "a list has at most {count} amounts", max_amounts));
        }
        amounts.push_back(read_amount(amount));
    }
    std::ranges::sort(amounts);
    amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
    return amounts;
}

Counts digits_of(std::string_view text) {
    Counts digits;
    for (const char digit : text) {
        digits.push_back(static_cast<Count>(digit - '0'));
    }
    return digits;
}

Counts read_code(std::string_view text) {
    const std::string code = (text.starts_with('.') ? "0" : "") + std::string(text);
    if (!(code.starts_with("0.") || code.starts_with("4.")) || code.size() == 2 ||
        code.find_first_not_of("01234567", 2) != std::string::npos) {
        throw core::InputError(tr("a code is 0. or 4. and then digits from 0 to 7, as in octal:0.07"));
    }
    if (code.size() - 2 > max_octal_digits) {
        throw core::InputError(trn("a code has at most {count} digit after its point",
                                   "a code has at most {count} digits after its point", max_octal_digits));
    }
    return digits_of(code.front() + code.substr(2));
}

Counts read_depths(std::string_view text) {
    Counts depths = digits_of(text);
    if (text.find_first_not_of("123456789") != std::string_view::npos || !is_tree(depths)) {
        throw core::InputError(
            trn("a tree is at most {count} depth, from 1, each at most one more than the last, as in capillaries:1232",
                "a tree is at most {count} depths, from 1, each at most one more than the last, as in capillaries:1232",
                max_vessels));
    }
    return depths;
}

Counts read_numbers(Ailment ailment, std::string_view text) {
    switch (ailment) {
    case Ailment::capped: return {read_amount(text)};
    case Ailment::subtract: return read_amounts(text);
    case Ailment::octal: return read_code(text);
    case Ailment::capillaries: return read_depths(text);
    default: break;
    }
    if (!text.empty()) {
        throw core::InputError(tr("it takes no numbers"));
    }
    return {};
}

} // namespace

std::string_view key_of(Ailment ailment) {
    return ailment_keys.at(static_cast<std::size_t>(ailment));
}

std::string condition_text(const Condition& condition) {
    const std::string_view key = key_of(condition.ailment);
    const std::span<const Count> numbers = condition.numbers;
    switch (condition.ailment) {
    case Ailment::capped: return fmt::format("{}{}", key, numbers.front());
    case Ailment::subtract: return fmt::format("{}:{}", key, fmt::join(numbers, ","));
    case Ailment::octal: return fmt::format("{}:{}.{}", key, numbers.front(), fmt::join(numbers.subspan(1), ""));
    default: return fmt::format("{}{}{}", key, numbers.empty() ? "" : ":", fmt::join(numbers, ""));
    }
}

std::optional<Condition> read_condition(std::string_view text) {
    const std::string_view name = text.substr(0, text.find_first_of(":0123456789"));
    const std::optional<Ailment> ailment = ailment_named(name);
    // By itself, "max" is likelier a cap with a space before its number.
    if (!ailment || text == key_of(Ailment::capped)) {
        return std::nullopt;
    }
    std::string_view numbers = text.substr(name.size());
    numbers.remove_prefix(numbers.starts_with(':') ? 1 : 0);
    try {
        return Condition{.ailment = *ailment, .numbers = read_numbers(*ailment, core::trimmed(numbers))};
    } catch (const core::InputError& error) {
        throw core::InputError(tr("in the rule {text}, {cause}")
                                   .with("text", verbatim(core::in_quotes(text)))
                                   .with("cause", error.cause()));
    }
}

} // namespace nim
