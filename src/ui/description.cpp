#include "ui/description.hpp"

#include "ui/scene.hpp"

#include <algorithm>

namespace ui {

const Description::Part* Description::part(std::string_view id) const {
    const auto found = std::ranges::find(controls, id, &Part::id);
    return found == controls.end() ? nullptr : &*found;
}

const Description::Part* Description::focused() const {
    const auto found = std::ranges::find_if(controls, &Part::focused);
    return found == controls.end() ? nullptr : &*found;
}

Description describe(Scene& scene, Gui gui, Reading reading) {
    gui.collect_paragraphs(reading);
    scene.draw(gui);
    Description description{
        .paragraphs = gui.take_paragraphs(), .actions = scene.actions(), .is_menu = scene.is_menu()};
    for (const Control& control : gui.take_controls()) {
        description.controls.push_back({.id = control.id,
                                        .rect = control.rect,
                                        .role = control.role,
                                        .name = gui.word(control.name),
                                        .value = gui.word(control.value),
                                        .state = control.state,
                                        .focused = control.id == scene.memory().focus,
                                        .action = control.action,
                                        .is_spare = control.is_spare || control.role == Role::scroll_area});
        std::erase_if(description.paragraphs, [&control](const Paragraph& paragraph) {
            const bool is_its_own = control.role != Role::place && control.role != Role::scroll_area &&
                                    control.clip == paragraph.clip && control.rect.contains(paragraph.rect.centre());
            // A board may have a slider on it.
            return is_its_own && (paragraph.kind != Writing::picture || control.rect.h >= paragraph.rect.h);
        });
    }
    return description;
}

} // namespace ui
