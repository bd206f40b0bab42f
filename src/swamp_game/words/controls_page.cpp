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
            .acting = tr("Tap a lit area, or drag the animal there, to do what its sign shows. For another action, tap "
                         "that on the card first."),
            .going_back = tr("Tap the animal again to let it go. Undo takes back a whole action."),
            .looking = tr("Pinch the board to zoom, and drag it to look around. Tap an enemy to see its reach.")};
}

Instructions for_pointer() {
    return {
        .title = tr("Playing with a mouse"),
        .choosing = tr("Click one of your animals. The areas that it can reach light up."),
        .acting = tr("Click a lit area, or drag the animal there, to do what its sign shows. For another action, click "
                     "that on the card first."),
        .going_back = tr("A right click takes back a choice. Undo takes back a whole action."),
        .looking = tr(
            "Point at any animal to read its card, and click an enemy to see its reach. The wheel zooms the board.")};
}

Instructions for_buttons(const ui::Context& context) {
    const auto key = [&context](std::string_view action) { return context.hint(action).name; };
    const bool pad = context.device == ui::Device::pad;
    // Translators: here and below, each placeholder is the name of a key or of a gamepad's button.
    Phrase choosing = pad ? tr("Steer to an animal and press {confirm}. {next} picks the next one.")
                          : tr("Go to an animal with the arrow keys and press {confirm}. {next} picks the next one.");
    return {.title = pad ? tr("Playing with a gamepad") : tr("Playing with keys"),
            .choosing = std::move(choosing).with("confirm", key(ui::action::confirm)).with("next", key(action::next)),
            .acting = tr("Press {confirm} on a lit area to do what its sign shows. For another action, choose that on "
                         "the card first. {end} ends the turn.")
                          .with("confirm", key(ui::action::confirm))
                          .with("end", key(action::end_turn)),
            .going_back = tr("{back} takes back a choice, and {undo} a whole action.")
                              .with("back", key(ui::action::back))
                              .with("undo", key(ui::action::undo)),
            .looking = tr("Pick an enemy to see its reach. {threats} marks your animals that are in danger, and {hint} "
                          "gives a hint.")
                           .with("threats", key(action::threats))
                           .with("hint", key(ui::action::hint))};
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
    return {.title = how.title,
            .rules = {{.icon = "icon/hand", .title = tr("Choosing an animal"), .text = how.choosing},
                      {.icon = "verb/move", .title = tr("Making it act"), .text = how.acting},
                      {.icon = "tool/finish",
                       .title = tr("Finish my turn"),
                       .text = tr("It offers to eat, double and evolve with the animals that are left. It does not "
                                  "look out for danger.")},
                      {.icon = "icon/undo", .title = tr("Changing your mind"), .text = how.going_back},
                      {.icon = "tool/eye", .title = tr("A closer look"), .text = how.looking}}};
}

} // namespace swamp_game
