#include "nim_game/result/explanation.hpp"

#include "nim/grip.hpp"
#include "nim/review.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/reasons.hpp"

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

nim::Skill picture_of(const nim::Reason& reason, nim::Skill known) {
    // Lines between so many single drops are a tangle.
    constexpr nim::Count most_joined = 7;
    if (!reason.is_taught(known)) {
        return nim::Skill::last_drop;
    }
    const bool is_long = reason.insight == nim::Insight::cousins && reason.pattern.back() > most_joined;
    return is_long && known >= nim::Skill::lonely ? nim::Skill::lonely : reason.skill;
}

/// `caption` has {move} still to be filled.
Explanation::Figure figure_of(const nim::Match& match, std::size_t move_count, const nim::Move& move, Phrase caption) {
    const nim::Position& position = match.position_at(move_count);
    return {.sketch = {.variant = match.setup().variant, .position = position, .move = move},
            .caption = std::move(caption).with("move", move_gist(match.rule(), position, move))};
}

} // namespace

Phrase Explanation::spoken() const {
    return core::joined({figures_words(), reason}, "\n");
}

Phrase Explanation::figures_words() const {
    std::vector<Phrase> lines;
    for (const auto& [sketch, caption] : figures) {
        const std::shared_ptr<const nim::Rule> rule = nim::make_rule(sketch.variant);
        lines.push_back(caption);
        lines.push_back(board_words(*rule, sketch.left(*rule)));
    }
    return core::joined(std::move(lines), "\n");
}

nim::Skill skill_for(const App& app, const nim::Match& match, const Origin& origin) {
    if (const nim::Level* level = app.level_of(origin)) {
        return std::max(app.known_skill(), level->skill);
    }
    // Whoever chooses these is past the early lessons, whose words could not explain them.
    const bool is_expert = origin.mode == Mode::shift || nim::is_rare(match.setup().variant);
    return is_expert ? nim::all_skills.back() : app.known_skill();
}

Explanation explain_mistake(const nim::Match& match, std::size_t index, nim::Skill known) {
    const nim::Move& mistake = match.moves()[index];
    // Translators: here and in its like, {move} is such as "3 from the Lungs".
    Phrase caption = tr("The mistake: {move}");
    Explanation told{.figures = {figure_of(match, index, mistake, std::move(caption))}};
    const std::optional<nim::Answer> answer = nim::answer_at(match, index + 1);
    if (!answer) {
        told.reason = tr("That was the last drop, and the last drop loses.");
        return told;
    }

    told.figures.push_back(figure_of(match, index + 1, answer->move,
                                     answer->was_played ? tr("Their reply: {move}") : tr("The missed reply: {move}")));
    for (Explanation::Figure& figure : told.figures) {
        figure.sketch.skill = picture_of(answer->reason, known);
        figure.sketch.frame = match.position_at(index);
    }
    // Translators: {reason} is a whole sentence.
    told.reason = tr("Why the reply wins: {reason}").with("reason", reason_words(match.rule(), answer->reason, known));
    if (match.rule().grip(0).rises) {
        told.reason = core::joined({tr("Taking {take} let the reply take up to {reach}.")
                                        .with("take", mistake.take)
                                        .with("reach", nim::reach_after(mistake.take)),
                                    told.reason});
    }
    return told;
}

Explanation explain_loss(const nim::Match& match, nim::Skill known) {
    if (const std::optional<std::size_t> mistake = last_chance(match, nim::Side::player)) {
        return explain_mistake(match, *mistake, known);
    }
    Explanation told = explain_win(match, known);
    const bool went_first = match.setup().starter == nim::Side::player;
    told.reason =
        core::joined({told.reason, went_first ? tr("On this board, go second!") : tr("On this board, go first!")});
    return told;
}

Explanation explain_win(const nim::Match& match, nim::Skill known) {
    const std::size_t count = nim::first_safe_position(match);
    const nim::Reason reason = nim::why_safe(match.rule(), match.position_at(count));
    Explanation::Figure figure{.sketch = {.variant = match.setup().variant, .position = match.position_at(0)},
                               .caption = tr("The board at the start")};
    if (count > 0) {
        const nim::Move& move = match.moves()[count - 1];
        const bool is_own = match.mover_at(count - 1) == nim::Side::player;
        figure = figure_of(match, count - 1, move,
                           is_own ? tr("The winning move: {move}") : tr("Their winning move: {move}"));
    }
    figure.sketch.skill = picture_of(reason, known);
    return {.figures = {std::move(figure)}, .reason = reason_words(match.rule(), reason, known)};
}

} // namespace nim_game
