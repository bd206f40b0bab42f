#include "nim/puzzles/themes.hpp"

#include "nim/boards.hpp"
#include "nim/prescriptions.hpp"
#include "nim/puzzles/rating.hpp"

#include <algorithm>

namespace nim {
namespace {

/// The difficulties at which a theme comes up by itself.
struct ThemeRange {
    std::string_view key;
    int easiest = 0;
    int hardest = 0;
};

constexpr std::array<ThemeRange, all_themes.size()> theme_ranges{{{"any", 1, 0},
                                                                  {"nim", 0, 1700},
                                                                  {"poison", 850, 1400},
                                                                  {"cap", 850, 1700},
                                                                  {"pipes", 1150, 1650},
                                                                  {"bypass", 1150, 1750},
                                                                  {"clots", 1200, 2200},
                                                                  {"prescriptions", 1200, 2200},
                                                                  {"cells", 1350, 2200},
                                                                  {"doses", 1200, 1600},
                                                                  {"trees", 1250, 2600},
                                                                  {"mixed", 1550, greatest_rating}}};

Condition draw_puzzle_condition(Theme theme, Count size, core::Random& random) {
    switch (theme) {
    case Theme::clots: return {.ailment = random.below(2) == 0 ? Ailment::kayles : Ailment::dawson};
    case Theme::prescriptions: return draw_prescription(size < 3 ? 2 : 3, 4 + size / 3, random);
    case Theme::cells: return {.ailment = Ailment::grundy};
    default: return {.ailment = Ailment::capillaries};
    }
}

/// Some of its organs may be plain.
Setup draw_afflicted_board(Theme theme, Count size, core::Random& random) {
    constexpr Count biggest_tree = 14;
    const std::vector parts{Theme::clots, Theme::prescriptions, Theme::cells, Theme::trees};
    const bool is_mixed = theme == Theme::mixed;
    const std::size_t organs = static_cast<std::size_t>(is_mixed ? 2 + size / 4 : random.between(1, 2) + size / 5);
    std::vector<Condition> conditions{draw_puzzle_condition(is_mixed ? random.pick(parts) : theme, size, random)};
    while (conditions.size() < organs) {
        if (random.below(3) == 0 && (!is_mixed || conditions.size() > 1)) {
            conditions.emplace_back();
        } else if (is_mixed || (theme == Theme::prescriptions && size > 5)) {
            conditions.push_back(draw_puzzle_condition(is_mixed ? random.pick(parts) : theme, size, random));
        } else {
            conditions.push_back(Condition(conditions.front()));
        }
    }
    Setup setup{.piles = {}};
    for (const Condition& condition : conditions) {
        const Count drops = random.between(3 + size / 2, 6 + size + size / 3);
        setup.piles.push_back(condition.ailment == Ailment::capillaries ? std::min(drops, biggest_tree) : drops);
    }
    setup.variant = with_trees(variant_with(conditions), setup.piles, random);
    return setup;
}

Setup draw_board_of(const Variant& variant, const BoardShape& shape, core::Random& random) {
    return {.piles = draw_board(shape, variant, random), .variant = variant};
}

} // namespace

std::string_view key_of(Theme theme) {
    return theme_ranges.at(static_cast<std::size_t>(theme)).key;
}

std::vector<Theme> themes_for(int difficulty) {
    std::vector<Theme> themes;
    for (const Theme theme : all_themes) {
        const ThemeRange& range = theme_ranges.at(static_cast<std::size_t>(theme));
        if (range.easiest <= difficulty && std::min(difficulty, greatest_rating) <= range.hardest) {
            themes.push_back(theme);
        }
    }
    return themes;
}

Setup draw_themed_board(Theme theme, Count size, core::Random& random) {
    const std::size_t organs = static_cast<std::size_t>(2 + size / 3);
    switch (theme) {
    case Theme::nim: return draw_board_of({}, {organs, organs + 1, 1 + size / 2, 4 + size * size / 3}, random);
    case Theme::poison: {
        // Poison changes only the ending.
        const Variant variant{.misere = true,
                              .max_take = size > 4 && random.below(2) == 0 ? std::optional<Count>(3) : std::nullopt};
        Setup setup = draw_board_of(variant, {organs + 1, organs + 1, 1, size < 4 ? 3 : 2 * size}, random);
        if (random.below(2) == 0) {
            // An ending: all but one organ have a single drop, or a single leftover.
            const Count set = variant.max_take ? *variant.max_take + 1 : max_drops;
            std::ranges::transform(setup.piles.begin() + 1, setup.piles.end(), setup.piles.begin() + 1,
                                   [set](Count drops) { return drops - drops % set + 1; });
            random.shuffle(setup.piles);
        }
        return setup;
    }
    case Theme::cap:
        return draw_board_of({.max_take = random.between(2, 3 + size / 2)}, {organs - 1, organs, 4, 10 + 2 * size},
                             random);
    case Theme::pipes:
        return draw_board_of({.kind = RuleKind::staircase}, {organs + 1, organs + 2, 1, 4 + size / 2}, random);
    case Theme::bypass: return draw_board_of({.kind = RuleKind::wythoff}, {2, 2, 1 + size, 4 + 3 * size}, random);
    case Theme::doses: return draw_board_of({.kind = RuleKind::fibonacci}, {1, 1, 3 + 2 * size, 8 + 3 * size}, random);
    default: return draw_afflicted_board(theme, size, random);
    }
}

} // namespace nim
