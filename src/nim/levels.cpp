#include "nim/levels.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "nim/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace nim {
namespace {

/// Far more than the rarest shipped recipe needs, so that only an impossible one runs out.
constexpr int practice_attempts = 50'000;

const core::Json& filled_list(const core::Fields& fields, const char* key) {
    const core::Json& list = fields.list(key);
    if (list.empty()) {
        throw core::InputError(verbatim(fmt::format("\"{}\" must be a list of at least one entry", key)));
    }
    return list;
}

std::array<Count, 2> read_range(const core::Fields& fields, const char* key, Count most) {
    const core::Json& list = filled_list(fields, key);
    const std::array<Count, 2> range{core::read_count(list.front(), verbatim(key)),
                                     core::read_count(list.back(), verbatim(key))};
    if (list.size() != range.size() || range[0] < 1 || range[0] > range[1] || range[1] > most) {
        throw core::InputError(verbatim(fmt::format("\"{}\" must be a least and a most, from 1 to {}", key, most)));
    }
    return range;
}

XrayTerms read_xray(const core::Fields& fields) {
    const XrayTerms terms{.at_first = fields.choice("xray", all_xray_strengths),
                          .strongest = fields.choice("strongest_xray", all_xray_strengths)};
    if (terms.at_first > terms.strongest) {
        throw core::InputError(verbatim("the X-ray begins stronger than its strongest"));
    }
    return terms;
}

PracticeRecipe read_recipe(const core::Fields& fields) {
    const std::string idea = fields.text("needs");
    const IdeaTest needs = idea_named(idea);
    if (needs == nullptr) {
        throw core::InputError(verbatim(fmt::format("there is no idea '{}'", idea)));
    }
    const auto [fewest_organs, most_organs] = read_range(fields, "organs", max_organs);
    const auto [fewest_drops, most_drops] = read_range(fields, "drops", max_drops);
    return {.starter = fields.choice("starter", both_sides),
            .shape = {.fewest_organs = static_cast<std::size_t>(fewest_organs),
                      .most_organs = static_cast<std::size_t>(most_organs),
                      .fewest_drops = fewest_drops,
                      .most_drops = most_drops},
            .needs = needs};
}

Level read_level(const core::Fields& fields, std::size_t chapter, Opponent host) {
    Level level;
    level.id = fields.text("id");
    level.name = fields.text("name");
    level.chapter = chapter;
    level.setup = read_setup(fields.json);
    level.setup.opponent = host;
    level.setup.perfect = host != Opponent::nim;
    level.setup.varied = true;
    level.skill = fields.choice("skill", all_skills);
    for (const core::Json& drops : filled_list(fields, "warm_up")) {
        level.warm_up.push_back(core::read_count(drops, core::each_of("warm_up")));
    }
    validate({.piles = level.warm_up, .variant = level.setup.variant});
    level.choose_starter = fields.flag("choose_starter");
    level.xray = read_xray(fields);
    level.intro = fields.text("intro");
    level.idea = fields.text("idea");
    for (const core::Json& recipe : filled_list(fields, "practice")) {
        level.practice.push_back(read_recipe({recipe, verbatim("a recipe")}));
    }
    return level;
}

void add_chapter(Campaign& campaign, const core::Fields& fields) {
    Chapter chapter{.id = fields.text("id"),
                    .name = fields.text("name"),
                    .host = fields.choice("host", all_opponents),
                    .has_exam = core::flag_or(fields.json, "exam", false)};
    const core::Json& entries = filled_list(fields, "levels");
    for (const core::Json& entry : entries) {
        Level level = read_level({entry, verbatim("a level")}, campaign.chapters.size(),
                                 &entry == &entries.back() ? Opponent::nim : chapter.host);
        if (std::ranges::count(campaign.levels, level.id, &Level::id) > 0) {
            throw core::InputError(verbatim(fmt::format("the id '{}' is already taken", level.id)));
        }
        campaign.levels.push_back(std::move(level));
    }
    campaign.chapters.push_back(std::move(chapter));
}

} // namespace

Campaign read_campaign(const core::Json& json) {
    Campaign campaign;
    const core::Fields file{json, verbatim("the campaign")};
    try {
        for (const core::Json& chapter : filled_list(file, "chapters")) {
            add_chapter(campaign, {chapter, verbatim("a chapter")});
        }
    } catch (const core::InputError& error) {
        throw core::InputError(
            verbatim(fmt::format("the campaign, at level {}: {}", campaign.levels.size() + 1, error.what())));
    }
    return campaign;
}

Setup warm_up_setup(const Level& level) {
    Setup setup = level.setup;
    setup.piles = level.warm_up;
    setup.starter = make_rule(setup.variant)->is_safe(position_of(setup.piles)) ? Side::opponent : Side::player;
    return setup;
}

Setup practice_setup(const Level& level, core::Random& random) {
    if (level.practice.empty()) {
        throw core::InputError(verbatim(fmt::format("the level '{}' has no practice recipe", level.id)));
    }
    const PracticeRecipe& recipe = random.pick(level.practice);
    Setup setup = level.setup;
    setup.starter = recipe.starter;
    setup.seed = random.next();
    for (int attempt = 0; attempt < practice_attempts; ++attempt) {
        setup.piles = draw_board(recipe.shape, level.setup.variant, random);
        setup.variant = with_trees(level.setup.variant, setup.piles, random);
        const std::shared_ptr<const Rule> rule = make_rule(setup.variant);
        const Position position = position_of(setup.piles);
        const bool winnable = rule->is_safe(position) == (recipe.starter == Side::opponent);
        if (winnable && !std::ranges::is_permutation(setup.piles, level.setup.piles) && recipe.needs(*rule, position)) {
            return setup;
        }
    }
    throw core::InputError(verbatim(fmt::format("no board fits a practice recipe of the level '{}'", level.id)));
}

} // namespace nim
