#include "nim_game/puzzles/theme_chooser.hpp"

#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

std::string icon_of(nim::Theme theme) {
    constexpr std::array<std::string_view, nim::all_themes.size()> icons{"dice",
                                                                         "condition/plain",
                                                                         "drop/poison",
                                                                         "condition/capped",
                                                                         "up",
                                                                         "link",
                                                                         "condition/kayles",
                                                                         "condition/subtract",
                                                                         "condition/grundy",
                                                                         "condition/fibonacci",
                                                                         "condition/capillaries",
                                                                         "chart"};
    return std::string(icons.at(static_cast<std::size_t>(theme)));
}

class ThemeChooser final : public ui::Scene {
public:
    explicit ThemeChooser(App& app) : app_(&app) { set_focus(id_of(app.progress.get().puzzles.theme)); }

    std::string_view name() const override { return "themes"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Themes"),
                    .prop = ui::Prop::pinboard,
                    .width = ui::dialog_width::broad,
                    .buttons = {cancel_button()}},
                   [&](ui::Column& column) {
                       const std::vector<ui::Rect> places =
                           column.grid(nim::all_themes.size(), {gui.is_tall() ? 220.F : 260.F, ui::extent::big_control},
                                       ui::space::small + ui::line::fine);
                       for (std::size_t index = 0; index < places.size(); ++index) {
                           const nim::Theme theme = nim::all_themes.at(index);
                           ui::button(gui, places[index],
                                      {.id = id_of(theme),
                                       .label = name_of(theme),
                                       .on_press = [this, theme] { choose(theme); },
                                       .look = theme == app_->progress.get().puzzles.theme ? ui::Look::active
                                                                                           : ui::Look::plain,
                                       .icon = icon_of(theme),
                                       .role = ui::Role::item});
                       }
                   });
    }

private:
    static std::string id_of(nim::Theme theme) { return fmt::format("theme-{}", key_of(theme)); }

    void choose(nim::Theme theme) {
        app_->progress.change([theme](Progress& progress) { progress.puzzles.theme = theme; });
        pop();
    }

    App* app_;
};

} // namespace

ScenePtr theme_chooser_scene(App& app) {
    return std::make_unique<ThemeChooser>(app);
}

} // namespace nim_game
