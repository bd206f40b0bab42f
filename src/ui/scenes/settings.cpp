#include "ui/scenes/settings.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

class SettingsScene : public Scene {
public:
    explicit SettingsScene(Context& context) : context_(&context) { set_focus("music"); }

    std::string_view name() const override { return "settings"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        const Button keys = link("keys", tr("Change keys"), "keyboard", [this] { return keys_scene(*context_); });
        Button language = link("language", own_language_name(), "globe", [this] { return languages_scene(*context_); });
        language.name = core::joined({tr("Language"), language.label}, ", ");
        dialog(gui, {.title = tr("Settings"), .width = dialog_width::broad, .buttons = {language, keys, done_button()}},
               [this](Column& column) { draw_rows(column); });
    }

private:
    static constexpr std::size_t shared_rows = 9;
    static constexpr float least_row_width = 420;

    void draw_rows(Column& column) {
        Gui& gui = column.gui();
        const std::vector<Switch>& switches = context_->preferences.switches();
        // The rows hold still while the text size is being changed.
        const std::vector<Rect> cells = column.list(shared_rows + switches.size(),
                                                    {least_row_width, extent::control + space::hair}, space::small + 2);
        number(gui, {"music", tr("Music"), cells[0]}, &Settings::music_volume, volume_range);
        number(gui, {"effects", tr("sounds", "Effects"), cells[1]}, &Settings::effects_volume, volume_range);
        number(gui, {"text-size", tr("Text size"), cells[2]}, &Settings::text_size, text_size_range);
        number(gui, {"speed", tr("Animation speed"), cells[3]}, &Settings::animation_speed, speed_range);
        flag(gui, {"mute", tr("Mute"), cells[4]}, &Settings::mute);
        flag(gui, {"fullscreen", tr("Full screen"), cells[5]}, &Settings::fullscreen);
        flag(gui, {"reduced-motion", tr("Reduced motion"), cells[6]}, &Settings::reduced_motion);
        // Translators: the game reads everything out, for a player who cannot see it.
        flag(gui, {"speak", tr("setting", "Speak"), cells[7]}, &Settings::speak);
        // Translators: the game reads what is written, for a child who cannot yet read well.
        flag(gui, {"read-to-me", tr("setting", "Read to me"), cells[8]}, &Settings::read_to_me);
        std::size_t cell = shared_rows;
        for (const Switch& entry : switches) {
            const std::string key(entry.name);
            toggle(gui, {key, entry.label, cells[cell++]}, context_->preferences.is_on(key), [this, key](bool on) {
                context_->preferences.change([&](Settings& settings) { settings.switches[key] = on; });
            });
        }
    }

    template <typename Value>
    std::function<void(Value)> setter(Value Settings::*member) {
        return [this, member](Value value) {
            context_->preferences.change([&](Settings& settings) { settings.*member = value; });
        };
    }

    void number(Gui& gui, const Field& field, int Settings::*member, Range range) {
        slider(gui, field, context_->settings().*member, range, setter(member));
    }

    void flag(Gui& gui, const Field& field, bool Settings::*member) {
        toggle(gui, field, context_->settings().*member, setter(member));
    }

    Context* context_;
};

} // namespace

std::unique_ptr<Scene> settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace ui
