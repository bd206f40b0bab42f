#include "ui/scenes/credits.hpp"

#include "ui/scenes/page.hpp"

namespace ui {
namespace {

const Credit authors{"The game", "Code, art, music and words by the Dr. NIM developers, under the MIT licence."};
const Credit libraries{
    "Libraries",
    "SDL2, SDL2_image, SDL2_mixer, SDL2_ttf, FreeType, CLI11, fmt, nlohmann/json, RapidJSON, utf8proc and Catch2."};
const Credit fonts{"Fonts",
                   "Lilita One by Juan Montoreano, Atkinson Hyperlegible by the Braille Institute and Rubik by "
                   "Hubert and Fischer, under the SIL Open Font License."};

float share_of(const Credit& credit) {
    return credit.names.english().size() > 140 ? 1.4F : 1;
}

void draw_list(Gui& gui, Rect room, std::span<const Credit> credits) {
    float shares = 0;
    for (const Credit& credit : credits) {
        shares += share_of(credit);
    }
    const float line = room.h / shares;
    for (const Credit& credit : credits) {
        Rect entry = room.cut_top(share_of(credit) * line).inset(0, 4);
        gui.text(credit.role, entry.cut_left(150).inset(6, 0), heading(25, palette::focus, Align::end));
        entry.cut_left(16);
        gui.text(credit.names, entry, paragraph(20, palette::cream, Align::start));
    }
}

} // namespace

std::unique_ptr<Scene> credits_scene(const std::vector<Credit>& sources,
                                     const std::function<void(Gui&, Rect)>& draw_side) {
    std::vector<Credit> credits{authors, libraries, fonts};
    credits.insert(credits.begin() + 1, sources.begin(), sources.end());
    return page_scene("credits", "Credits", {1160, 670}, [credits, draw_side](Gui& gui, Rect room) {
        draw_side(gui, room.cut_left(230));
        room.cut_left(24);
        draw_list(gui, room, credits);
    });
}

} // namespace ui
