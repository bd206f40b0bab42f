#pragma once

#include "core/phrase.hpp"
#include "nim/grouping.hpp"
#include "nim/xray.hpp"

// What the aids' pictures show, for a player who cannot see them.
namespace nim_game {

/// Which drops go together, and then the bags column by column: "Bags of 4: Brain and Lungs. Twins."
Phrase grouping_words(const nim::Rule& rule, const nim::Grouping& grouping);
/// The same of an X-ray, with no verdict. A map tells its safe squares as far as `opening`.
Phrase xray_words(const nim::Rule& rule, const nim::Xray& xray, const nim::Position& position,
                  const nim::Position& opening);

/// "Lungs, bags: 4 and 1."
Phrase organ_bags_words(const nim::Rule& rule, std::size_t organ, const nim::Counts& bags);
/// "Safe squares: 1-2 and 2-1."
Phrase safe_squares_words(const std::vector<nim::Counts>& squares);
/// The worths of 0 drops, of 1, and so on.
Phrase worths_words(const nim::Counts& worths);

} // namespace nim_game
