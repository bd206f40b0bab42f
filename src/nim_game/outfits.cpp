#include "nim_game/outfits.hpp"

#include "nim_game/scenery/cast.hpp"

#include <algorithm>
#include <string>

namespace nim_game {
namespace {

std::string seen_key(const Outfit& outfit) {
    return "outfit-" + std::string(outfit.id);
}

} // namespace

const std::vector<Outfit>& all_outfits() {
    static const std::vector<Outfit> outfits{
        {"plaster", tr("outfit", "Plasters"), 2, {48, 105, 60, 56}},
        {"bow-tie", tr("outfit", "Bow tie"), 6, {106, 241, 84, 50}},
        {"glasses", tr("outfit", "Glasses"), 11, {48, 139, 184, 62}},
        {"nurse-cap", tr("outfit", "Nurse's cap"), 17, {97, 20, 133, 98}},
        {"moustache", tr("outfit", "Moustache"), 24, {93, 182, 118, 29}},
        {"head-mirror", tr("outfit", "Head mirror"), 32, {52, 52, 175, 88}},
        {"surgeon-cap", tr("outfit", "Surgeon's cap"), 42, {26, 17, 209, 132}},
        {"top-hat", tr("outfit", "Top hat"), 62, {90, 9, 146, 113}},
        {"crown", tr("outfit", "Crown"), 86, {98, 12, 161, 113}},
        {"mortarboard", tr("outfit", "Scholar's cap"), std::nullopt, {73, 23, 181, 94}},
    };
    return outfits;
}

const Outfit* outfit_named(std::string_view id) {
    const auto found = std::ranges::find(all_outfits(), id, &Outfit::id);
    return found == all_outfits().end() ? nullptr : &*found;
}

std::string art_of(const Outfit& outfit) {
    return "outfit/" + std::string(outfit.id);
}

ui::Rect picture_filling(const Outfit& outfit, const ui::Rect& place) {
    const ui::Rect thing = place.fitted(outfit.ink.size());
    const float scale = thing.w / outfit.ink.w;
    return {thing.x - outfit.ink.x * scale, thing.y - outfit.ink.y * scale, heart_size.w * scale, heart_size.h * scale};
}

bool is_unlocked(const Outfit& outfit, const Progress& progress) {
    return outfit.hearts ? progress.total_hearts() >= *outfit.hearts : progress.diploma;
}

bool is_new(const Outfit& outfit, const Progress& progress) {
    return is_unlocked(outfit, progress) && !progress.seen.contains(seen_key(outfit));
}

bool has_new_outfit(const Progress& progress) {
    return std::ranges::any_of(all_outfits(), [&](const Outfit& outfit) { return is_new(outfit, progress); });
}

void mark_outfits_seen(Progress& progress) {
    for (const Outfit& outfit : all_outfits()) {
        if (is_unlocked(outfit, progress)) {
            progress.seen.insert(seen_key(outfit));
        }
    }
}

} // namespace nim_game
