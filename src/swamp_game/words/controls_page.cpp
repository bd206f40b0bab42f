#include "swamp_game/words/controls_page.hpp"

#include "swamp_game/actions.hpp"

namespace swamp_game {
namespace {

struct Instructions {
    Phrase title;
    Phrase choosing;
    Phrase acting;
    Phrase going_back;
    Phrase looking;
};

Instructions for_touch() {
    return {.title = tr("Playing by touch"),
            .choosing = tr("Tap one of your animals. The areas that it can reach light up."),
            .acting = tr("Tap a lit area, or drag the animal there. Or tap an action on its card."),
            .going_back = tr("Tap the animal again to let it go. Undo takes back a whole action."),
            .looking = tr("Pinch the board to zoom, and drag it to look around. Tap any animal to read its card.")};
}

Instructions for_pointer() {
    return {.title = tr("Playing with a mouse"),
            .choosing = tr("Click one of your animals. The areas that it can reach light up."),
            .acting = tr("Click a lit area, or drag the animal there. Or click an action on its card."),
            .going_back = tr("A right click takes back a choice. Undo takes back a whole action."),
            .looking = tr("Point at any animal to read its card. The wheel zooms the board.")};
}

Instructions for_buttons(const ui::Context& context) {
    const auto key = [&context](std::string_view action) { return context.hint(action).name; };
    const bool pad = context.device == ui::Device::pad;
    // Translators: here and below, each placeholder is the name of a key or of a gamepad's button.
    Phrase choosing = pad ? tr("Steer to an animal and press {confirm}. {next} picks the next one.")
                          : tr("Go to an animal with the arrow keys and press {confirm}. {next} picks the next one.");
    return {.title = pad ? tr("Playing with a gamepad") : tr("Playing with keys"),
            .choosing = std::move(choosing).with("confirm", key(ui::action::confirm)).with("next", key(action::next)),
            .acting = tr("Press {confirm} on a lit area, or on an action of the animal's card. {end} ends the turn.")
                          .with("confirm", key(ui::action::confirm))
                          .with("end", key(action::end_turn)),
            .going_back = tr("{back} takes back a choice, and {undo} a whole action.")
                              .with("back", key(ui::action::back))
                              .with("undo", key(action::undo)),
            .looking = tr("{threats} marks your animals that are in danger, and {hint} gives a hint.")
                           .with("threats", key(action::threats))
                           .with("hint", key(action::hint))};
}

Instructions instructions_for(const ui::Context& context) {
    if (context.device == ui::Device::touch) {
        return for_touch();
    }
    return context.device == ui::Device::pointer ? for_pointer() : for_buttons(context);
}

} // namespace

RulePage controls_page(const ui::Context& context) {
    const Instructions how = instructions_for(context);
    return {
        .title = how.title,
        .rules = {
            {.icon = "icon/hand",
             .title = tr("Choosing an animal"),
             .text = how.choosing,
             .diagram = {.ground = {"dirt", "dirt", "lily"}, .before = {"", "red-fly-ready", ""}}},
            {.icon = "verb/move",
             .title = tr("Making it act"),
             .text = how.acting,
             .diagram = {.ground = {"dirt", "water"}, .before = {"red-fly-ready", ""}, .after = {"", "red-fly-spent"}}},
            {.icon = "icon/undo",
             .title = tr("Changing your mind"),
             .text = how.going_back,
             .diagram = {.ground = {"dirt", "water"}, .before = {"", "red-fly-spent"}, .after = {"red-fly-ready", ""}}},
            {.icon = "icon/bulb",
             .title = tr("A closer look"),
             .text = how.looking,
             .diagram = {.ground = {"dirt", "lily"}, .before = {"red-fly-ready", "blue-frog-ready"}}}}};
}

} // namespace swamp_game
