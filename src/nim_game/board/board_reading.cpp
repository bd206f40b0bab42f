#include "nim/charts.hpp"
#include "nim_game/board/view.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/pictures.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/sides.hpp"

namespace nim_game {
namespace {

Phrase scratch_reading(const XrayLayout& film, const BoardView& view) {
    if (film.kind == nim::XrayKind::grid) {
        std::vector<nim::Counts> squares;
        for (const auto& [first, second] : view.scratch.marks) {
            squares.push_back({first, second});
        }
        return core::joined({tr("Your scratch grid."), safe_squares_words(squares)});
    }
    std::vector<Phrase> sentences{tr("Your scratch grid.")};
    for (std::size_t organ = 0; organ < film.lines.size(); ++organ) {
        nim::Counts bags = film.bags;
        std::erase_if(bags, [&](nim::Count bag) { return !view.scratch.marks.contains({organ, bag}); });
        sentences.push_back(organ_bags_words(view.match.rule(), organ, bags));
    }
    return core::joined(std::move(sentences));
}

Phrase film_reading(const BoardLayout& layout, const BoardView& view) {
    if (!layout.xray) {
        return tr("The X-ray is off.");
    }
    if (layout.xray->is_scratch()) {
        return scratch_reading(*layout.xray, view);
    }
    const nim::Rule& rule = view.match.rule();
    const nim::Position left = view.left();
    const nim::Xray xray = nim::xray(rule, left, view.match.position_at(0));
    return core::joined({view.marked ? tr("X-ray", "After the marked move:") : Phrase(),
                         xray_words(rule, xray, left, view.match.position_at(0)), finding_words(xray, left),
                         layout.xray->has_verdict() ? verdict_words(xray.safe) : Phrase()});
}

/// The worths that are written under the drops, as far as the player's charts go.
Phrase charts_reading(const BoardLayout& layout, const BoardView& view) {
    const nim::Rule& rule = view.match.rule();
    const std::vector<nim::Condition> conditions = nim::conditions_of(rule.variant(), layout.rows.size());
    const nim::Counts drops = nim::organ_counts(view.position());
    std::vector<Phrase> sentences;
    for (std::size_t organ = 0; organ < conditions.size(); ++organ) {
        if (const nim::Count known = std::min(layout.rows[organ].charted, drops[organ]);
            known > 0 && nim::has_chart(conditions[organ])) {
            sentences.push_back(
                core::headed(organ_look(rule, organ).name, worths_words(nim::chart_of(conditions[organ], known))));
        }
    }
    return core::joined(std::move(sentences));
}

} // namespace

Phrase reading_of(const BoardLayout& layout, const BoardView& view, ui::Reading reading) {
    const nim::Rule& rule = view.match.rule();
    if (reading == ui::Reading::last_move) {
        return view.shown == 0 ? Phrase() : move_words(view.match, view.shown - 1);
    }
    if (reading == ui::Reading::detail) {
        return core::joined({film_reading(layout, view), charts_reading(layout, view)});
    }
    if (reading == ui::Reading::screen) {
        return board_words(rule, view.position());
    }
    const Party mover = who_is(view.match.setup(), view.match.mover_at(view.shown));
    return core::joined({board_words(rule, view.position()),
                         view.marked ? marks_words(rule, view.position(), *view.marked) : Phrase(),
                         view.has_turns && !rule.is_over(view.position()) ? turn_words(mover) : Phrase(),
                         rule_summary(rule.variant())});
}

} // namespace nim_game
