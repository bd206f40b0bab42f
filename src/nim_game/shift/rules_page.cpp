#include "nim_game/shift/page.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/shift/scenes.hpp"
#include "ui/scenes/page.hpp"

#include <array>
#include <utility>

namespace nim_game {
namespace {

void write_shift_rules(ui::Column& column) {
    const std::array<std::pair<std::string, Phrase>, 5> points{
        {{"icon/moon", tr("Choose one of two patients, nine times. A critical one is harder, and pays better.")},
         {"icon/heart",
          tr("You choose who starts, so every board can be won. A lost board costs a life, or two if it is critical.")},
         {"icon/chart", tr("Each organ has its own rule, and so its own worths. Story mode's last ward teaches them, "
                           "and so do the labs under Charts.")},
         {art_of(nim::Tool::stethoscope), tr("Patients give you tools. Think, or spend one.")},
         {"icon/star", tr("Beat Dr. NIM to open the next grade. Leave when you like: the shift is saved.")}}};
    for (const auto& point : points) {
        column.beside(
            {ui::extent::control, ui::extent::control}, [&](ui::Rect rect) { column.gui().sprite(point.first, rect); },
            [&](ui::Column& words) {
                words.text(point.second, ui::paragraph(ui::type::body, column.gui().skin().text, ui::Align::start));
            });
    }
}

} // namespace

ScenePtr shift_rules_scene() {
    return ui::page_scene("shift-rules", {.title = tr("How a shift works"), .prop = ui::Prop::clipboard},
                          write_shift_rules);
}

ui::PauseMenu::Link shift_rules_link() {
    return {{"how-to-play", tr("How a shift works")}, shift_rules_scene};
}

} // namespace nim_game
