#include "ui/fields.hpp"
#include "ui/scenes/settings.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

Phrase invitation() {
    return tr("Choose an action, then press its new key.");
}

class KeysScene : public Scene {
public:
    explicit KeysScene(Context& context) : context_(&context) { set_focus(std::string(bindings().front().action)); }

    std::string_view name() const override { return "keys"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        const Button undo{.id = "reset", .label = tr("Reset all"), .on_press = [this] { reset(); }};
        filled_dialog(gui,
                      {.title = tr("Keys"),
                       .prop = Prop::machine,
                       .width = dialog_width::broad,
                       .buttons = {undo, done_button()}},
                      [&](Rect room) {
                          const float lines = gui.is_tall() ? 4 : 2;
                          gui.text(message_, room.cut_bottom(lines * type::label),
                                   paragraph(type::body, waiting_ ? gui.skin().accent : gui.skin().soft));
                          room.cut_bottom(space::medium);
                          scrolled(
                              gui, "content", room, [&](Column& column) { draw_rows(column, room.h); }, Align::centre);
                      });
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
            finish(invitation(), "back");
        } else if (Keymap::is_assignable(press->key)) {
            assign(bindings()[*waiting_], press->key);
        } else {
            say(tr("{key} is needed in menus. Press another key.").with("key", hint_of_key(press->key).name), "refuse");
        }
        return true;
    }

private:
    const std::vector<Binding>& bindings() const { return context_->preferences.keymap().bindings(); }

    void draw_rows(Column& column, float room_height) {
        Gui& gui = column.gui();
        // A wide window has three columns, in rows that shrink to fit, though only so far.
        const float gap = gui.is_small() ? space::small : space::hair;
        const float rows = std::ceil(static_cast<float>(bindings().size()) / 3);
        const float row = (room_height - 2 * space::small + gap) / rows - gap;
        const Size cell =
            gui.is_small() ? Size{420, extent::control} : Size{350, std::clamp(row, 44.F, extent::big_control)};
        const std::vector<Rect> places = column.list(bindings().size(), cell, gap);
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Field field{std::string(bindings()[index].action), bindings()[index].label, places[index]};
            const bool asked = waiting_ == index;
            const KeyHint key = asked ? KeyHint{tr("Press a key")} : hint_of_key(bindings()[index].key);
            const Interaction state = gui.control({.id = field.id,
                                                   .rect = field.rect,
                                                   .role = Role::item,
                                                   .name = field.label,
                                                   .value = key.name,
                                                   .state = {.selected = asked},
                                                   .on_press = [this, index] { ask(index); }});
            const float width = std::min(keycap_width(gui, key), field.rect.w * 0.45F);
            keycap(gui, key, field_frame(gui, field, state, width), asked ? gui.skin().accent : gui.skin().text);
        }
    }

    void ask(std::size_t index) {
        waiting_ = index;
        const KeyHint back = context_->hint(action::back);
        Phrase request = back.empty()
                             ? tr("Press the new key for \"{action}\", or tap to keep it.")
                             : tr("Press the new key for \"{action}\", or {key} to keep it.").with("key", back.name);
        say(std::move(request).with("action", bindings()[index].label), "select");
    }

    void assign(const Binding& binding, const std::string& key) {
        Keymap keymap = context_->preferences.keymap();
        std::vector<Phrase> report{
            tr("\"{action}\" is now {key}.").with("action", binding.label).with("key", hint_of_key(key).name)};
        if (const Binding* displaced = keymap.rebind(binding.action, key)) {
            report.push_back(tr("\"{action}\" has moved to {key}.")
                                 .with("action", displaced->label)
                                 .with("key", hint_of_key(displaced->key).name));
        }
        context_->preferences.change([&](Settings& settings) { settings.keys = keymap.choices(); });
        finish(core::joined(std::move(report)), "select");
    }

    void reset() {
        context_->preferences.change([](Settings& settings) { settings.keys.clear(); });
        finish(tr("Every key is back where it began."), "undo");
    }

    void say(Phrase message, std::string_view sound) {
        message_ = std::move(message);
        context_->announce(Topic::notice, message_);
        context_->play(sound);
    }

    void finish(Phrase message, std::string_view sound) {
        waiting_.reset();
        say(std::move(message), sound);
        begin_phase();
    }

    Context* context_;
    std::optional<std::size_t> waiting_;
    Phrase message_ = invitation();
};

} // namespace

std::unique_ptr<Scene> keys_scene(Context& context) {
    return std::make_unique<KeysScene>(context);
}

} // namespace ui
