#include "ui/scenes/question.hpp"

namespace ui {
namespace {

class QuestionScene : public Scene {
public:
    explicit QuestionScene(Question question) : question_(std::move(question)) {
        question_.safe.look = Look::primary;
        question_.safe.action = action::back;
        set_focus(question_.safe.id);
    }

    std::string_view name() const override { return question_.name; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        dialog(gui, {.title = question_.title, .buttons = {closing(question_.safe), closing(question_.other)}},
               [&](Column& column) {
                   column.illustrated(
                       {180, 180}, [&](Rect rect) { question_.draw_picture(gui, rect); },
                       [&](Column& rest) { rest.text(question_.text, paragraph(type::label, gui.skin().text)); });
               });
    }

private:
    Button closing(Button button) {
        button.on_press = [this, answer = button.on_press] {
            if (answer) {
                answer();
            }
            pop();
        };
        return button;
    }

    Question question_;
};

} // namespace

std::unique_ptr<Scene> question_scene(Question question) {
    return std::make_unique<QuestionScene>(std::move(question));
}

} // namespace ui
