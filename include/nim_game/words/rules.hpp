#pragma once

#include "core/phrase.hpp"
#include "nim/xray.hpp"

#include <string_view>
#include <vector>

namespace nim_game {

/// How drops are taken, and then who wins: "Take at most 3. The last drop loses."
Phrase rule_summary(const nim::Variant& variant, std::string_view separator = " ");
/// What counts: "Sets of 4 do not count. The leftovers go into bags."
Phrase legend_words(const nim::Lens& lens);
/// Why the position is safe or not: "One bag is lonely."
Phrase finding_words(const nim::Xray& xray, const nim::Position& position);
Phrase verdict_words(bool safe);
/// "1-2-3".
Phrase pattern_words(const nim::Counts& counts);
std::vector<Phrase> patterns_of(const std::vector<nim::Counts>& boards);
std::vector<Phrase> numerals_of(const nim::Counts& numbers);

} // namespace nim_game
