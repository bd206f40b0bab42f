#include "nim_game/words/projector.hpp"

#include "nim/grouping.hpp"
#include "nim/xray.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/reasons.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/sides.hpp"

#include <algorithm>

namespace nim_game {
namespace {

using school::Reveal;

nim::Grouping grouping_on(const school::Demonstration& shown) {
    const nim::Match& match = shown.match();
    return nim::group(match.rule(), match.position(), shown.skill(), match.position_at(0));
}

Phrase safe_squares_words(const nim::Rule& rule, const nim::Position& position) {
    constexpr nim::Count least_reach = 4;
    const nim::Count reach = std::max(least_reach, std::min(position[0].drops, position[1].drops));
    std::vector<Phrase> squares;
    for (nim::Count lesser = 1; lesser <= reach; ++lesser) {
        for (nim::Count greater = lesser; greater <= 2 * lesser; ++greater) {
            if (rule.is_safe(nim::position_of({lesser, greater}))) {
                squares.push_back(pattern_words({lesser, greater}));
            }
        }
    }
    // Translators: {squares} is a list such as 1-2, 3-5 and 4-7.
    return tr("Safe to leave, either way round: {squares}.").with("squares", core::listed(std::move(squares)));
}

Phrase packing_words(const nim::Rule& rule, const nim::Position& position) {
    switch (const nim::Lens lens = rule.lens(); lens.counting) {
    case nim::Counting::drops: return tr("Pack each row into bags. Fill the biggest bag first.");
    case nim::Counting::pairs: return safe_squares_words(rule, position);
    case nim::Counting::remainders:
        return trn("Full sets of {count} do not count. Look at the leftovers.",
                   "Full sets of {count} do not count. Look at the leftovers.", lens.set);
    case nim::Counting::charted: return tr("Look up each row's worth in the chart, and pack the worths into bags.");
    default: return legend_words(lens);
    }
}

Phrase partner_words(const school::Demonstration& shown) {
    const nim::Match& match = shown.match();
    const nim::Grouping grouping = grouping_on(shown);
    if (!grouping.bags.empty() && std::ranges::none_of(grouping.bunches, &nim::Bunch::is_bag)) {
        return tr("There is no bag at all, so none is lonely.");
    }
    if (!grouping.bags.empty()) {
        return core::joined(
            {tr("Join each bag to a twin of its size."),
             finding_words(nim::xray(match.rule(), match.position(), match.position_at(0)), match.position())});
    }
    if (std::ranges::any_of(grouping.bunches, &nim::Bunch::lonely)) {
        return tr("The drops in yellow frames have no twin.");
    }
    if (std::ranges::count_if(grouping.bunches, &nim::Bunch::counts) == 2 * std::ssize(grouping.twins)) {
        return shown.has_methods() ? tr("Every row has a twin, so every move can be copied.")
                                   : tr("No drop that counts is left without a twin.");
    }
    return shown.has_methods() ? tr("Twins alone do not explain this board. Use bags shows what does.")
                               : tr("Near the end, the poison changes what is safe.");
}

Phrase digit_words(const nim::Match& match) {
    const nim::Xray xray = nim::xray(match.rule(), match.position(), match.position_at(0));
    const std::ptrdiff_t odd = std::ranges::count_if(xray.columns, &nim::XrayColumn::odd);
    Phrase finding =
        odd == 0 ? tr("Every column has an even number of ones.") : tr("One column has an odd number of ones.");
    if (odd > 1) {
        finding = trn("{count} column has an odd number of ones.", "{count} columns have an odd number of ones.", odd);
    }
    return core::joined({tr("Write 1 for a bag, and 0 for none."), finding});
}

Phrase win_words(const school::Demonstration& shown) {
    const std::optional<nim::Move> win = shown.shown_win();
    if (!win) {
        return tr("No move wins here. Go second!");
    }
    const nim::Rule& rule = shown.match().rule();
    const nim::Position left = rule.after(shown.match().position(), *win);
    const bool speaks_of_bags = !grouping_on(shown).bags.empty() &&
                                nim::why_safe(rule, left).insight != nim::Insight::no_worth && !rule.is_over(left);
    Phrase heading = shown.wins().size() == 1 ? tr("A winning move: {move}.")
                                              : tr("A winning move ({number} of {total}): {move}.")
                                                    .with("number", shown.win_index() + 1)
                                                    .with("total", shown.wins().size());
    return core::joined({std::move(heading).with("move", move_gist(rule, shown.match().position(), *win)),
                         speaks_of_bags ? finding_words(nim::xray(rule, left, left), left)
                                        : reason_words(rule, nim::why_safe(rule, left), shown.skill())},
                        "\n");
}

Phrase packing_name(nim::Counting counting) {
    switch (counting) {
    case nim::Counting::drops: return tr("step", "Bags");
    case nim::Counting::remainders: return tr("step", "Sets");
    case nim::Counting::odd_chambers: return tr("step", "Chambers");
    case nim::Counting::pairs: return tr("step", "Squares");
    case nim::Counting::doses: return tr("step", "Doses");
    default: return tr("step", "Worths");
    }
}

} // namespace

Phrase step_name(const school::Demonstration& shown, Reveal step) {
    switch (step) {
    case Reveal::board: return tr("step", "Board");
    case Reveal::bags: return packing_name(shown.match().rule().lens().counting);
    case Reveal::partners: return tr("step", "Twins");
    case Reveal::binary: return tr("step", "Binary");
    case Reveal::verdict: return tr("step", "Verdict");
    case Reveal::moves: break;
    }
    return tr("step", "Moves");
}

Phrase step_words(const school::Demonstration& shown) {
    const nim::Match& match = shown.match();
    switch (shown.reveal()) {
    case Reveal::board: return {};
    case Reveal::bags: return packing_words(match.rule(), match.position());
    case Reveal::partners: return partner_words(shown);
    case Reveal::binary: return digit_words(match);
    case Reveal::verdict:
        return match.rule().is_safe(match.position()) ? tr("Safe to leave: whoever moves now will lose. Go second!")
                                                      : tr("Not safe to leave: whoever moves now can win. Go first!");
    case Reveal::moves: break;
    }
    return win_words(shown);
}

Phrase class_game_words(const school::Demonstration& shown, const std::optional<nim::Move>& marked, bool has_clicker) {
    const nim::Match& match = shown.match();
    if (marked) {
        // Translators: {move} is such as "3 from the Lungs".
        return core::joined(
            {tr("The class's move: {move}?").with("move", move_gist(match.rule(), match.position(), *marked)),
             has_clicker ? tr("To make it, press the clicker's hide-screen button.") : Phrase()},
            "\n");
    }
    Phrase next = shown.awaits_doctor() ? tr("What will Dr. NIM do?") : tr("Your move, class! Mark the drops to take.");
    if (has_clicker && shown.awaits_class()) {
        next = tr("Your move, class! The clicker goes through the moves.");
    }
    if (match.winner()) {
        next = match.winner() == nim::Side::player ? tr("The class wins!") : winner_words(Who::nim);
    }
    return core::joined({match.moves().empty() ? Phrase() : move_words(match, match.moves().size() - 1), next}, "\n");
}

} // namespace nim_game
