#include "nim_game/board/briefing.hpp"

#include "nim_game/labs/scenes.hpp"
#include "nim_game/words/titles.hpp"

#include <utility>
#include <vector>

namespace nim_game {
namespace {

/// One after another; the last goes back to the scene below.
ScenePtr labs_scene(App& app, std::vector<nim::Skill> labs) {
    const nim::Skill first = labs.front();
    labs.erase(labs.begin());
    if (labs.empty()) {
        return lab_scene(app, first, {});
    }
    return lab_scene(app, first, [&app, labs] { return labs_scene(app, labs); });
}

std::vector<Briefing::Detour> detours_of(App& app, std::size_t index, Mode mode) {
    const nim::Level& level = app.content.campaign.levels[index];
    std::vector<Briefing::Detour> detours;
    std::vector<nim::Skill> labs = app.content.labs_of_level(index);
    if (labs.empty() && app.content.has_lab(level.skill)) {
        labs = {level.skill};
    }
    if (!labs.empty()) {
        detours.push_back({.button = {.id = "lab", .label = tr("Lab"), .icon = "flask"},
                           .make = [&app, labs] { return labs_scene(app, labs); },
                           .comes_back = true});
    }
    if (mode == Mode::level && app.progress.get().hearts_of(level.id).won) {
        const auto bonus = [&app, &level, index] {
            return briefing_scene(app, index, nim::practice_setup(level, app.random), Mode::practice);
        };
        detours.push_back(
            {.button = {.id = "bonus", .label = tr("board", "Bonus"), .icon = "star", .name = tr("Bonus board")},
             .make = bonus});
    }
    return detours;
}

} // namespace

Phrase task_words(const nim::Level& level, Mode mode) {
    if (mode == Mode::practice) {
        return tr("A new board with the same idea. Win it without help for the third heart.");
    }
    return mode == Mode::warm_up ? tr("A warm-up: a smaller board with the same idea.") : core::authored(level.intro);
}

ScenePtr briefing_scene(App& app, std::size_t level, nim::Setup setup, Mode mode) {
    const nim::Level& facts = app.content.campaign.levels[level];
    const Phrase care = facts.choose_starter && mode != Mode::level ? tr("Choose with care who starts.") : Phrase();
    return briefing_scene(app, {.origin = {mode, facts.id},
                                .setup = std::move(setup),
                                .title = level_title(app.content, facts, mode),
                                .text = core::joined({task_words(facts, mode), care}),
                                .choose_starter = facts.choose_starter,
                                .leave = [&app, level] { return map_scene(app, level); },
                                .detours = detours_of(app, level, mode)});
}

} // namespace nim_game
