#include "ui/scenes/page.hpp"

namespace ui {
namespace {

class PageScene : public Scene {
public:
    PageScene(std::string name, Dialog dialog, Column::Content content)
        : name_(std::move(name)), dialog_(std::move(dialog)), content_(std::move(content)) {
        dialog_.buttons.push_back(done_button());
        set_focus("done");
    }

    std::string_view name() const override { return name_; }
    bool is_overlay() const override { return true; }
    void draw(Gui& gui) override { dialog(gui, dialog_, content_); }

private:
    std::string name_;
    Dialog dialog_;
    Column::Content content_;
};

} // namespace

std::unique_ptr<Scene> page_scene(std::string name, Dialog dialog, Column::Content content) {
    return std::make_unique<PageScene>(std::move(name), std::move(dialog), std::move(content));
}

} // namespace ui
