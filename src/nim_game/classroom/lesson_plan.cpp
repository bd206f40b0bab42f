#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/paper/scenes.hpp"
#include "nim_game/projector/scenes.hpp"
#include "nim_game/sketch/sketch.hpp"
#include "ui/dialog.hpp"

namespace nim_game {
namespace {

struct PlanPart {
    int minutes = 0;
    Phrase text;
    ui::Button button;
};

class LessonPlanScene final : public ui::Scene {
public:
    LessonPlanScene(App& app, const school::ReadyLesson& lesson) : app_(&app), lesson_(&lesson) {
        set_fallback_focus("show");
    }

    std::string_view name() const override { return "lesson-plan"; }
    bool is_overlay() const override { return true; }
    void enter() override { app_->bookmark.clear(); }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Lesson: {name}").with("name", core::authored(lesson_->name)),
                    .prop = ui::Prop::notebook,
                    .width = ui::dialog_width::broad,
                    .buttons = {way_back()}},
                   [this](ui::Column& column) {
                       write_secret(column);
                       for (const PlanPart& part : parts()) {
                           write_part(column, part);
                       }
                   });
    }

private:
    std::vector<PlanPart> parts() {
        App& app = *app_;
        const school::ReadyLesson& lesson = *lesson_;
        return {
            {15,
             tr("Show it. The class plays Dr. NIM, and then you step through the boards. Each has a question "
                "to ask, and Next uncovers the answer."),
             link("show", tr("Projector"), "projector", [&] { return projector_scene(app, lesson); })},
            {20,
             trn("Pupils do {count} task on their own devices. In a live class you see who is stuck, and can pair "
                 "them for games.",
                 "Pupils do {count} tasks on their own devices. In a live class you see who is stuck, and can pair "
                 "them for games.",
                 lesson.assignment.tasks.size()),
             link("hand-out", tr("Hand out"), "tasks", [&] { return handout_scene(app, lesson.assignment, false); })},
            {10, tr("On paper, alone or as homework. Print it beforehand: the second page is your answer key."),
             link("worksheet", tr("Worksheet"), "printer", [&] { return worksheet_scene(app, lesson.topic); })}};
    }

    void write_secret(ui::Column& column) const {
        ui::Gui& gui = column.gui();
        const bool by_twins = lesson_->method == school::Method::twins;
        const Sketch sketch{.variant = lesson_->picture.variant,
                            .position = nim::position_of(lesson_->picture.piles),
                            .skill = by_twins ? nim::Skill::twins : nim::all_skills.back()};
        const ui::TextStyle plain = ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start);
        column.illustrated(
            {300, 180}, [&](ui::Rect rect) { draw_sketch(gui, rect, sketch); },
            [&](ui::Column& words) {
                words.text(tr("All that you need to know"),
                           ui::heading(ui::type::label, gui.skin().accent, ui::Align::start));
                words.gap(ui::space::hair);
                words.text(
                    tr("Two players take turns to take as many drops as they like from one row. The last drop wins."),
                    plain);
                words.gap(ui::space::hair);
                words.text(core::authored(lesson_->idea), plain);
                words.gap(ui::space::hair);
                words.text(core::authored(lesson_->intro),
                           ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start));
            });
    }

    static void write_part(ui::Column& column, const PlanPart& part) {
        // Translators: {text} is what happens in that part of a lesson.
        const Phrase text =
            trn("{count} minute. {text}", "{count} minutes. {text}", part.minutes).with("text", part.text);
        write_explained_button(column, 230, part.button, text);
    }

    App* app_;
    const school::ReadyLesson* lesson_;
};

} // namespace

ScenePtr lesson_plan_scene(App& app, const school::ReadyLesson& lesson) {
    return std::make_unique<LessonPlanScene>(app, lesson);
}

} // namespace nim_game
