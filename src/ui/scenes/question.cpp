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
        Rect room = dialog(gui, gui.stage().centred({860, 420}), question_.title);
        button_row(gui, room.cut_bottom(64), {closing(question_.safe), closing(question_.other)});
        room.cut_bottom(14);
        question_.draw_picture(gui, room.cut_left(200));
        TextStyle style = paragraph(26);
        gui.text(question_.text, room.inset(16, 0), style);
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
