#include "ui/scenes/keyboard.hpp"

#include "core/letters.hpp"

namespace ui {
namespace {

struct KeyPage {
    Phrase name;
    std::string_view letters;
};

std::vector<KeyPage> pages_for(TextField::Content content) {
    if (content == TextField::Content::number) {
        return {{{}, "1234567890"}};
    }
    std::vector<KeyPage> pages{{tr("the plain Latin letters", "abc"), "1234567890abcdefghijklmnopqrstuvwxyz-'.,"}};
    if (content == TextField::Content::name) {
        pages.push_back({verbatim("äéñ"), "àáâãäåąăæçćčďèéêëęěğìíîïıłñńňòóôõöőøœřśšşșßțťùúûüůűýÿźżžðþāēīōū"});
        pages.push_back({verbatim("абв"), "абвгґдеєёжзиіїйклмнопрстуўфхцчшщъыьэюя"});
    }
    return pages;
}

class KeyboardScene : public Scene {
public:
    KeyboardScene(Context& context, TextField& field)
        : context_(&context), field_(&field), pages_(pages_for(field.options().content)),
          capital_(pages_.size() > 1 && field.is_at_start()) {
        set_focus(is_numeric() ? "key-1" : "key-a");
    }

    std::string_view name() const override { return "keyboard"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        const Dialog frame{.title = field_->options().label,
                           .prop = Prop::machine,
                           .width = is_numeric() ? dialog_width::medium : dialog_width::broad,
                           .buttons = tools()};
        if (is_numeric()) {
            dialog(gui, frame, [&](Column& column) {
                field_->draw_above_keys(gui, column.take(extent::control));
                draw_keys(column, {column.width() / 6, extent::big_control});
            });
            return;
        }
        // One height for every page of keys, so that the buttons hold still.
        filled_dialog(gui, frame, [&](Rect room) {
            field_->draw_above_keys(gui, room.cut_top(extent::control));
            room.cut_top(space::medium);
            const Size key = key_size(gui, room.size());
            scrolled(
                gui, "content", room, [&](Column& column) { draw_keys(column, key); }, Align::centre);
        });
    }

    bool intercept(const Event& event) override {
        if (const TextInput* input = std::get_if<TextInput>(&event)) {
            field_->type(input->text);
        } else if (const Composition* composition = std::get_if<Composition>(&event)) {
            field_->compose(composition->text);
        } else if (const KeyPress* key = std::get_if<KeyPress>(&event)) {
            const bool works_the_keys = key->key == "Enter" || key->key == "Left" || key->key == "Right";
            return !works_the_keys && field_->press(*key);
        } else if (const PadPress* pad = std::get_if<PadPress>(&event)) {
            return take_shortcut(pad->button);
        }
        return false;
    }

private:
    bool is_numeric() const { return field_->options().content == TextField::Content::number; }

    /// The digits of the first page have rows to themselves.
    Size key_size(const Gui& gui, Size room) const {
        float across = gui.is_tall() ? 7 : 13;
        if (page_ == 0) {
            across = gui.is_tall() ? 5 : 10;
        }
        const float rows = std::ceil(static_cast<float>(core::letter_count(pages_[page_].letters)) / across);
        return {std::max(extent::control, room.w / across - space::hair),
                std::clamp(room.h / rows - space::hair, extent::control, extent::big_control + space::medium)};
    }

    void draw_keys(Column& column, Size key) {
        const std::string_view letters = pages_[page_].letters;
        const std::vector<std::size_t> bounds = core::letter_bounds(letters);
        const std::vector<Rect> places = column.grid(bounds.size() - 1, key, space::hair);
        for (std::size_t index = 0; index < places.size(); ++index) {
            const std::string letter(letters.substr(bounds[index], bounds[index + 1] - bounds[index]));
            const std::string shown = capital_ ? core::capitals(letter) : letter;
            button(column.gui(), places[index],
                   {.id = "key-" + letter, .on_press = [this, shown] { type_letter(shown); }, .name = verbatim(shown)});
            column.gui().text(verbatim(shown), places[index].inset(space::small).moved({0, -line::thin}),
                              caption(type::title, palette::ink));
        }
    }

    std::vector<Button> tools() {
        std::vector<Button> row;
        if (pages_.size() > 1) {
            row.push_back({.id = "shift",
                           .label = tr("a capital letter", "Capital"),
                           .on_press = [this] { capital_ = !capital_; },
                           .look = capital_ ? Look::active : Look::quiet,
                           .icon = "shift"});
            row.push_back({.id = "letters",
                           .label = pages_[(page_ + 1) % pages_.size()].name,
                           .on_press = [this] { page_ = (page_ + 1) % pages_.size(); },
                           .look = Look::quiet,
                           .least_width = 100,
                           .name = tr("Other letters")});
        }
        if (!is_numeric()) {
            row.push_back({.id = "space",
                           .label = tr("key", "Space"),
                           .on_press = [this] { type_letter(" "); },
                           .least_width = 200});
        }
        row.push_back({.id = "erase",
                       .label = tr("Erase"),
                       .on_press = [this] { send("Backspace"); },
                       .look = Look::quiet,
                       .icon = "backspace"});
        row.push_back(done_button());
        return row;
    }

    bool take_shortcut(PadButton button) {
        if (button == PadButton::x) {
            send("Backspace");
        } else if (button == PadButton::y && !is_numeric()) {
            type_letter(" ");
        } else if (button == PadButton::lb || button == PadButton::rb) {
            send(button == PadButton::lb ? "Left" : "Right");
        } else {
            return false;
        }
        return true;
    }

    /// A name's words start with capitals.
    void type_letter(const std::string& letter) {
        field_->type(letter);
        capital_ = pages_.size() > 1 && letter == " ";
        context_->play("focus");
    }

    void send(std::string key) {
        field_->press({std::move(key)});
        capital_ = pages_.size() > 1 && field_->is_at_start();
        context_->play("focus");
    }

    Context* context_;
    TextField* field_;
    std::vector<KeyPage> pages_;
    std::size_t page_ = 0;
    bool capital_;
};

} // namespace

std::unique_ptr<Scene> keyboard_scene(Context& context, TextField& field) {
    return std::make_unique<KeyboardScene>(context, field);
}

} // namespace ui
