// Which worths a player has at the bedside.

#include "nim_game/charts/notes.hpp"
#include "nim/charts.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_game/words/conditions.hpp"

namespace nim_game {
namespace {

bool has_notebook(const nim::Shift& shift) {
    return nim::terms_of(shift.log().grade).has_notebook;
}

Phrase shift_advice(const nim::Shift& shift) {
    return has_notebook(shift) ? core::joined({charts_advice(), tr("There is time for one chart a patient.")})
                               : tr("At this grade, the only charts are lab reports.");
}

} // namespace

nim::Counts charted_in_shift(const Progress& progress, const nim::Shift& shift) {
    nim::Counts known = has_notebook(shift) ? charted_organs(progress, shift.match().setup()) : nim::Counts();
    known.resize(shift.match().setup().piles.size());
    for (std::size_t organ = 0; organ < known.size(); ++organ) {
        known[organ] = shift.is_reported(shift.condition_at(organ)) ? nim::max_drops : known[organ];
    }
    return known;
}

ScenePtr shift_charts_scene(App& app, const nim::Shift& shift, std::function<bool(const nim::Deed&)> study) {
    return charts_scene(app, shift_advice(shift), [&app, &shift, study = std::move(study)] {
        std::vector<ConditionCard> cards = cards_of(shift.match().setup());
        if (has_notebook(shift)) {
            cards = with_notes(std::move(cards), app.progress.get());
        }
        for (ConditionCard& card : cards) {
            const nim::Deed deed{.kind = nim::Deed::Kind::study, .index = card.organ};
            if (shift.is_reported(card.condition) && nim::has_chart(card.condition)) {
                card.worths = nim::chart_of(card.condition, nim::whole_chart(card.condition));
            } else if (shift.allows(deed)) {
                card.on_open = [study, deed] { return study(deed); };
            } else if (shift.studied() != card.condition) {
                card.why_shut =
                    has_notebook(shift) ? tr("There is time for one chart a patient.") : shift_advice(shift);
            }
        }
        return cards;
    });
}

} // namespace nim_game
