#include "swamp_game/words/formats.hpp"

#include "swamp_game/words/names.hpp"

namespace swamp_game {

Phrase name_of(Preset preset) {
    static const std::array names{tr("a format of Swamp", "Classic"), tr("a format of Swamp", "Feast"),
                                  tr("a format of Swamp", "Two against two"), tr("a format of Swamp", "Big swamp"),
                                  tr("a format of Swamp", "Huge swamp")};
    return names.at(static_cast<std::size_t>(preset));
}

Phrase description_of(Preset preset) {
    static const std::array lines{tr("The original rules. Best for two."),
                                  tr("A fair race for captures, for two to four."), tr("A Feast for two teams of two."),
                                  tr("A Feast on 37 tiles, for up to six."),
                                  tr("A Feast on 61 tiles, for up to eight.")};
    return lines.at(static_cast<std::size_t>(preset));
}

Phrase name_of(const swamp::Format& format) {
    const std::optional<Preset> preset = preset_of(format);
    return preset ? name_of(*preset) : tr("a format of Swamp", "Custom");
}

Phrase name_of(swamp::BoardSize size) {
    return trn("{count} tile", "{count} tiles", swamp::tiles_of(size));
}

Phrase name_of(swamp::Finish ending) {
    return ending == swamp::Finish::feast ? tr("an ending", "Feast") : tr("an ending", "Classic");
}

Phrase name_of(swamp::Start start) {
    return start == swamp::Start::fair ? tr("a start", "Fair") : tr("a start", "Classic");
}

Phrase title_of(const swamp::Setup& setup) {
    return core::joined({setup.format == swamp::Format() ? Phrase() : name_of(setup.format), name_of(setup)}, ", ");
}

Phrase aim_of(const swamp::Format& format, std::size_t players) {
    if (format.teams && format.is_feast()) {
        return trn("First team to {count} capture", "First team to {count} captures",
                   swamp::feast_target(format, players));
    }
    if (format.teams) {
        return trn("First team to {count} animal", "First team to {count} animals",
                   swamp::areas_to_win_on(format.board));
    }
    if (format.is_feast()) {
        return trn("First to {count} capture wins", "First to {count} captures wins",
                   swamp::feast_target(format, players));
    }
    return trn("First to {count} animal wins", "First to {count} animals wins", swamp::areas_to_win_on(format.board));
}

Phrase summary_of(const swamp::Format& format, std::size_t players) {
    const int areas = swamp::areas_to_win_on(format.board);
    const Phrase aim = format.is_feast()
                           ? trn("Capture {count} enemy animal to win.", "Capture {count} enemy animals to win.",
                                 swamp::feast_target(format, players))
                           : trn("Grow to {count} animal, or capture all the others.",
                                 "Grow to {count} animals, or capture all the others.", areas);
    return core::joined({aim,
                         format.teams ? tr("Red and Yellow add up their counts, and so do Blue and Purple.") : Phrase(),
                         format.start == swamp::Start::fair
                             ? tr("Homes are dealt, and some of the first movers' flies sleep in round 1.")
                             : tr("Players choose their homes, which favours those who move late.")});
}

Phrase introduction_to(const swamp::Match& match) {
    const swamp::State& state = match.state();
    Phrase aim;
    if (state.format.teams) {
        // Translators: {player} is a colour, such as Red.
        aim = tr("{player} is your partner.").with("player", name_of(match, state.partner_of(state.to_move)));
    } else if (const std::optional<int> target = state.captures_to_win()) {
        aim = trn("Capture {count} enemy animal to win.", "Capture {count} enemy animals to win.", *target);
    }
    const int sleepers = swamp::sleepers_of(state.format, state.players, index_of(state.to_move));
    if (sleepers > 0) {
        return core::joined({aim, trn("You move early, so {count} fly sleeps in this round.",
                                      "You move early, so {count} flies sleep in this round.", sleepers)});
    }
    return core::joined(
        {aim, state.format.start == swamp::Start::fair ? tr("You move last, so none of your flies sleep.") : Phrase()});
}

} // namespace swamp_game
