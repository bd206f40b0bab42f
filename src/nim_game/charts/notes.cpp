#include "nim_game/charts/notes.hpp"

#include "core/error.hpp"
#include "nim/charts.hpp"

namespace nim_game {

nim::Count filled_in(const Progress& progress, const nim::Condition& condition) {
    const auto chart = progress.charts.find(nim::condition_text(condition));
    return chart == progress.charts.end() ? 0 : std::min(chart->second, nim::whole_chart(condition));
}

nim::Counts charted_organs(const Progress& progress, const nim::Setup& setup) {
    nim::Counts known;
    for (const nim::Condition& condition : nim::conditions_of(setup.variant, setup.piles.size())) {
        const nim::Count filled = filled_in(progress, condition);
        known.push_back(nim::repeat_in(condition, filled) ? nim::max_drops : filled);
    }
    return known;
}

nim::Counts story_charts(const Progress& progress, const nim::Setup& setup) {
    return nim::is_rare(setup.variant) ? charted_organs(progress, setup) : nim::Counts();
}

void keep_chart(App& app, const nim::Chart& toy) {
    const std::optional<nim::Condition> condition = toy.condition();
    const nim::Count filled = toy.marks().size() - 1;
    if (condition && nim::has_chart(*condition) && filled > filled_in(app.progress.get(), *condition)) {
        app.progress.change([name = nim::condition_text(*condition), filled](Progress& progress) {
            progress.charts[name] = std::max(progress.charts[name], filled);
        });
    }
}

std::vector<nim::Condition> notebook_conditions(const Progress& progress) {
    std::vector<nim::Condition> conditions{{.ailment = nim::Ailment::kayles},
                                           {.ailment = nim::Ailment::dawson},
                                           {.ailment = nim::Ailment::grundy},
                                           nim::usual_condition(nim::Ailment::subtract)};
    for (const auto& [name, filled] : progress.charts) {
        try {
            const nim::Condition condition = nim::read_condition(name).value_or(nim::Condition{});
            if (nim::whole_chart(condition) > 0 && std::ranges::count(conditions, condition) == 0) {
                conditions.push_back(condition);
            }
        } catch (const core::InputError&) {
            // It stays in the file, for whichever version wrote it.
            continue;
        }
    }
    return conditions;
}

} // namespace nim_game
