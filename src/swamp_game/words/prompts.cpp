#include "swamp_game/words/prompts.hpp"

#include "swamp/routine.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/names.hpp"

#include <vector>

namespace swamp_game {
namespace {

/// One instruction for each way of choosing on the board.
struct Wordings {
    Phrase focus; ///< Keys and gamepad.
    Phrase pointer;
    Phrase touch;
};

Phrase on(ui::Device device, const Wordings& wordings) {
    if (device == ui::Device::touch) {
        return wordings.touch;
    }
    return device == ui::Device::pointer ? wordings.pointer : wordings.focus;
}

Phrase ask_for_lit_area(ui::Device device) {
    return on(device,
              {.focus = tr("Pick a lit area."), .pointer = tr("Click a lit area."), .touch = tr("Tap a lit area.")});
}

Phrase ask_for_home(ui::Device device) {
    return on(device, {.focus = tr("Choose a marked tile. It and the two beside it become your home."),
                       .pointer = tr("Click a marked tile. It and the two beside it become your home."),
                       .touch = tr("Tap a marked tile. It and the two beside it become your home.")});
}

Phrase ask_for_flies(const swamp::State& state, ui::Device device) {
    const int flies = swamp::starting_flies - state.of(state.to_move).size();
    const int sleepers = swamp::sleepers_of(state.format, state.players, index_of(state.to_move));
    if (flies <= sleepers) {
        return trn("Place {count} more. You move early, so it sleeps in round 1.",
                   "Place {count} more. You move early, so they sleep in round 1.", flies);
    }
    if (sleepers > 0) {
        return core::joined(
            {trn("Place {count} fly in your home.", "Place {count} flies in your home.", flies - sleepers),
             trn("of flies", "Then {count} that will sleep in round 1.", "Then {count} that will sleep in round 1.",
                 sleepers)});
    }
    if (device == ui::Device::touch) {
        return trn("Tap your home to place {count} fly. On dirt it can double.",
                   "Tap your home to place {count} flies. On dirt they can double.", flies);
    }
    return trn("Place {count} fly in your home. On dirt it can double.",
               "Place {count} flies in your home. On dirt they can double.", flies);
}

Phrase ask_for_animal(const swamp::Match& match, ui::Device device) {
    const Phrase request = on(device, {.focus = tr("Pick an animal."),
                                       .pointer = tr("Click or drag an animal."),
                                       .touch = tr("Tap or drag an animal.")});
    const int chances = swamp::with_opportunities(match.board(), match.state()).size();
    const Phrase ready = trn("of animals", "{count} is ready.", "{count} are ready.", match.state().ready().size());
    const Phrase busy =
        chances == 0 ? Phrase() : trn("of animals", "{count} can eat or grow.", "{count} can eat or grow.", chances);
    return core::joined({request, core::joined({ready, busy})}, "\n");
}

Phrase tell_of_boxed_in(swamp::Kind kind) {
    static const std::array lines{tr("This fly is boxed in. It can only Wait."),
                                  tr("This frog is boxed in. It can only wait, by Eat."),
                                  tr("This snake is boxed in. It can only Devolve where it is.")};
    return lines.at(index_of(kind));
}

Phrase ask_for_push(const swamp::Displacement& displacement, ui::Device device) {
    if (displacement.pushing()) {
        return core::joined({tr("Where does the fly go?"), ask_for_lit_area(device)});
    }
    return displacement.is_complete() ? tr("Take another step, or stop here.") : tr("Step on, towards a fly.");
}

} // namespace

Phrase prompt_for(const swamp::Match& match, const Picker& picker, ui::Device device) {
    const swamp::State& state = match.state();
    if (!picker.homes().empty()) {
        return ask_for_home(device);
    }
    if (match.position().phase < swamp::Phase::play) {
        return ask_for_flies(state, device);
    }
    if (picker.displacement()) {
        return ask_for_push(*picker.displacement(), device);
    }
    if (!picker.animal()) {
        return ask_for_animal(match, device);
    }
    if (picker.targets().empty()) {
        return tell_of_boxed_in(state.kind_at(*picker.animal()));
    }
    if (picker.verb() == swamp::Verb::displace) {
        return tr("Step onto a fly, or towards one.");
    }
    if (picker.verb()) {
        return ask_for_lit_area(device);
    }
    return on(device, {.focus = tr("Pick a lit area, or an action below."),
                       .pointer = tr("Click a lit area, or an action below."),
                       .touch = tr("Tap a lit area, or an action.")});
}

Phrase options_on(const swamp::Match& match, const Picker& picker, swamp::Area area) {
    const std::vector<swamp::Action> options = picker.options_at(area);
    if (options.empty()) {
        return {};
    }
    std::vector<Phrase> others;
    for (const swamp::Action& option : std::span(options).subspan(1)) {
        others.push_back(name_of(option.verb));
    }
    const Phrase likeliest = label_of(match.board(), match.state(), options.front());
    if (others.empty()) {
        return likeliest;
    }
    // Translators: {action} is such as "Evolve and eat", and {others} such as "Move or Devolve".
    return tr("{action}. For {others}, choose that first.")
        .with("action", likeliest)
        .with("others", core::one_of(std::move(others)));
}

Phrase why_not(const swamp::Match& match, const Picker& picker, swamp::Area area, ui::Device device) {
    const swamp::Position& position = match.position();
    if (!picker.homes().empty()) {
        return tr("A home is one of the marked places on the rim.");
    }
    if (position.phase < swamp::Phase::play) {
        return tr("A fly starts on an empty area of your home.");
    }
    if (picker.animal()) {
        return picker.targets().empty()
                   ? tell_of_boxed_in(position.state.kind_at(*picker.animal()))
                   : core::joined({tr("of an animal", "It cannot go there."), ask_for_lit_area(device)});
    }
    if ((position.state.side_of(position.state.to_move) - position.state.of(position.state.to_move)).contains(area)) {
        return tr("That is your partner's. Each of you moves your own.");
    }
    if (!position.state.of(position.state.to_move).contains(area)) {
        return on(device, {.focus = tr("Pick one of your own animals."),
                           .pointer = tr("Click one of your own animals."),
                           .touch = tr("Tap one of your own animals.")});
    }
    if (swamp::is_asleep(position, area)) {
        return tr("You move early, so to be fair this fly sleeps in round 1.");
    }
    if (position.stunned.contains(area)) {
        return tr("That fly was pushed, and sits this turn out.");
    }
    return tr("That animal has acted in this turn.");
}

} // namespace swamp_game
