#include "school/tasks.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "nim/editing.hpp"
#include "nim/reasons.hpp"

#include <algorithm>

namespace school {
namespace {

const nim::Level& level_named(const std::string& name, const nim::Campaign& campaign) {
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        if (campaign.levels[index].id == name || std::to_string(index + 1) == name) {
            return campaign.levels[index];
        }
    }
    throw core::InputError(tr("there is no level {name}").with("name", verbatim(core::in_quotes(name))));
}

} // namespace

Assignment fitted(Assignment assignment, const nim::Campaign& campaign, const std::vector<nim::Lesson>& lessons) {
    for (Task& task : assignment.tasks) {
        if (task.kind == TaskKind::level) {
            task.level = level_named(task.level, campaign).id;
        } else if (task.kind == TaskKind::lab && lessons.at(static_cast<std::size_t>(task.lab)).lab.empty()) {
            refuse_lab(nim::key_of(task.lab));
        }
    }
    return assignment;
}

nim::Setup fresh_board(const Task& task, const nim::Campaign& campaign, core::Random& random) {
    constexpr int most_tries = 500;
    constexpr nim::Count reach = 2;
    if (task.kind == TaskKind::level) {
        return nim::practice_setup(level_named(task.level, campaign), random);
    }
    const nim::Skill idea = idea_of(task, campaign);
    for (int tries = 0; tries < most_tries; ++tries) {
        nim::Counts piles = task.setup.piles;
        for (nim::Count& drops : piles) {
            drops = random.between(std::max(drops, reach + 1) - reach, std::min(drops + reach, nim::max_drops));
        }
        const Task other = task_on(task.kind, nim::with_piles(task.setup, piles));
        try {
            nim::validate(other.setup);
        } catch (const core::InputError&) {
            continue;
        }
        if (!std::ranges::is_permutation(piles, task.setup.piles) && idea_of(other, campaign) == idea) {
            return other.setup;
        }
    }
    return task.setup;
}

nim::Skill idea_of(const Task& task, const nim::Campaign& campaign) {
    if (task.kind == TaskKind::lab) {
        return task.lab;
    }
    if (task.kind == TaskKind::level) {
        return level_named(task.level, campaign).skill;
    }
    return nim::deciding_skill(*nim::make_rule(task.setup.variant), nim::position_of(task.setup.piles));
}

} // namespace school
