#include "nim_game/charts/cards.hpp"

#include "nim/charts.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/rules.hpp"

namespace nim_game {
namespace {

nim::Skill skill_of(nim::Ailment ailment) {
    switch (ailment) {
    case nim::Ailment::capped: return nim::Skill::leftovers;
    case nim::Ailment::kayles: return nim::Skill::worths;
    case nim::Ailment::dawson: return nim::Skill::double_clot;
    case nim::Ailment::grundy: return nim::Skill::division;
    case nim::Ailment::capillaries: return nim::Skill::branches;
    default: return nim::Skill::chart;
    }
}

} // namespace

ConditionCard card_of(const nim::Condition& condition) {
    return {.art = art_of(condition.ailment),
            .title = condition_title(condition),
            .rule = condition_words(condition),
            .method = worth_words(condition.ailment),
            .skill = skill_of(condition.ailment),
            .condition = condition};
}

std::vector<ConditionCard> cards_of(const nim::Setup& setup) {
    if (setup.variant.kind == nim::RuleKind::fibonacci) {
        const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup.variant);
        return {{.art = condition_art(*rule, 0),
                 .title = rule->name(),
                 .rule = condition_instruction(*rule, {}),
                 .method = core::joined({legend_words(rule->lens()), tr("Take the smallest dose.")}),
                 .skill = nim::Skill::doses}};
    }
    const std::vector<nim::Condition> conditions = nim::conditions_of(setup.variant, setup.piles.size());
    std::vector<ConditionCard> cards;
    for (std::size_t organ = 0; organ < conditions.size(); ++organ) {
        const nim::Condition& condition = conditions[organ];
        if (condition.ailment == nim::Ailment::plain) {
            continue;
        }
        auto card = std::ranges::find(cards, condition_words(condition), &ConditionCard::rule);
        if (card == cards.end()) {
            card = cards.insert(card, card_of(condition));
            card->organ = organ;
        }
        card->needed = std::max(card->needed, std::min(setup.piles[organ], nim::whole_chart(condition)));
    }
    return cards;
}

std::vector<ConditionCard> with_notes(std::vector<ConditionCard> cards, const Progress& progress) {
    for (ConditionCard& card : cards) {
        if (const nim::Count filled = filled_in(progress, card.condition); filled > 0) {
            card.worths = nim::chart_of(card.condition, filled);
        }
    }
    return cards;
}

void write_condition(ui::Column& column, const ConditionCard& card) {
    constexpr ui::Size badge{84, 84};
    ui::Gui& gui = column.gui();
    column.beside(
        badge,
        [&](ui::Rect rect) {
            gui.box(rect, rect.w / 2, ui::palette::cream, {ui::palette::ink, ui::line::thin});
            gui.sprite(card.art, rect.inset(ui::space::small));
        },
        [&](ui::Column& words) {
            words.text(card.title, ui::heading(ui::type::label, gui.skin().accent, ui::Align::start));
            words.gap(0);
            words.text(card.rule, ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start));
            words.gap(0);
            words.text(card.method, ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start));
        });
}

} // namespace nim_game
