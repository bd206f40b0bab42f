#include "core/choice.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace core {
namespace {

/// "a, b or c".
Phrase alternatives(std::span<const std::string_view> keys) {
    std::vector<Phrase> items;
    for (const std::string_view key : keys) {
        items.push_back(verbatim(key));
    }
    return one_of(std::move(items));
}

} // namespace

InputError unknown_key(const Phrase& what, std::string_view name, std::span<const std::string_view> keys) {
    // Translators: {what} is a word such as "seat", {text} is what was typed, and {keys} stay in English.
    return InputError(tr("{what} {text} is unknown; choose {keys}")
                          .with("what", what)
                          .with("text", verbatim(in_quotes(name)))
                          .with("keys", alternatives(keys)));
}

std::size_t choose_key(const Phrase& what, std::string_view name, std::span<const std::string_view> keys) {
    const std::string lower = lower_case(name);
    const auto found = std::ranges::find(keys, std::string_view(lower));
    if (found == keys.end()) {
        throw unknown_key(what, name, keys);
    }
    return static_cast<std::size_t>(found - keys.begin());
}

} // namespace core
