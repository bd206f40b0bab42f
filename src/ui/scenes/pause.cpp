#include "ui/scenes/pause.hpp"

#include "ui/scenes/settings.hpp"

namespace ui {
namespace {

constexpr float least_button_width = 370;
constexpr std::size_t longest_column = 7;

class PauseScene : public Scene {
public:
    PauseScene(Context& context, PauseMenu menu) : menu_(std::move(menu)) {
        menu_.pages.push_back({{"settings", tr("Settings")}, [&context] { return settings_scene(context); }});
        menu_.exits.push_back({{"title", tr("Save and leave")}, [] { return std::unique_ptr<Scene>(); }});
        set_focus("resume");
    }

    std::string_view name() const override { return "pause"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        std::vector<Button> buttons{{.id = "resume",
                                     .label = tr("Resume"),
                                     .on_press = [this] { pop(); },
                                     .look = Look::primary,
                                     .action = action::back}};
        for (const Button& deed : menu_.deeds) {
            buttons.emplace_back(deed).on_press = [this, &deed] {
                deed.on_press();
                pop();
            };
        }
        for (const PauseMenu::Link& page : menu_.pages) {
            buttons.emplace_back(page.button).on_press = [this, &page] { push(page.make()); };
        }
        for (const PauseMenu::Link& exit : menu_.exits) {
            buttons.emplace_back(exit.button).on_press = [this, &exit] { go_home(exit.make()); };
        }
        const float width =
            gui.form() == Form::low || buttons.size() > longest_column ? dialog_width::medium : dialog_width::narrow;
        dialog(gui, {.title = tr("Paused"), .width = width}, [&](Column& column) {
            const float height = gui.is_tall() ? extent::big_control : extent::control + space::hair;
            const std::vector<Rect> places = column.list(buttons.size(), {least_button_width, height});
            for (std::size_t index = 0; index < buttons.size(); ++index) {
                button(gui, places[index], buttons[index]);
            }
        });
    }

private:
    PauseMenu menu_;
};

} // namespace

std::unique_ptr<Scene> pause_scene(Context& context, PauseMenu menu) {
    return std::make_unique<PauseScene>(context, std::move(menu));
}

void tell_of_restart(Application& app) {
    if (app.any_table().can_undo()) {
        app.context.notices.flash(tr("Restarted. Undo brings the game back."));
    }
}

} // namespace ui
