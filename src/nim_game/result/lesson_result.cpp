#include "nim_game/result/lesson_result.hpp"

#include <algorithm>

namespace nim_game {
namespace {

constexpr float least_figures_height = 100;
constexpr float reason_height = 84;

} // namespace

void LessonResult::write_card(ui::Column& column, float height) {
    ui::Gui& gui = column.gui();
    const float rest =
        ui::height_of(gui, column.width(), [&](ui::Column& trial) { write_lesson(trial, height, [](ui::Rect) {}); }) -
        height;
    const float wanted = figures_height(gui, column.width(), lesson_);
    write_lesson(column, std::min(wanted, std::max(least_figures_height, height - rest - 1)),
                 [&](ui::Rect place) { draw_figures(gui, place, lesson_); });
}

void LessonResult::write_lesson(ui::Column& column, float figures, const std::function<void(ui::Rect)>& draw) const {
    write_title(column, lesson_title());
    if (column.gui().form() == ui::Form::low && won_) {
        column.beside({column.width() / 2, figures}, draw,
                      [&](ui::Column& words) { write_text(words, lesson_.reason, figures); });
        column.gap(ui::space::small);
    } else {
        draw(column.take(figures));
        column.gap(ui::space::small);
        write_text(column, lesson_.reason, reason_height);
    }
    write_footer(column);
}

} // namespace nim_game
