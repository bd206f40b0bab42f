#include "core/error.hpp"
#include "core/text.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/schoolroom.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/paper/scenes.hpp"
#include "nim_game/projector/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "ui/clipboard.hpp"
#include "ui/dialog.hpp"
#include "ui/objection.hpp"
#include "ui/online/trouble.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class ClassroomScene final : public SchoolroomScene {
public:
    explicit ClassroomScene(App& app)
        : app_(&app), code_(app.context, *this,
                            {.id = "code",
                             .label = tr("Class code, link or line"),
                             .most_letters = 4 * school::max_line_bytes,
                             .on_change = [this] { trouble_.clear(); },
                             .on_enter = [this] { follow(); }}) {
        set_fallback_focus("lesson-twins");
        ++app.open_classrooms;
    }

    ~ClassroomScene() override { --app_->open_classrooms; }
    ClassroomScene(const ClassroomScene&) = delete;
    ClassroomScene& operator=(const ClassroomScene&) = delete;

    std::string_view name() const override { return "classroom"; }
    void enter() override { app_->bookmark.clear(); }

    bool intercept(const ui::Event& event) override {
        if (const ui::KeyPress* key = std::get_if<ui::KeyPress>(&event); key != nullptr && ui::is_paste_key(*key)) {
            set_focus("code");
        }
        return false;
    }

private:
    void draw_dialog(ui::Gui& gui) override {
        const std::vector<ui::Button> foot{way_back()};
        ui::dialog(
            gui,
            {.title = tr("Classroom"), .prop = ui::Prop::machine, .width = ui::dialog_width::broad, .buttons = foot},
            [this](ui::Column& column) {
                write_for_teachers(column);
                write_for_pupils(column);
            });
    }

    static void write_heading(ui::Column& column, const Phrase& text) {
        column.text(text, ui::heading(ui::type::label, column.gui().skin().accent, ui::Align::start));
        column.gap(ui::space::small);
    }

    void write_for_teachers(ui::Column& column) {
        ui::Gui& gui = column.gui();
        write_heading(column, tr("For teachers: a ready lesson of 45 minutes"));
        const std::vector<school::ReadyLesson>& lessons = app_->content.ready_lessons;
        const std::vector<ui::Rect> places =
            column.take(gui.form() == ui::Form::low ? 110 : 160).columns(lessons.size(), ui::space::medium);
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            draw_lesson(gui, places[index], lessons[index]);
        }
        App& app = *app_;
        const std::vector<ui::Button> tools{
            link("projector", tr("Projector"), "projector", [&app] { return projector_scene(app); }),
            link("own-tasks", tr("Own tasks"), "tasks", [&app] { return task_editor_scene(app); }),
            link("worksheets", tr("Worksheets"), "printer", [&app] { return worksheet_scene(app, nim::Topic::twins); }),
            link("results", tr("of a class", "Results"), "grid", [&app] { return results_scene(app); })};
        const std::vector<ui::Rect> shelf = column.grid(tools.size(), {200, ui::extent::control});
        for (std::size_t index = 0; index < tools.size(); ++index) {
            ui::button(gui, shelf[index], tools[index]);
        }
    }

    void draw_lesson(ui::Gui& gui, const ui::Rect& rect, const school::ReadyLesson& lesson) {
        constexpr ui::Size picture{240, 140};
        const Phrase age = tr("About age {number}").with("number", lesson.age);
        const ui::Interaction state =
            gui.control({.id = fmt::format("lesson-{}", nim::key_of(lesson.topic)),
                         .rect = rect,
                         .name = core::authored(lesson.name),
                         .value = age,
                         .on_press = [this, &lesson] { push(lesson_plan_scene(*app_, lesson)); }});
        if (state.focused) {
            ui::focus_ring(gui, rect, ui::radius::control);
        }
        ui::panel(gui, rect, state.focused || state.hovered ? ui::palette::white : ui::palette::cream);
        ui::Rect words = rect.inset(ui::space::small);
        const ui::Rect place = gui.is_tall() ? words.cut_top(words.h * 0.42F) : words.cut_left(words.w * 0.52F);
        gui.sprite(fmt::format("school/{}", nim::key_of(lesson.topic)), place.fitted(picture));
        words = words.centred({words.w, std::min(words.h, 100.F)});
        gui.text(core::authored(lesson.name), words.cut_top(words.h * 0.42F),
                 ui::heading(ui::type::title, ui::palette::ink));
        const ui::TextStyle style = ui::shortened(ui::paragraph(ui::type::body, ui::palette::quiet_ink));
        gui.text(age, words, style);
    }

    void write_for_pupils(ui::Column& column) {
        constexpr float shelf_width = 340;
        ui::Gui& gui = column.gui();
        write_heading(column, tr("For pupils"));
        const std::vector<ui::Button> buttons{code_.paste_button(),
                                              {.id = "join",
                                               .label = tr("Join"),
                                               .on_press = [this] { follow(); },
                                               .look = code_.text().empty() ? ui::Look::plain : ui::Look::primary}};
        ui::Rect row = column.take(ui::extent::control);
        const ui::Rect shelf = gui.is_tall() ? column.take(row.h) : row.cut_right(shelf_width);
        code_.draw(gui, row);
        ui::button_row(gui, shelf, buttons);
        trouble_.write(column, false, {});
        draw_tiles(column, work_tiles());
    }

    std::vector<Tile> work_tiles() {
        std::vector<Tile> tiles;
        for (const school::Work& work : app_->progress.get().school.works) {
            const std::size_t done = school::count_done(work.marks);
            const auto resume = [this, id = work.id] {
                if (app_->desk.open(id)) {
                    push(tasks_scene(*app_));
                }
            };
            tiles.push_back({.id = fmt::format("work-{}", tiles.size() + 1),
                             .icon = work.enrolment ? "people" : "tasks",
                             .name = title_of_line(work.line),
                             .note = trn("Go on: {count} task done", "Go on: {count} tasks done", done),
                             .on_press = resume});
        }
        return tiles;
    }

    const Phrase& title_of_line(const std::string& line) {
        const auto [known, is_new] = titles_.try_emplace(line);
        return is_new ? known->second = title_in(app_->content, line) : known->second;
    }

    void follow() {
        const std::string& text = code_.text();
        try {
            if (core::trimmed(text).empty()) {
                trouble_.tell(app_->context, tr("Write the code that your teacher shows you."));
                set_focus("code");
            } else if (!school::looks_like_assignment(text)) {
                push(class_link_scene(*app_, school::read_class_link(text)));
            } else {
                push(tasks_scene(*app_, assignment_in(app_->content, text)));
            }
        } catch (const core::InputError& error) {
            trouble_.tell(app_->context, ui::objection_to(error));
            set_focus("code");
        }
    }

    App* app_;
    ui::TextField code_;
    ui::Trouble trouble_;
    std::map<std::string, Phrase> titles_; ///< By line.
};

} // namespace

ScenePtr classroom_scene(App& app) {
    return std::make_unique<ClassroomScene>(app);
}

} // namespace nim_game
