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
    return has_notebook(shift) ? core::joined({charts_advice(), tr("There is time for one new chart a patient.")})
                               : tr("At this grade, the only charts are lab reports.");
}

/// With the worths that the notebook and the lab reports give.
std::vector<ConditionCard> known_cards(const Progress& progress, const nim::Shift& shift, const nim::Setup& setup) {
    std::vector<ConditionCard> cards = has_notebook(shift) ? with_notes(cards_of(setup), progress) : cards_of(setup);
    for (ConditionCard& card : cards) {
        if (shift.is_reported(card.condition) && nim::has_chart(card.condition)) {
            card.worths = nim::chart_of(card.condition, nim::whole_chart(card.condition));
        }
    }
    return cards;
}

} // namespace

ScenePtr offered_charts_scene(App& app, const nim::Shift& shift) {
    return charts_scene(app, shift_advice(shift), [&app, &shift] {
        std::vector<ConditionCard> cards;
        for (const nim::Patient& patient : shift.offers()) {
            for (ConditionCard& card : known_cards(app.progress.get(), shift, patient.setup)) {
                card.why_shut = tr("Choose a patient first.");
                if (std::ranges::count(cards, card.title, &ConditionCard::title) == 0) {
                    cards.push_back(std::move(card));
                }
            }
        }
        return cards;
    });
}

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
        std::vector<ConditionCard> cards = known_cards(app.progress.get(), shift, shift.match().setup());
        for (ConditionCard& card : cards) {
            const nim::Deed deed{.kind = nim::Deed::Kind::study, .index = card.organ};
            // One that is begun may always be made longer.
            if (!card.worths.empty()) {
                continue;
            }
            if (shift.allows(deed)) {
                card.on_open = [study, deed] { return study(deed); };
            } else if (shift.studied() != card.condition) {
                card.why_shut =
                    has_notebook(shift) ? tr("There is time for one new chart a patient.") : shift_advice(shift);
            }
        }
        return cards;
    });
}

} // namespace nim_game
