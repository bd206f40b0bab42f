#include "ui/fields.hpp"
#include "ui/scenes/settings.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

constexpr std::string_view invitation = "Choose an action, then press its new key.";

class KeysScene : public Scene {
public:
    explicit KeysScene(Context& context) : context_(&context) { set_focus(std::string(bindings().front().action)); }

    std::string_view name() const override { return "keys"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred({1220, 700}), "Keys");
        const Rect bar = room.cut_bottom(62);
        gui.text(message_, room.cut_bottom(58).inset(0, 8), caption(21, waiting_ ? palette::focus : gui.skin().soft));
        constexpr std::size_t column_count = 3;
        const std::size_t per_column = (bindings().size() + column_count - 1) / column_count;
        const std::vector<Rect> columns = room.columns(column_count, 14);
        for (std::size_t index = 0; index < bindings().size(); ++index) {
            row(gui, columns[index / per_column].rows(per_column, 8)[index % per_column], index);
        }
        button_row(gui, bar,
                   {{"reset", "Reset all", [this] { reset(); }},
                    {"done", "Done", [this] { pop(); }, Look::primary, action::back}});
    }

    bool intercept(const Event& event) override {
        if (!waiting_ || std::holds_alternative<PointerUp>(event)) {
            return false;
        }
        const KeyPress* press = std::get_if<KeyPress>(&event);
        if (std::holds_alternative<PointerMove>(event) || (press != nullptr && press->repeat)) {
            return true;
        }
        if (press == nullptr || press->key == "Esc") {
            finish(std::string(invitation), "back");
        } else if (Keymap::is_assignable(press->key)) {
            assign(bindings()[*waiting_], press->key);
        } else {
            message_ = fmt::format("{} is needed in menus. Press another key.", press->key);
            context_->play("refuse");
        }
        return true;
    }

private:
    const std::vector<Binding>& bindings() const { return context_->preferences.keymap().bindings(); }

    void row(Gui& gui, const Rect& rect, std::size_t index) {
        const Binding& binding = bindings()[index];
        const Field field{std::string(binding.action), binding.label, rect};
        const Interaction state =
            gui.control({.id = field.id, .rect = rect, .on_press = [this, index] { ask(index); }});
        const bool asked = waiting_ == index;
        const KeyHint key = asked ? KeyHint{tr("Press a key")} : hint_of_key(binding.key);
        keycap(gui, key, field_frame(gui, field, state, keycap_width(gui, key)),
               asked ? palette::focus : palette::cream);
    }

    void ask(std::size_t index) {
        waiting_ = index;
        message_ = fmt::format("Press the new key for \"{}\", or {} to keep it.", bindings()[index].label.english(),
                               context_->hint(action::back).name.english());
        context_->play("select");
    }

    void assign(const Binding& binding, const std::string& key) {
        Keymap keymap = context_->preferences.keymap();
        std::string report = fmt::format("\"{}\" is now {}.", binding.label.english(), key);
        if (const Binding* displaced = keymap.rebind(binding.action, key)) {
            report += fmt::format(" \"{}\" has moved to {}.", displaced->label.english(), displaced->key);
        }
        context_->preferences.change([&](Settings& settings) { settings.keys = keymap.choices(); });
        finish(std::move(report), "select");
    }

    void reset() {
        context_->preferences.change([](Settings& settings) { settings.keys.clear(); });
        finish("Every key is back where it began.", "undo");
    }

    void finish(std::string message, std::string_view sound) {
        waiting_.reset();
        message_ = std::move(message);
        context_->play(sound);
        begin_phase();
    }

    Context* context_;
    std::optional<std::size_t> waiting_;
    std::string message_{invitation};
};

} // namespace

std::unique_ptr<Scene> keys_scene(Context& context) {
    return std::make_unique<KeysScene>(context);
}

} // namespace ui
