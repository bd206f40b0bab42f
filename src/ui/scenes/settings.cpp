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
        Rect room = dialog(gui, gui.stage().centred({1120, 600}), "Settings");
        const Rect bar = room.cut_bottom(62);
        room.cut_bottom(20);
        const std::vector<Rect> cells = cells_in(room, shared_rows + context_->preferences.switches().size());
        number(gui, {"music", "Music", cells[0]}, &Settings::music_volume, volume_range);
        number(gui, {"effects", "Effects", cells[1]}, &Settings::effects_volume, volume_range);
        number(gui, {"text-size", "Text size", cells[2]}, &Settings::text_size, text_size_range);
        number(gui, {"speed", "Animation speed", cells[3]}, &Settings::animation_speed, speed_range);
        flag(gui, {"mute", "Mute", cells[4]}, &Settings::mute);
        flag(gui, {"fullscreen", "Full screen", cells[5]}, &Settings::fullscreen);
        flag(gui, {"reduced-motion", "Reduced motion", cells[6]}, &Settings::reduced_motion);
        std::size_t cell = shared_rows;
        for (const Switch& entry : context_->preferences.switches()) {
            const std::string key(entry.name);
            toggle(gui, {key, entry.label, cells[cell++]}, context_->preferences.is_on(key), [this, key](bool on) {
                context_->preferences.change([&](Settings& settings) { settings.switches[key] = on; });
            });
        }
        button_row(gui, bar,
                   {{"keys", "Change keys", [this] { push(keys_scene(*context_)); }},
                    {"done", "Done", [this] { pop(); }, Look::primary, action::back}});
    }

private:
    static constexpr std::size_t shared_rows = 7;

    static std::vector<Rect> cells_in(const Rect& room, std::size_t count) {
        std::vector<Rect> cells;
        for (const Rect& column : room.columns(2, 20)) {
            const std::vector<Rect> rows = column.rows((count + 1) / 2, 12);
            cells.insert(cells.end(), rows.begin(), rows.end());
        }
        return cells;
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
