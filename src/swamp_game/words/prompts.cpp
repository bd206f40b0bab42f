#include "swamp_game/words/prompts.hpp"

#include "swamp_game/words/advice.hpp"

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
    return on(device, {.focus = tr("Choose a home: three tiles on the rim."),
                       .pointer = tr("Click a home: three tiles on the rim."),
                       .touch = tr("Tap a home: three tiles on the rim.")});
}

Phrase ask_for_flies(int flies, ui::Device device) {
    if (device == ui::Device::touch) {
        return trn("Tap your home to place {count} fly. On dirt it can double.",
                   "Tap your home to place {count} flies. On dirt they can double.", flies);
    }
    return trn("Place {count} fly in your home. On dirt it can double.",
               "Place {count} flies in your home. On dirt they can double.", flies);
}

Phrase ask_for_animal(int ready, ui::Device device) {
    const Phrase request =
        on(device,
           {.focus = tr("Pick an animal."), .pointer = tr("Click an animal."), .touch = tr("Tap or drag an animal.")});
    return core::joined({request, trn("of animals", "{count} is ready.", "{count} are ready.", ready)}, "\n");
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
    if (match.position().phase == swamp::Phase::home) {
        return ask_for_home(device);
    }
    if (match.position().phase == swamp::Phase::flies) {
        return ask_for_flies(swamp::starting_flies - state.of(state.to_move).size(), device);
    }
    if (picker.displacement()) {
        return ask_for_push(*picker.displacement(), device);
    }
    if (!picker.animal()) {
        return ask_for_animal(state.ready().size(), device);
    }
    if (picker.asked()) {
        return tr("of an animal", "What shall it do there?");
    }
    return on(device, {.focus = tr("Pick a lit area, or an action below."),
                       .pointer = tr("Click a lit area, or an action below."),
                       .touch = tr("Tap a lit area, or an action.")});
}

Phrase options_on(const swamp::Match& match, const Picker& picker, swamp::Area area) {
    Phrase options;
    for (const swamp::Action& option : picker.options_at(area)) {
        const Phrase label = label_of(match.board(), match.state(), option);
        // Translators: each is the label of a button, such as "Evolve and eat".
        options = options.empty() ? label : tr("{one}, or {other}").with("one", options).with("other", label);
    }
    return options;
}

Phrase why_not(const swamp::Match& match, const Picker& picker, swamp::Area area, ui::Device device) {
    const swamp::Position& position = match.position();
    if (position.phase == swamp::Phase::home) {
        return tr("A home is one of the marked places on the rim.");
    }
    if (position.phase == swamp::Phase::flies) {
        return tr("A fly starts on an empty area of your home.");
    }
    if (picker.animal()) {
        return core::joined({tr("of an animal", "It cannot go there."), ask_for_lit_area(device)});
    }
    if (!position.state.of(position.state.to_move).contains(area)) {
        return on(device, {.focus = tr("Pick one of your own animals, on a lit area."),
                           .pointer = tr("Click one of your own animals, on a lit area."),
                           .touch = tr("Tap one of your own animals, on a lit area.")});
    }
    if (position.stunned.contains(area)) {
        return tr("That fly was pushed, and sits this turn out.");
    }
    return tr("That animal has acted in this turn.");
}

} // namespace swamp_game
