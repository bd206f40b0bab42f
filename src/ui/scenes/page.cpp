#include "ui/scenes/page.hpp"

#include "ui/widgets.hpp"

namespace ui {
namespace {

class PageScene : public Scene {
public:
    PageScene(std::string name, Phrase title, Size size, std::function<void(Gui&, Rect)> draw)
        : name_(std::move(name)), title_(std::move(title)), size_(size), draw_(std::move(draw)) {
        set_focus("done");
    }

    std::string_view name() const override { return name_; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred(size_), title_);
        button_row(gui, room.cut_bottom(60), {{"done", "Done", [this] { pop(); }, Look::primary, action::back}});
        room.cut_bottom(16);
        draw_(gui, room);
    }

private:
    std::string name_;
    Phrase title_;
    Size size_;
    std::function<void(Gui&, Rect)> draw_;
};

} // namespace

std::unique_ptr<Scene> page_scene(std::string name, Phrase title, Size size, std::function<void(Gui&, Rect)> draw) {
    return std::make_unique<PageScene>(std::move(name), std::move(title), size, std::move(draw));
}

} // namespace ui
