#pragma once

#include "core/phrase.hpp"
#include "nim_game/progress.hpp"
#include "ui/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nim_game {

/// Something for the heart to wear.
struct Outfit {
    std::string_view id; ///< Its name in saved progress, and in assets/nim/art/outfit.
    Phrase name;
    std::optional<int> hearts; ///< The total that unlocks it; none if only the diploma does.
    ui::Rect ink;              ///< Where it is in its picture, which is the size of the heart's.
};

/// The cheapest first, and the diploma's last.
const std::vector<Outfit>& all_outfits();
/// Null if there is no such thing.
const Outfit* outfit_named(std::string_view id);
std::string art_of(const Outfit& outfit);
/// Where its picture goes, for the thing alone to fill `place`.
ui::Rect picture_filling(const Outfit& outfit, const ui::Rect& place);

bool is_unlocked(const Outfit& outfit, const Progress& progress);

/// Unlocked since the player last looked in the wardrobe.
bool is_new(const Outfit& outfit, const Progress& progress);
bool has_new_outfit(const Progress& progress);
void mark_outfits_seen(Progress& progress);

} // namespace nim_game
