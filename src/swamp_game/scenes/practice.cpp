#include "swamp_game/scenes.hpp"
#include "swamp_game/words/lessons.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

class PracticeScene : public ui::Scene {
public:
    explicit PracticeScene(App& app) : app_(&app) {}

    std::string_view name() const override { return "practice"; }
    bool is_overlay() const override { return true; }

    /// At the next that is left to do, from the one that was last opened.
    void enter() override {
        app_->context.devices.speaker.loop("title");
        set_focus("done");
        for (const Course course : {Course::puzzles, last_opened_}) {
            const std::vector<swamp::Lesson>& lessons = app_->content.of(course);
            const auto is_open = [this](const swamp::Lesson& lesson) { return !is_solved(lesson); };
            const auto later = std::ranges::find_if(
                lessons.begin() + static_cast<std::ptrdiff_t>(course == last_opened_ ? last_index_ : 0), lessons.end(),
                is_open);
            const auto open = later != lessons.end() ? later : std::ranges::find_if(lessons, is_open);
            if (open != lessons.end()) {
                set_focus(id_of(course, static_cast<std::size_t>(open - lessons.begin())));
            }
        }
    }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Strategy and puzzles"), .width = ui::dialog_width::broad, .buttons = {done_button()}},
                   [this](ui::Column& column) {
                       draw_group(column, tr("Strategy lessons"), Course::strategy, 0);
                       draw_key(column);
                       for (int grade = 1; grade <= swamp::hardest_grade; ++grade) {
                           draw_group(column, tr("Puzzles: {grade}").with("grade", name_of_grade(grade)),
                                      Course::puzzles, grade);
                       }
                   });
    }

private:
    static std::string id_of(Course course, std::size_t index) {
        return fmt::format("{}-{}", course == Course::strategy ? "strategy" : "puzzle", index + 1);
    }

    bool is_solved(const swamp::Lesson& lesson) const {
        return app_->progress.get().lessons_solved.contains(lesson.id);
    }

    ui::Button button_of(Course course, std::size_t index) {
        const std::vector<swamp::Lesson>& lessons = app_->content.of(course);
        const swamp::Lesson& lesson = lessons[index];
        const bool is_puzzle = course == Course::puzzles;
        ui::Button button = link(id_of(course, index), is_puzzle ? numeral(index + 1) : core::authored(lesson.title),
                                 "", [this, course, index] {
                                     last_opened_ = course;
                                     last_index_ = index;
                                     return lesson_scene(*app_, course, index);
                                 });
        button.size = ui::type::body;
        button.look = is_solved(lesson) ? ui::Look::active : ui::Look::plain;
        button.icon = is_solved(lesson) ? "tick" : "";
        if (is_puzzle) {
            button.stacked = true;
            button.name = place_in(course, index, lessons.size());
            if (!is_solved(lesson)) {
                button.icon = lesson.goal.aim == swamp::Aim::save ? "fx/danger" : "fx/crown";
            }
        }
        return button;
    }

    static void draw_key(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const std::array<std::pair<std::string_view, Phrase>, 2> kinds{
            {{"fx/crown", tr("Win this turn")}, {"fx/danger", tr("Save them all")}}};
        const std::vector<ui::Rect> places = column.take(ui::extent::icon)
                                                 .centred({std::min(column.width(), 560.F), ui::extent::icon})
                                                 .columns(2, ui::space::small);
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            ui::Rect room = places[index];
            ui::icon(gui, kinds.at(index).first, room.cut_left(room.h));
            ui::write_what_fits(gui, {kinds.at(index).second}, room.inset(ui::space::small, 0),
                                ui::caption(ui::type::body, gui.skin().text, ui::Align::start));
        }
        column.gap(ui::space::small);
    }

    void draw_group(ui::Column& column, const Phrase& title, Course course, int grade) {
        ui::Gui& gui = column.gui();
        const std::vector<swamp::Lesson>& lessons = app_->content.of(course);
        std::vector<ui::Button> buttons;
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            if (lessons[index].grade == grade) {
                buttons.push_back(button_of(course, index));
            }
        }
        const std::ptrdiff_t solved = std::ranges::count(buttons, ui::Look::active, &ui::Button::look);
        const Phrase count =
            trn("lessons", "{count} of {total} done", "{count} of {total} done", solved).with("total", buttons.size());
        column.text(core::joined({title, count}, " \u00b7 "),
                    ui::heading(ui::type::body, gui.skin().text, ui::Align::start));
        column.gap(ui::space::small + ui::line::fine);
        constexpr float height = ui::extent::control + ui::space::hair;
        const ui::Size cell = course == Course::puzzles
                                  ? ui::Size{ui::extent::control - (gui.is_small() ? 0 : ui::space::hair), height}
                                  : ui::Size{220, height};
        const std::vector<ui::Rect> places = column.grid(buttons.size(), cell, ui::space::small);
        for (std::size_t index = 0; index < places.size(); ++index) {
            ui::button(gui, places[index], std::move(buttons[index]));
        }
    }

    App* app_;
    Course last_opened_ = Course::strategy;
    std::size_t last_index_ = 0;
};

} // namespace

ScenePtr practice_scene(App& app) {
    return std::make_unique<PracticeScene>(app);
}

} // namespace swamp_game
