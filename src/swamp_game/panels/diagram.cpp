#include "swamp_game/panels/diagram.hpp"

#include "swamp_game/scenery.hpp"

namespace swamp_game {
namespace {

constexpr float arrow_room = 48;
constexpr float widest_patch = 78;

void draw_strip(ui::Canvas& canvas, const ui::Rect& rect, const std::vector<std::string>& ground,
                const std::vector<std::string>& animals) {
    const float size = std::min(widest_patch, rect.w / static_cast<float>(ground.size()));
    const std::vector<ui::Rect> patches =
        rect.centred({size * static_cast<float>(ground.size()), size}).columns(ground.size(), 0);
    for (std::size_t index = 0; index < ground.size(); ++index) {
        canvas.sprite("patch/" + ground[index], patches[index].inset(-ui::line::fine));
    }
    for (std::size_t index = 0; index < ground.size(); ++index) {
        if (!animals.at(index).empty()) {
            canvas.sprite("token/" + animals[index], patches[index].inset(size * 0.07F));
        }
    }
}

} // namespace

void draw_diagram(ui::Canvas& canvas, const ui::Rect& rect, const Diagram& diagram) {
    if (diagram.after.empty()) {
        draw_strip(canvas, rect, diagram.ground, diagram.before);
        return;
    }
    const std::vector<ui::Rect> halves = rect.columns(2, arrow_room);
    draw_strip(canvas, halves[0], diagram.ground, diagram.before);
    ui::icon(canvas, "right", rect.centred({ui::extent::icon, ui::extent::icon}));
    draw_strip(canvas, halves[1], diagram.ground, diagram.after);
}

} // namespace swamp_game
