#include "ui/scenes/credits.hpp"

#include "ui/scenes/page.hpp"

namespace ui {
namespace {

std::vector<Credit> common_credits() {
    return {{tr("The game"), tr("Code, art, music and words by the Dr. NIM developers, under the MIT licence.")},
            {tr("Libraries"), tr("SDL2, SDL2_image, SDL2_mixer, SDL2_ttf, FreeType, CLI11, fmt, nlohmann/json, "
                                 "RapidJSON, utf8proc, qrcodegen, libharu, libcurl and Catch2.")},
            {tr("Fonts"), tr("Lilita One by Juan Montoreano, Atkinson Hyperlegible by the Braille Institute and Rubik "
                             "by Hubert and Fischer, under the SIL Open Font License.")}};
}

void draw_list(Column& column, const std::vector<Credit>& credits) {
    const Skin& skin = column.gui().skin();
    for (const Credit& credit : credits) {
        column.text(credit.role, heading(type::label, skin.accent, Align::start));
        column.gap(0);
        column.text(credit.names, paragraph(type::body, skin.text, Align::start));
    }
}

} // namespace

std::unique_ptr<Scene> credits_scene(const std::vector<Credit>& sources,
                                     const std::function<void(Gui&, Rect)>& draw_side) {
    std::vector<Credit> credits = common_credits();
    credits.insert(credits.begin() + 1, sources.begin(), sources.end());
    const auto content = [credits, draw_side](Column& column) {
        Gui& gui = column.gui();
        column.illustrated(
            gui.is_tall() ? Size{440, 180} : Size{230, 400}, [&](Rect rect) { draw_side(gui, rect); },
            [&](Column& rest) { draw_list(rest, credits); });
    };
    return page_scene("credits", {.title = tr("Credits"), .prop = Prop::notebook, .width = dialog_width::broad},
                      content);
}

} // namespace ui
